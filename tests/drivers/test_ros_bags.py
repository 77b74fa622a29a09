"""ROS 1 and ROS 2 bags."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from posewire.drivers.driver import SourceError
from posewire.drivers.frame import Camera
from posewire.drivers.ros.camera_info import camera_of
from posewire.drivers.ros.images import color_of, depth_of
from posewire.service.capture.sources import open_source
from scipy.spatial.transform import Rotation

from .ros_bags import BAGS, COLOR, COLOR_FRAME, DEPTH, DEPTH_FRAME, OPTICAL_TO_BODY, START, Entry, Node, rvl, write_mcap
from .saved_folders import EPOCH
from .scenes import CAMERA, assert_same, frames_of, salvage, scene, with_drops

node = Node()
HEADER = node.header(START, DEPTH_FRAME)


def without(entries, *words):
    return [entry for entry in entries if not any(word in entry.topic for word in words)]


def copied(entries, topic, name):
    return [entry._replace(topic=name) for entry in entries if entry.topic == topic]


@pytest.mark.parametrize("kind", BAGS)
def test_a_bag_gives_the_frames_and_times_that_were_published(tmp_path, kind, caplog):
    frames = with_drops()
    path = Path(BAGS[kind](tmp_path / "walk", frames))
    read = frames_of(path.rename(path.with_stem("walk #1 é%20")))
    assert_same(read, frames, color_within=12 if "JPEG" in kind else 0)
    assert read[-1].time == pytest.approx(EPOCH + frames[-1].elapsed, abs=1e-5)
    assert all(frame.depth.flags.writeable for frame in read) and not caplog.messages


LENS = Camera(256, 200, 170.0, 171.0, 130.0, 98.0, distortion=(-0.1, 0.03, 0.002, -0.001, 0.01))
COLOR_TO_DEPTH = np.eye(4)
COLOR_TO_DEPTH[:3, :3], COLOR_TO_DEPTH[:3, 3] = Rotation.from_rotvec([0.02, -0.03, 0.01]).as_matrix(), (0.08, 0.01, 0)


def unregistered():
    rows, columns = np.mgrid[:200, :256]
    frame = replace(scene(1)[0], color=np.dstack([columns, rows, rows]).astype(np.uint8))
    return node.publish([frame], lens=LENS, color_to_depth=COLOR_TO_DEPTH)


@pytest.mark.parametrize("topic", ["/tf_static", "/tf"])
def test_tf_puts_colour_on_the_points_that_it_shows(tmp_path, topic):
    entries = unregistered()
    [read] = frames_of(write_mcap(tmp_path / "a", without(entries, "/tf") + copied(entries, "/tf_static", topic)))
    rows, columns = np.mgrid[:120, :160]
    points = CAMERA.rays(np.dstack([columns, rows])) * read.depth[..., None] / 1000
    expected = LENS.project((points - COLOR_TO_DEPTH[:3, 3]) @ COLOR_TO_DEPTH[:3, :3])
    assert np.abs(read.color[..., :2] - expected)[read.depth > 0].max() < 0.6


@pytest.mark.parametrize(
    ("left_out", "added", "cause"),
    [
        ("/tf", [], "TF has no fixed link"),
        ("color/camera_info", [], "no CameraInfo for /camera/color"),
        ("/tf", [node.transforms((DEPTH_FRAME, COLOR_FRAME, OPTICAL_TO_BODY))], "not the optical frames"),
        ("/tf", [node.camera_links(np.eye(4)), node.camera_links(COLOR_TO_DEPTH)], "TF has no fixed link"),
    ],
)
def test_colour_that_cannot_be_registered_is_left_out_with_the_cause(tmp_path, caplog, left_out, added, cause):
    entries = without(unregistered(), left_out) + [Entry(START, "/tf", message) for message in added]
    [read] = frames_of(write_mcap(tmp_path / "a", entries))
    assert read.color is None and cause in caplog.text


def test_aligned_colour_needs_neither_tf_nor_its_own_lens(tmp_path):
    frames = scene(2)
    larger = [replace(frame, color=frame.color.repeat(2, 0).repeat(2, 1)) for frame in frames]
    assert_same(frames_of(write_mcap(tmp_path / "a", without(node.publish(larger), "color/camera_info"))), frames)


def test_other_images_and_transports_are_passed_over(tmp_path):
    entries = node.publish(frames := scene(3))
    others = node.publish(frames[:1], "16UC1; compressedDepth png", "jpeg") + copied(entries, DEPTH, "/camera/ir/image")
    others += copied(entries, COLOR, "/rear/image_raw") + copied(entries, COLOR, "/camera/depth/colormap")
    others.append(Entry(START, f"{DEPTH}/compressed", node.compressed(HEADER, "16UC1; jpeg compressed ", b"")))
    assert_same(frames_of(write_mcap(tmp_path / "a", entries + others)), frames)


def test_where_several_topics_fit_they_are_listed(tmp_path):
    entries = node.publish(frames := scene(2))
    entries += copied(entries, DEPTH, "/camera/filtered/image") + copied(entries, COLOR, "/camera/debug/image")
    path = write_mcap(tmp_path / "a", entries)
    for options, cause in {
        "": rf"several depth topics; choose with --depth-topic from {DEPTH} \(16UC1\), /camera/filtered/image",
        ",depth_topic=/depth": f"no depth images on /depth; its depth topics are {DEPTH}",
        f",depth_topic={DEPTH}": rf"--color-topic from none, {COLOR} \(rgb8\), /camera/debug/image",
        ",depth_topic=/camera/filtered/image": "several CameraInfo topics that fit .*--info-topic",
    }.items():
        with pytest.raises(SourceError, match=rf"a\.mcap: .*{cause}"):
            frames_of(f"{path}{options}")
    chosen = f"{path},depth_topic=camera/filtered/image,info_topic=/camera/depth/camera_info"
    assert_same(frames_of(f"{chosen},color_topic={COLOR}"), frames)
    assert frames_of(f"{chosen},color_topic=none")[0].color is None
    open_source(chosen, color=False).close()


def test_a_bag_without_depth_says_what_it_has(tmp_path):
    with pytest.raises(SourceError, match=rf"no topic of depth images .* its images are {COLOR} \(rgb8\)"):
        frames_of(write_mcap(tmp_path / "a", without(node.publish(scene(1)), "depth")))


@pytest.mark.parametrize(
    ("info", "cause"),
    [
        (None, "no CameraInfo for /camera/depth/image_raw"),
        (node.info(HEADER, replace(CAMERA, fx=0)), "not calibrated"),
        (node.info(HEADER, CAMERA, model="equidistant"), "'equidistant' is not supported"),
        (node.info(HEADER, replace(CAMERA, width=320)), "is for 320x120 pixels, but .* has 160x120"),
    ],
)
def test_without_a_usable_lens_the_flags_are_named(tmp_path, info, cause):
    frames = [replace(frame, color=None) for frame in scene(2)]
    entries = without(node.publish(frames), "info") + [Entry(START, "/camera/depth/camera_info", info)] * bool(info)
    with pytest.raises(SourceError, match=f"{cause}.*--intrinsics.*--sensor"):
        frames_of(path := write_mcap(tmp_path / "a", entries))
    assert_same(frames_of(f"{path},intrinsics=140,140,80,60"), frames)


def test_a_rectified_topic_has_the_projection_and_no_distortion(tmp_path):
    entries = copied(node.publish(scene(1)), DEPTH, "/depth/image_rect_raw")
    raw = replace(CAMERA, fx=150, distortion=(0.1, 0, 0, 0, 0))
    entries.append(Entry(START, "/depth/camera_info", info := node.info(HEADER, raw, rectified=CAMERA)))
    assert frames_of(write_mcap(tmp_path / "a", entries))[0].camera == CAMERA
    assert camera_of(info, rectified=False) == raw


def test_binning_and_a_region_of_interest():
    info = node.info(HEADER, Camera(640, 480, 280, 280, 260, 160), binning=2, roi=(100, 40, 240, 320))
    assert camera_of(info, rectified=False) == CAMERA


def test_headers_without_times_give_way_to_the_recorders(tmp_path, caplog):
    frames = with_drops()
    read = frames_of(write_mcap(tmp_path / "a", node.publish(frames, stamps=[0] * len(frames))))
    assert [frame.elapsed for frame in read] == pytest.approx([frame.elapsed for frame in frames], abs=0.025)
    assert np.array_equal(read[-1].color, frames[-1].color) and "no times in its headers" in caplog.text


def test_a_clock_that_is_set_back_loses_neither_frames_nor_colour(tmp_path, caplog):
    frames = scene(8)
    stamps = [round((frame.elapsed + (50 if frame.index < 5 else 3)) * 1e9) for frame in frames]
    assert_same(read := frames_of(write_mcap(tmp_path / "a", node.publish(frames, stamps=stamps))), frames)
    assert "its clock jumps at 0.13 s" in caplog.text
    assert read[0].time == pytest.approx(EPOCH, abs=0.03), "a simulated clock is no time of day"


def test_a_repeated_frame_is_skipped_and_a_late_one_is_a_loss(tmp_path):
    frames = [replace(frame, color=None) for frame in scene(8)]
    stamps = [START + round(index / 30 * 1e9) for index in (0, 1, 1, 2, 3, 5, 4, 6)]
    read, loss = salvage(write_mcap(tmp_path / "a", node.publish(frames, stamps=stamps)))
    assert [frame.index for frame in read] == [0, 1, 2, 3, 5, 6] and "older than the one before" in loss


@pytest.mark.parametrize(
    ("encoding", "encode"),
    [
        ("bgra8", lambda rgb: cv2.cvtColor(rgb, cv2.COLOR_RGB2BGRA)),
        ("yuv422", lambda rgb: cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_UYVY)),
        ("yuv422_yuy2", lambda rgb: cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_YUY2)),
        ("bayer_grbg8", lambda rgb: np.tile(rgb[0, 0][[[1, 0], [2, 1]]], (4, 4))),
        ("bayer_rggb8", lambda rgb: np.tile(rgb[0, 0][[[0, 1], [1, 2]]], (4, 4))),
    ],
)
def test_encodings_of_colour(encoding, encode):
    rgb = np.full((8, 8, 3), (200, 120, 40), np.uint8)
    assert np.abs(color_of(node.raw(HEADER, encode(rgb), encoding, padding=2)) - rgb.astype(int)).max() <= 2


def test_rvl_as_its_paper_has_it():
    """Two zeros, two readings, +9 as 18 in two nibbles, -1 as 1; then one zero and no readings."""
    data = bytes(12) + np.array([5, 1, 0x22A21100], "<u4").tobytes()
    assert depth_of(node.compressed(HEADER, "16UC1; compressedDepth rvl", data)).tolist() == [[0, 0, 9, 8, 0]]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(arrays(np.uint16, (3, 7), elements=st.just(0) | st.integers(0, 65535)), st.binary(max_size=40))
def test_rvl_returns_any_image_and_survives_any_bytes(depth, junk):
    def decoded(data):
        return depth_of(node.compressed(HEADER, "16UC1; compressedDepth rvl", bytes(12) + data))

    assert (decoded(rvl(depth)) == depth).all()
    with pytest.raises(ValueError, match="RVL"):
        decoded(rvl(depth)[:-4])
    try:
        assert decoded(rvl(depth)[:8] + junk).shape == depth.shape
    except ValueError as error:
        assert "RVL" in str(error)

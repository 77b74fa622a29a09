import shutil
from dataclasses import replace

import av
import cv2
import msgspec
import numpy as np
import pytest
from posewire.drivers.mcap.writer import McapWriter
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX
from posewire.protocol.messages import RecordingHeader
from posewire.protocol.skeleton_file import read_frames
from posewire.service.overlay.drawing import LEFT, RIGHT
from posewire.service.overlay.overlay import Request, overlay
from posewire.simulation.clips import write_film
from posewire.simulation.film import Film
from posewire.simulation.renderer import to_camera
from posewire.simulation.suite import named_scene
from posewire.trackers.tracker import TrackerOptions

from ..command import posewire
from ..drivers.scenes import frames_of
from ..skeleton_files import write_frames

FRAMES = 9


@pytest.fixture(scope="module")
def film():
    return Film(replace(named_scene("rig"), resolution=(320, 240), seconds=FRAMES / 30))


@pytest.fixture(scope="module")
def rig(film, tmp_path_factory):
    return write_film(film, tmp_path_factory.mktemp("overlay") / "rig")


@pytest.fixture(scope="module")
def skeletons(rig):
    posewire("track", rig, "--out", rig.parent, "--no-color", "--coordinates", "unity")
    return rig.with_suffix(".jsonl")


def picture(source, out, *flags):
    posewire("overlay", source, "--out", out, "--pictures", 1, "--no-color", "--overwrite", *flags)
    return cv2.imread(out, cv2.IMREAD_COLOR_RGB)


def assert_on_the_person(image, film, index, view=0):
    """Each side's colour lies on that side's true joints."""
    points = to_camera(film.render(index).truth.positions[0], film.scene.viewpoints[view])
    pixels = 2 * film.camera.project(points) + 0.5
    for side, color in (("left", LEFT), ("right", RIGHT)):
        drawn = np.argwhere(abs(image.astype(int) - color).max(axis=-1) < 45)[:, ::-1]
        for joint in ("shoulder", "wrist", "knee", "ankle"):
            assert np.linalg.norm(drawn - pixels[INDEX[f"{side}_{joint}"]], axis=1).min() < 8, (side, joint)


@pytest.mark.parametrize("view", [0, 1])
def test_tracked_and_stored_skeletons_lie_on_the_person_in_each_view(film, rig, skeletons, tmp_path, view):
    out = tmp_path / "out.png"
    tracked = picture(rig, out, "--view", view, "--depth")
    assert_on_the_person(tracked, film, FRAMES // 2, view)
    stored = picture(rig, out, "--view", view, "--depth", "--skeletons", skeletons)
    assert (stored != tracked).mean() < 0.001
    assert_on_the_person(picture(skeletons, out, "--view", view), film, FRAMES // 2, view)


def test_refined_skeletons_are_there_from_the_first_frame(film, rig, tmp_path):
    sheet = picture(rig, tmp_path / "out.png", "--refine", "--depth", "--pictures", FRAMES)
    assert_on_the_person(sheet[:480, :640], film, 0)


def test_a_sheet_is_on_colour(film, rig, skeletons, tmp_path):
    posewire("overlay", rig, "--skeletons", skeletons, "--out", tmp_path / "out.png", "--pictures", 6)
    sheet = cv2.imread(tmp_path / "out.png", cv2.IMREAD_COLOR_RGB)
    assert sheet.shape == (2 * 480 + 4, 3 * 640 + 8, 3)
    assert sheet[-100, -30] == pytest.approx(film.render(8).frames[0].color[190, 305], abs=8)


def test_a_video_keeps_the_frames_times_and_a_damaged_clip_its_rest(film, rig, tmp_path, caplog):
    clip = shutil.copytree(rig.parent / "camera0", tmp_path / "clip")
    (clip / "depth/000003.png").write_bytes(b"damaged")
    assert not overlay(Request(str(clip), tmp_path / "out.mp4", depth=True), TrackerOptions(color=False))
    assert "000003.png" in caplog.text
    with av.open(tmp_path / "out.mp4") as video:
        assert video.streams.video[0].codec_context.name == "h264"
        pictures = list(video.decode(video=0))
    assert [30 * each.time for each in pictures] == pytest.approx([0, 1, 2, 4, 5, 6, 7, 8], abs=0.01)
    assert_on_the_person(pictures[-1].to_ndarray(format="rgb24"), film, 8)


def test_the_services_recording_is_drawn_on_its_images(rig, skeletons, tmp_path):
    """It numbers its skeletons from the start of the run, and its images from the start of the recording."""
    writer = McapWriter(tmp_path / "take.mcap")
    for frame in frames_of(rig.parent / "camera0"):
        writer.write([replace(frame, time=1.8e9 + frame.elapsed)])
    writer.close()
    header = RecordingHeader(version=1, posewire="0", name="take", started=0, source="", settings={})
    later = [
        msgspec.structs.replace(each, frame=each.frame + 500, time=1.8e9 + each.elapsed)
        for each in read_frames(skeletons)
    ]
    write_frames(tmp_path / "take.jsonl", [header, *later[2:]])
    served = picture(tmp_path / "take.jsonl", tmp_path / "out.png", "--depth")
    tracked = picture(rig, tmp_path / "out.png", "--depth", "--skeletons", skeletons)
    assert np.array_equal(served[:450], tracked[:450])


def without_cameras(message):
    message.cameras = None


def at_another_rate(message):
    message.elapsed *= 2


def with_a_flat_pose(message):
    message.cameras[0] = msgspec.structs.replace(message.cameras[0], camera_to_world=[[0] * 4] * 4)


@pytest.mark.parametrize(
    ("changes", "spoil", "cause"),
    [
        ({"out": "out.gif"}, None, r"unknown ending '\.gif'; choose from \.mp4, \.png"),
        ({"view": 2}, None, "--view 2: the cameras are 0, 1"),
        ({"refine": True}, None, "takes no skeleton file"),
        ({}, without_cameras, "does not say where its camera stood"),
        ({}, at_another_rate, "is not of this recording"),
        ({}, with_a_flat_pose, "cannot be real"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(rig, skeletons, tmp_path, changes, spoil, cause):
    messages = list(read_frames(skeletons))
    for message in messages if spoil else ():
        spoil(message)
    write_frames(tmp_path / "in.jsonl", messages)
    request = Request(str(rig), tmp_path / changes.pop("out", "out.mp4"), tmp_path / "in.jsonl", **changes)
    with pytest.raises(InputError, match=cause):
        overlay(request, TrackerOptions())
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]

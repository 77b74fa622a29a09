from dataclasses import replace

import numpy as np
import posewire
import pytest
from posewire.api.options import Settings
from posewire.protocol.skeleton_file import read_frames
from posewire.trackers.tracker import TrackerOptions

from .. import command


def run(frames, depth=lambda image: image, camera=None, **settings):
    tracker = posewire.Tracker(camera or frames[0].camera, color=False, **settings)
    return [tracker.update(depth(frame.depth)) for frame in frames]


def joints(messages):
    (body,) = messages[-1].bodies
    return np.array([joint.position for joint in body.joints.values()])


@pytest.fixture(scope="module")
def plain(frames):
    return run(frames)


def test_arrays_and_sources_give_what_the_command_writes(frames, clip, tmp_path):
    command.posewire("track", clip, "--out", tmp_path, "--no-color", "--coordinates", "camera")
    written = [(each.frame, each.elapsed, each.bodies) for each in read_frames(tmp_path / "clip.jsonl")]
    assert written[-1][2]
    for messages in (run(frames, coordinates="camera"), list(posewire.track(clip, color=False, coordinates="camera"))):
        assert all(isinstance(message, posewire.FrameMessage) for message in messages)
        assert [(each.frame, each.elapsed, each.bodies) for each in messages] == written


def test_a_source_can_be_cut_short_and_a_damaged_one_says_so_last(clip, tmp_path):
    assert len(list(posewire.track(clip, color=False, seconds=0.09))) == 3
    with pytest.raises(posewire.SourceError, match="no such file"):
        next(posewire.track(tmp_path / "none.mcap", color=False))
    command.posewire("record", clip, "--out", cut := tmp_path / "cut.mcap")
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size * 3 // 4])
    got = []
    with pytest.raises(posewire.FramesLost):
        got.extend(posewire.track(cut, color=False))
    assert got


def metres(image, none=np.nan, dtype=np.float32):
    return np.where(image > 0, image / 1000, none).astype(dtype)


def in_one_buffer(image, buffer=np.empty((240, 320), np.uint16)):  # noqa: B008
    buffer[:] = image
    return buffer


@pytest.mark.parametrize(
    "form",
    [
        metres,
        lambda image: metres(image, np.inf, np.float64),
        lambda image: metres(image, -1)[..., None],
        lambda image: np.ma.masked_equal(metres(image, 1.0), 1.0),
        lambda image: image.astype(np.int32),
        lambda image: image.astype(">u2"),
        lambda image: np.frombuffer(image.tobytes(), np.uint16).reshape(image.shape),
        np.asfortranarray,
        in_one_buffer,
    ],
)
def test_every_form_of_the_same_depth_gives_the_same_skeleton(frames, plain, form):
    assert np.array_equal(joints(run(frames, form)), joints(plain))


def test_floats_are_metres_whatever_the_depth_scale(frames, plain):
    camera = replace(frames[0].camera, depth_scale=1.0, fx=np.float64(frames[0].camera.fx), distortion=np.zeros((1, 5)))
    assert np.array_equal(joints(run(frames, metres, camera)), joints(plain))


DEPTH = np.full((240, 320), 2000, np.uint16)
CAMERA = posewire.Camera(width=320, height=240, fx=262, fy=262, cx=159.5, cy=119.5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"depth": DEPTH[::2, ::2]}, r"shape \(120, 160\), but the camera calls for \(240, 320\): width"),
        ({"depth": np.dstack([DEPTH] * 3)}, r"shape \(240, 320, 3\)"),
        ({"depth": None}, "depth is not an image"),
        ({"depth": DEPTH.astype(np.uint8)}, "depth is uint8"),
        ({"depth": DEPTH.astype(float)}, "divide millimetres by 1000"),
        ({"color": np.zeros((480, 640, 3), np.uint8)}, "colour registered to it"),
        ({"color": np.zeros((240, 320, 3))}, "color is float64"),
        ({"time": np.nan}, "not a time in seconds"),
        ({"time": 1.8e18}, "not a time in seconds"),
        ({"camera_to_world": np.eye(3)}, "4x4"),
        ({"camera_to_world": np.eye(4) * np.nan}, "4x4"),
        ({"camera_to_world": np.diag([2, 2, 2, 1])}, "not a rotation"),
    ],
)
def test_a_wrong_frame_is_named_and_changes_nothing(arguments, cause):
    tracker = posewire.Tracker(CAMERA, color=False)
    with pytest.raises(posewire.InputError, match=cause):
        tracker.update(**{"depth": DEPTH} | arguments)
    after = tracker.update(DEPTH)
    assert (after.frame, after.elapsed) == (0, 0)


@pytest.mark.parametrize(
    ("camera", "settings", "cause"),
    [
        (replace(CAMERA, fx=0.8), {}, "too small to be in pixels"),
        (replace(CAMERA, cx=640), {}, "outside the image"),
        (replace(CAMERA, depth_scale=1000), {}, "0.001 for millimetres"),
        (CAMERA.matrix, {}, "give a posewire.Camera"),
        (CAMERA, {"max_persons": 2}, "unknown setting 'max_persons'; choose from .*max_people"),
        (CAMERA, {"max_people": 0}, "max_people"),
        (CAMERA, {"coordinates": "opengl"}, "unknown coordinates 'opengl'; choose from world"),
        (CAMERA, {"fps": 0}, "fps=0"),
    ],
)
def test_a_wrong_camera_or_setting_is_named(camera, settings, cause):
    with pytest.raises(posewire.InputError, match=cause):
        posewire.Tracker(camera, color=False, **settings).update(DEPTH)


def test_the_keywords_are_the_trackers_settings(frames):
    assert set(Settings.__annotations__) == set(TrackerOptions.__struct_fields__)
    far_away = np.array([[10, 10], [11, 10], [11, 11]])
    for zone in ({"corners": far_away}, posewire.Zone(corners=far_away.tolist())):
        assert not run(frames, zones=[zone])[-1].bodies


def test_times():
    tracker = posewire.Tracker(CAMERA, color=False, fps=10)
    given = [1.8e9, 1.8e9 + 0.5, None, 1.8e9 + 1]
    messages = [tracker.update(DEPTH, time=time) for time in given]
    assert [(each.elapsed, each.time) for each in messages] == list(zip([0, 0.5, 0.6, 1], given, strict=True))
    with pytest.raises(posewire.InputError, match="1 s before the last frame's"):
        tracker.update(DEPTH, time=1.8e9)
    in_milliseconds = posewire.Tracker(CAMERA, color=False)
    assert [in_milliseconds.update(DEPTH, time=33 * step).time for step in range(4)] == [None] * 4
    assert "Is `time` in seconds?" in in_milliseconds.warnings[0]


def test_the_trackers_warnings_reach_the_caller(frames, caplog):
    tracker = posewire.Tracker(replace(frames[0].camera, depth_scale=0.01), color=False)
    for frame in frames:
        tracker.update(frame.depth)
    (warning,) = tracker.warnings
    assert "depth_scale" in warning and caplog.messages.count(warning) == 1

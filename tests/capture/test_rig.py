import json
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.drivers.driver import FramesLost, SourceError
from posewire.drivers.rig_file import RigCamera, encode_rig, read_rig
from posewire.service.capture.capture import Capture
from posewire.service.capture.sources import open_source
from posewire.service.capture.status import CameraStatus
from posewire.service.capture.synchronizer import Synchronizer
from scipy.spatial.transform import Rotation

from ..drivers.scenes import moments_of, scene, write_clip, write_rig_json
from ..drivers.test_mcap import write_mcap

POSE = np.eye(4)
POSE[:3, :3], POSE[:3, 3] = Rotation.from_rotvec([2.9, 0.3, 0.1]).as_matrix(), (1, 1.5, -2)


def views(moments):
    return [[frame.view for frame in moment] for moment in moments]


def test_cameras_of_different_rates_are_matched_by_time(tmp_path):
    write_clip(tmp_path / "fast", scene(7))
    write_clip(tmp_path / "kinect", scene(3), fps=10)
    moments = moments_of(write_rig_json(tmp_path / "rig.json", ["fast", "kinect"], [np.eye(4), POSE]))
    assert views(moments) == [[0, 1], [0], [0], [0, 1], [0], [0], [0, 1]]
    assert [frame.index for frame in moments[3]] == [3, 3]
    assert moments[3][1].elapsed == pytest.approx(0.1)
    assert np.array_equal(moments[3][1].camera_to_world, POSE)


def test_recordings_that_know_the_time_of_day_are_matched_by_it(tmp_path):
    for name, start in ("a.mcap", 1.7e9), ("b.mcap", 1.7e9 + 0.07):
        write_mcap(tmp_path / name, [[replace(frame, time=start + frame.elapsed)] for frame in scene(4)])
    moments = moments_of(write_rig_json(tmp_path / "rig.json", ["a.mcap", "b.mcap"]))
    assert views(moments) == [[0], [0], [0, 1], [0, 1], [1], [1]]


def test_a_recording_that_lost_its_first_frames_keeps_its_place_in_time(tmp_path):
    for clip in (write_clip(tmp_path / name, scene(4)) for name in "ab"):
        for index, path in enumerate(sorted((clip / "depth").iterdir())):
            path.rename(path.with_stem(f"{1.7e9 + index / 30:.4f}"))
    min((tmp_path / "b/depth").iterdir()).write_bytes(b"junk")
    moments = []
    with closing(open_source(str(write_rig_json(tmp_path / "rig.json", ["a", "b"])))) as source, suppress(FramesLost):
        moments.extend(source)
    assert views(moments) == [[0], [0, 1], [0, 1], [0, 1]]


def test_the_first_cameras_pose_comes_with_frames_from_before_it_starts(tmp_path):
    for name, start in ("a.mcap", 1.7e9 + 0.07), ("b.mcap", 1.7e9):
        write_mcap(tmp_path / name, [[replace(frame, time=start + frame.elapsed)] for frame in scene(4)])
    played = moments_of(write_rig_json(tmp_path / "rig.json", ["a.mcap", "b.mcap"], [POSE, np.eye(4)]))
    write_mcap(tmp_path / "never.mcap", played[:2])
    write_mcap(tmp_path / "early.mcap", [[replace(f, first_camera_to_world=None) for f in each] for each in played])

    live, capture = [], Capture(str(write_rig_json(tmp_path / "live.json", ["kinect:0", "kinect:1"], [POSE, POSE])))
    capture.add_tap(live.append)
    capture._camera_state(CameraStatus("kinect:1", 1, "running"))
    capture._camera_frame(replace(scene(1)[0], view=1))

    for moments in (played, moments_of(tmp_path / "never.mcap"), moments_of(tmp_path / "early.mcap"), live):
        (frame,) = moments[0]
        assert frame.view == 1
        assert frame.first_camera_to_world == pytest.approx(POSE)


def test_a_rig_plays_all_that_can_be_read_and_then_names_every_loss(tmp_path):
    rig = write_rig_json(tmp_path / "rig.json", [write_clip(tmp_path / name, scene(5)).name for name in "ab"])
    (tmp_path / "a/depth/000002.png").write_bytes(b"junk")
    (tmp_path / "b/depth/000004.png").write_bytes(b"junk")
    moments = []
    with closing(open_source(str(rig))) as source, pytest.raises(FramesLost, match=r"000004\.png.*000002\.png"):
        moments.extend(source)
    assert views(moments) == [[0, 1], [0, 1], [1], [0, 1], [0]]


def test_late_frames_of_a_live_rig_are_counted_and_never_turn_time_back(tmp_path):
    capture, moments, [frame] = (
        Capture(str(write_rig_json(tmp_path / "rig.json", ["kinect:0", "kinect:1"]))),
        [],
        scene(1),
    )
    capture.add_tap(moments.append)
    for view in range(2):
        capture._camera_state(CameraStatus(f"kinect:{view}", view, "running"))
    arrivals = [(step / 30 + 0.001 * view, view, step) for view in range(2) for step in range(20)]
    arrivals = [(max(at, 5 / 30 + 0.08) if view == 0 and step >= 5 else at, view, step) for at, view, step in arrivals]
    for _, view, step in sorted(arrivals):
        capture._camera_frame(replace(frame, view=view, index=step, elapsed=step / 30 + 0.001 * view))
    assert np.diff([moment[0].elapsed for moment in moments]).min() > 0
    assert max(np.ptp([each.elapsed for each in moment]) for moment in moments) < 0.002
    assert 0 < capture.missed == 40 - sum(map(len, moments))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.floats(0, 0.0333), min_size=2, max_size=4))
def test_free_running_cameras_fall_into_full_moments_at_any_phase(phases):
    [frame], synchronizer = scene(1), Synchronizer(range(len(phases)))
    times = sorted((phase + step / 30, view) for view, phase in enumerate(phases) for step in range(12))
    moments = [each for time, view in times for each in synchronizer.add(replace(frame, view=view, elapsed=time))]
    assert sum(map(len, moments + synchronizer.flush())) == len(times)
    for moment in moments[4:]:
        assert len(moment) == len(phases)
        assert np.ptp([frame.elapsed for frame in moment]) < (1 - 1 / len(phases)) / 30 + 0.0021


def test_a_written_rig_reads_back_after_a_move(tmp_path):
    (tmp_path / "here").mkdir()
    cameras = [RigCamera(str(tmp_path / "here" / "clips" / "a"), POSE), RigCamera("realsense:12", np.eye(4))]
    (tmp_path / "here" / "rig.json").write_bytes(encode_rig(cameras, tmp_path / "here"))
    moved = (tmp_path / "here").rename(tmp_path / "there")
    first, second = read_rig(moved / "rig.json")
    assert (Path(first.source), second.source) == (moved / "clips" / "a", "realsense:12")
    assert np.array_equal(first.camera_to_world, POSE)
    assert json.loads((moved / "rig.json").read_text())["version"] == 1


def test_a_rounded_pose_is_made_rigid(tmp_path):
    [camera] = read_rig(write_rig_json(tmp_path / "rig.json", ["a"], [POSE.round(2)]))
    assert np.linalg.svd(camera.camera_to_world[:3, :3])[1] == pytest.approx(1)
    assert camera.camera_to_world == pytest.approx(POSE, abs=0.01)


@pytest.mark.parametrize(
    ("sources", "pose", "cause"),
    [
        (["a"], POSE.T, "transposed"),
        (["a"], np.diag([1, 1, -1, 1]), "mirrors"),
        (["a"], POSE * [1, 1, 1, 1000] - np.diag([0, 0, 0, 999]), "in metres"),
        (["a"], POSE[:3], "length 4"),
        (["a", "a"], POSE, "second time"),
        (["a", "realsense"], POSE, "all cameras or all recordings"),
        (["rig.json"], POSE, "not a recording"),
        (["gone"], POSE, "gone: no such file"),
        ([], POSE, "cameras"),
    ],
)
def test_a_bad_rig_names_the_cause(tmp_path, sources, pose, cause):
    write_clip(tmp_path / "a", scene(1))
    with pytest.raises(SourceError, match=cause):
        moments_of(write_rig_json(tmp_path / "rig.json", sources, [pose] * len(sources)))

from functools import cache

import c3d
import ezc3d
import numpy as np
import pytest
from posewire.protocol.coordinates import from_world
from posewire.protocol.joints import INDEX
from posewire.protocol.messages import Hand, Hands
from posewire.service.exports import csv, tracks
from scipy.spatial.transform import Rotation

from ..outputs import motion
from ..outputs.motion import body, frame, posed, turn
from .readers import READERS, csv_rows, read_bvh, read_c3d, read_glb, read_trc

dancing = cache(motion.dancing)
EVEN = np.arange(30) / 30


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    for module in (tracks, csv):
        monkeypatch.setattr(module, "CHUNK", 7)


def truth(times, seed=0):
    return np.array([dancing(seconds, seed)[0] for seconds in times])


def worst_mm(ours, theirs):
    assert ours.shape == theirs.shape
    return 1000 * np.linalg.norm(ours - theirs, axis=-1).max()


@pytest.mark.parametrize("ending", READERS)
def test_joints_come_back_within_a_millimetre(exported, ending):
    frames = [frame(round(5000 + seconds, 3), body(dancing(seconds))) for seconds in EVEN]
    times, joints = READERS[ending](exported(frames, ending))
    assert times == pytest.approx(EVEN, abs=1e-3)
    assert worst_mm(joints, truth(EVEN)) < 0.1


@pytest.mark.parametrize("coordinates", ["ros", "unity", "camera"])
def test_other_coordinates_give_the_same_motion_and_angles(exported, coordinates):
    convert = from_world(coordinates)
    poses = [(convert.positions(dancing(t)[0]), convert.rotations(dancing(t)[1])) for t in EVEN[:3]]
    frames = [frame(t, body(pose), coordinates=coordinates) for t, pose in zip(EVEN, poses, strict=False)]
    assert worst_mm(read_bvh(exported(frames, "bvh"))[1], truth(EVEN[:3])) < 0.1
    row = csv_rows(exported(frames, "csv"))[0]
    in_world = csv_rows(exported([frame(0, body(dancing(0.0)))], "csv", overwrite=True))[0]
    assert float(row["left_wrist_x"]) == poses[0][0][INDEX["left_wrist"], 0]
    assert row["left_hip_abduction"] == in_world["left_hip_abduction"]
    assert row["trunk_inclination"] == ("" if coordinates == "camera" else in_world["trunk_inclination"])


@pytest.mark.parametrize("ending", READERS)
def test_uneven_timing_and_dropped_frames(exported, ending):
    recorded = np.delete(np.arange(60) / 30 + np.random.default_rng(0).uniform(-0.004, 0.004, 60), [10, 31])
    recorded = (recorded - recorded[0]).round(6)
    frames = [frame(t, body(dancing(t))) for t in recorded]
    for one in frames:  # Either sign is the same rotation.
        for joint in one.bodies[0].joints.values():
            joint.rotation = tuple(value * (-1) ** one.frame for value in joint.rotation)
    times, joints = READERS[ending](exported(frames, ending))
    if ending in ("csv", "glb"):
        assert times == pytest.approx(recorded, abs=1e-6)
    else:
        assert np.diff(times) == pytest.approx(1 / 30, abs=1e-5) and len(times) >= 59
    assert worst_mm(joints, truth(times)) < 8  # what a straight line misses of the curve across a dropped frame


def with_gap():
    """A person who comes at frame 3, is missed in 8 and 9, and is away from 14 to 25."""
    there = np.ones(30, bool)
    there[[0, 1, 2, 8, 9, *range(14, 26)]] = False
    return [frame(t, *[body(dancing(t))] * int(seen)) for t, seen in zip(EVEN, there, strict=True)]


@pytest.mark.parametrize("ending", ["trc", "c3d", "glb", "bvh"])
def test_a_short_absence_is_bridged_and_a_long_one_is_a_gap(exported, ending):
    path = exported(with_gap(), ending)
    times, joints = read_glb(path, times=EVEN[3:] + 1e-5) if ending == "glb" else READERS[ending](path)
    assert times == pytest.approx(EVEN[:27] if ending == "bvh" else EVEN[3:], abs=1e-4)
    gap = np.isin(np.arange(3, 30), range(14, 26))
    assert worst_mm(joints[~gap], truth(EVEN[3:])[~gap]) < 15
    if ending == "bvh":
        assert worst_mm(joints[gap], truth([EVEN[13]] * 12)) < 0.1
    else:
        assert np.isnan(joints[gap]).all()
    if ending == "glb":
        assert np.isnan(read_glb(path, times=[0.0])[1]).all()


def test_another_rate(exported):
    times, joints = read_trc(exported([frame(t, body(dancing(t))) for t in EVEN], "trc", fps=100))
    assert times == pytest.approx(np.arange(97) / 100)
    assert worst_mm(joints, truth(times)) < 3


def pair():
    return [frame(t, body(dancing(t, 0), 3), *[body(dancing(t, 1), 8)] * int(t > 0.15)) for t in EVEN[:10]]


@pytest.mark.parametrize("ending", ["bvh", "trc"])
def test_formats_for_one_person_give_each_a_file(exported, ending):
    first, second = exported(pair(), ending)
    assert (first.name, second.name) == (f"out-3.{ending}", f"out-8.{ending}")
    assert worst_mm(READERS[ending](first)[1], truth(EVEN[:10], 0)) < 0.1
    assert worst_mm(READERS[ending](second)[1], truth(EVEN[5:10], 1)) < 0.1


def test_the_other_formats_hold_everyone(exported):
    for read, path, mark in ((read_c3d, exported(pair(), "c3d"), ":"), (read_glb, exported(pair(), "glb"), "_")):
        assert worst_mm(read(path, f"person3{mark}")[1], truth(EVEN[:10], 0)) < 0.1
        assert worst_mm(read(path, f"person8{mark}")[1][-5:], truth(EVEN[5:10], 1)) < 0.1
    assert [row["person"] for row in csv_rows(exported(pair(), "csv"))] == ["3"] * 5 + ["3", "8"] * 5


@pytest.mark.parametrize(("count", "files"), [(6, 1), (7, 7)])
def test_c3d_holds_six_people(exported, tmp_path, count, files):
    exported([frame(0, *(body(dancing(0.0), id) for id in range(count)))], "c3d")
    paths = list(tmp_path.glob("*.c3d"))
    assert len(paths) == files
    assert worst_mm(read_c3d(paths[0], "person5:" if files == 1 else "")[1], truth([0.0])) < 0.1


@pytest.mark.parametrize("ending", READERS)
def test_person_picks_one(exported, ending):
    path = exported(pair(), ending, person=8)
    assert path.name == f"out.{ending}"
    assert worst_mm(READERS[ending](path)[1], truth(EVEN[5:10], 1)) < 0.1


def test_csv_has_angles_states_and_contact(exported):
    bent, plain = body(posed({"left_knee": turn("x", 70)}), inferred=["right_hand"]), body(posed())
    plain.foot_contact = None
    first, second = csv_rows(exported([frame(0, bent), frame(1, plain)], "csv"))
    assert (float(first["left_knee_flexion"]), float(first["right_knee_flexion"])) == (70, 0)
    assert (first["right_hand_state"], first["left_hand_state"]) == ("inferred", "tracked")
    assert (first["left_foot_contact"], first["right_foot_contact"], second["left_foot_contact"]) == ("1", "0", "")
    assert (first["time"], first["simulated"], first["left_hand_confidence"]) == ("", "1", "0.75")


def test_csv_has_what_people_do_and_a_zones_name_stays_text(exported):
    busy, odd, old = body(posed(), 1), body(posed(), 2), body(posed(), 3)
    busy.hands, busy.posture = Hands(Hand("open", 0.9), Hand("closed", 0.7)), "sitting"
    busy.gestures, busy.zones, odd.zones = ["wave", "clap"], ["null", "Bühne"], ['=1+"a,b"']
    rows = csv_rows(exported([frame(0, busy, odd, old)], "csv"))
    first, second, third = (list(row.items())[-7:] for row in rows)
    assert dict(first) == {
        **{"left_grip": "open", "left_grip_confidence": "0.9", "right_grip": "closed", "right_grip_confidence": "0.7"},
        **{"posture": "sitting", "gestures": "wave;clap", "zones": "null;Bühne"},
    }
    assert second[-1] == ("zones", "'" + odd.zones[0]) and [cell for _, cell in third] == [""] * 7


def test_virtual_markers_show_a_twist_that_joint_centres_hide(exported):
    path = exported([frame(0, body(posed({"left_elbow": turn("x", -90)})))], "trc")
    wrist, thumb_side, other_wrist, its_thumb_side = read_trc(
        path, ["left_wrist", "left_wrist_radial", "right_wrist", "right_wrist_radial"]
    )[1][0]
    assert thumb_side - wrist == pytest.approx([0, 0.05, 0], abs=1e-4)
    assert its_thumb_side - other_wrist == pytest.approx([0, 0, 0.05], abs=1e-4)


def test_bvh_has_fixed_bones_unless_they_would_be_over_10_mm_off(exported):
    def export_growing(by, **options):
        poses = [motion.dancing(t, size=1 + by * max(0, 1 - 3 * t)) for t in EVEN]
        frames = [frame(t, body(pose)) for t, pose in zip(EVEN, poses, strict=True)]
        path = exported(frames, "bvh", overwrite=True, **options)
        return path.read_text().count("CHANNELS 6"), worst_mm(read_bvh(path)[1], np.array([p for p, _ in poses]))

    moving, error = export_growing(0.005)
    assert moving == 1 and error < 10
    moving, error = export_growing(0.05)
    assert moving == 24 and error < 0.1
    moving, error = export_growing(0.05, rigid=True)
    assert moving == 1 and error > 10


def test_bvh_angles_do_not_jump_in_a_deep_squat_or_a_spin(exported):
    poses = [posed({"left_knee": turn("x", 5 * step), "pelvis": turn("y", 20 * step)}) for step in range(30)]
    path = exported([frame(t, body(pose)) for t, pose in zip(EVEN, poses, strict=True)], "bvh")
    channels = np.loadtxt(path.read_text().splitlines()[-30:])
    assert abs(np.diff(channels, axis=0)).max() == pytest.approx(20, abs=0.1)
    assert np.allclose(
        Rotation.from_euler("ZXY", channels[-1, 3:6], degrees=True).as_matrix(), turn("y", 580).as_matrix(), atol=1e-4
    )


@pytest.mark.filterwarnings("ignore:No analog data")
def test_c3d_goes_on_past_65535_frames(exported, monkeypatch):
    monkeypatch.setattr(tracks, "CHUNK", 4096)
    monkeypatch.setattr("posewire.service.exports.c3d.MARKERS", ["pelvis"])  # The readers are slow on 37.
    monkeypatch.setattr("posewire.service.exports.markers.marker_positions", lambda poses: poses.positions[:, :1])
    path = exported([frame(t, body(dancing(t))) for t in (0.0, 1 / 30, 2 / 30, 2200.0)], "c3d", inferred=True)
    points = ezc3d.c3d(str(path))["data"]["points"]
    assert points[[1, 2, 0], 0, 66000] / 1000 == pytest.approx(dancing(2200.0)[0][0], abs=1e-5)
    with path.open("rb") as file:
        assert c3d.Reader(file).frame_count == 66001

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.protocol.anatomy import body_lengths, joint_angle_series, joint_angles
from posewire.protocol.joints import INDEX, JOINTS
from scipy.spatial.transform import Rotation

from ..outputs.motion import REST, dancing, posed, turn

DOWN = turn("z", -90)
NEUTRAL = {"left_shoulder": DOWN, "right_shoulder": DOWN.inv()}


def mirrored(pose):
    swapped = [name.replace("left", "L").replace("right", "left").replace("L", "right") for name in JOINTS]
    order = [INDEX[name] for name in swapped]
    return pose[0][order] * (-1, 1, 1), pose[1][order] * (1, -1, -1, 1)


def clearly_not_zero(angles):
    return {name: round(angle, 3) for name, angle in angles.items() if abs(angle) > 1 and name != "trunk_inclination"}


@pytest.mark.parametrize(
    ("joint", "rotation", "expected"),
    [
        ("left_hip", turn("x", -100), {"left_hip_flexion": 100}),
        ("left_hip", turn("z", 30), {"left_hip_abduction": 30}),
        ("left_hip", turn("y", -20), {"left_hip_rotation": 20}),
        (
            "left_hip",
            turn("XZY", -80, 10, 15),
            {"left_hip_flexion": 80, "left_hip_abduction": 10, "left_hip_rotation": -15},
        ),
        ("left_knee", turn("x", 120), {"left_knee_flexion": 120}),
        ("left_ankle", turn("x", -15), {"left_ankle_dorsiflexion": 15}),
        ("left_elbow", turn("y", -75), {"left_elbow_flexion": 75}),
        ("left_shoulder", turn("x", -150) * DOWN, {"left_shoulder_flexion": 150, "left_shoulder_elevation": 150}),
        ("left_shoulder", turn("x", 40) * DOWN, {"left_shoulder_flexion": -40, "left_shoulder_elevation": 40}),
        ("left_shoulder", turn("z", 0), {"left_shoulder_abduction": 90, "left_shoulder_elevation": 90}),
        ("left_shoulder", turn("y", -35) * DOWN, {"left_shoulder_rotation": 35}),
        (
            "left_shoulder",
            turn("x", -90),  # a bent forearm would point up
            {"left_shoulder_abduction": 90, "left_shoulder_elevation": 90, "left_shoulder_rotation": -90},
        ),
        ("spine", turn("x", 25), {"trunk_flexion": 25}),
        ("spine", turn("z", -10), {"trunk_side_bend": 10}),
        ("neck", turn("y", 45), {"neck_rotation": 45}),
    ],
)
def test_a_single_movement_reads_as_on_a_goniometer_on_both_sides(joint, rotation, expected):
    pose = posed(NEUTRAL | {joint: rotation})
    assert clearly_not_zero(joint_angles(*pose)) == expected
    sign = {name: -1 if name in ("trunk_side_bend", "neck_rotation") else 1 for name in expected}
    on_the_right = {name.replace("left", "right"): sign[name] * angle for name, angle in expected.items()}
    assert clearly_not_zero(joint_angles(*mirrored(pose))) == on_the_right


def test_the_neutral_position_is_zero_and_leaning_inclines_the_trunk():
    assert clearly_not_zero(joint_angles(*posed(NEUTRAL))) == {}
    assert joint_angles(*posed({"pelvis": turn("x", 40)}))["trunk_inclination"] == pytest.approx(40, abs=2)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 1000), st.floats(-180, 180))
def test_angles_do_not_depend_on_where_a_person_stands_or_faces(seed, heading):
    positions, rotations = dancing(0.0, seed)
    spin = turn("y", heading)
    moved = spin.apply(positions) + np.array([1, 0, 2]), -(spin * Rotation.from_quat(rotations)).as_quat()
    series = joint_angle_series(np.stack([positions, moved[0]]), np.stack([rotations, moved[1]]))
    for name, angle in joint_angles(positions, rotations).items():
        assert series[name] == pytest.approx([angle, angle], abs=1e-6)


def test_the_nine_lengths():
    lengths = body_lengths(posed(size=0.8)[0])
    assert len(lengths) == 9
    assert lengths["thigh"] == pytest.approx(0.8 * np.linalg.norm(REST[INDEX["left_hip"]] - REST[INDEX["left_knee"]]))
    assert lengths["leg_hip"] == pytest.approx(0.8 * REST[INDEX["left_hip"], 0])
    # Table 2's ranges over all subjects and methods, in centimetres
    ranges = [(19, 33), (15, 25), (13, 19), (17, 26), (7, 11.5), (22, 33), (21, 32), (35, 47), (35, 48)]
    for (name, metres), (low, high) in zip(body_lengths(REST).items(), ranges, strict=True):
        assert low <= 100 * metres <= high, name

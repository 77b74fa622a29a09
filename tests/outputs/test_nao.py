"""NAO's angles, judged by forward kinematics along its URDF's axes."""

import numpy as np
import pytest
from posewire.protocol.joints import INDEX, JOINTS
from posewire.service.outputs.nao import MOTORS, NaoRetargeter
from scipy.spatial.transform import Rotation

from .motion import body, dancing, direction, frame, posed, turn

WORLD_TO_ROBOT = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0]])
ARM = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw")


def robot_arm(angles, side):
    """Upper arm, forearm and palm, as directions in the torso's frame."""
    pitch, roll, yaw, bend, twist = (angles[side + name] for name in ARM)
    upper = Rotation.from_euler("YZ", [pitch, roll])
    lower = upper * Rotation.from_euler("XZX", [yaw, bend, twist])
    return upper.apply([1, 0, 0]), lower.apply([1, 0, 0]), lower.apply([0, 0, -1])


def human_arm(pose, side):
    to_torso = WORLD_TO_ROBOT @ Rotation.from_quat(pose[1][INDEX["chest"]]).as_matrix().T
    palm = Rotation.from_quat(pose[1][INDEX[f"{side}_wrist"]]).apply([0, -1, 0])
    bones = direction(pose, f"{side}_shoulder", f"{side}_elbow"), direction(pose, f"{side}_elbow", f"{side}_wrist")
    return [to_torso @ vector for vector in (*bones, palm)]


def degrees_between(ours, theirs):
    return np.degrees(np.arccos(np.clip((np.array(ours) * theirs).sum(-1), -1, 1)))


def settle(pose, follower=None, start=0.0, inferred=()):
    follower, person = follower or NaoRetargeter(), body(pose, inferred=inferred)
    return [follower.nao_angles(frame(start + step / 10, person)) for step in range(14)][-1]


@pytest.mark.parametrize("seed", range(12))
def test_the_robot_takes_any_pose_within_its_reach(seed):
    random = np.random.default_rng(seed)
    turns = {"pelvis": Rotation.from_rotvec(random.normal(size=3)), "neck": turn("YX", *random.uniform(-20, 20, 2))}
    for side, sign in (("left", 1), ("right", -1)):
        pitch, roll, yaw, bend, twist = random.uniform((-110, -15, -110, 20, -100), (110, 65, 110, 85, 100))
        turns[f"{side}_shoulder"] = turn("XYX", pitch, sign * (roll - 90), yaw)
        turns[f"{side}_elbow"] = turn("YX", -sign * bend, twist)
    pose = posed(turns)
    angles = settle(pose).angles
    for side in ("left", "right"):
        assert degrees_between(robot_arm(angles, side[0].upper()), human_arm(pose, side)).max() < 1.5
    gaze = Rotation.from_euler("ZY", [angles["HeadYaw"], angles["HeadPitch"]]).apply([1, 0, 0])
    assert degrees_between(gaze, WORLD_TO_ROBOT @ turns["neck"].apply([0, 0, 1])) < 0.1


def test_hands_up_is_reached_although_the_shoulder_is_singular():
    pose = posed({"left_shoulder": turn("x", -90), "left_elbow": turn("y", -85), "right_shoulder": turn("z", 80)})
    angles = settle(pose).angles
    upper, forearm, _ = degrees_between(robot_arm(angles, "L"), human_arm(pose, "left"))
    assert upper < 15 and forearm < 5  # ShoulderRoll ends 14° short of sideways.
    assert robot_arm(angles, "R")[0][2] < -0.9


def test_noise_on_a_t_pose_does_not_swing_the_arms():
    follower, random = NaoRetargeter(), np.random.default_rng(0)
    settle(posed(), follower)
    seen = []
    for step in range(60):
        positions, rotations = posed()
        noisy = body((positions + random.normal(0, 0.003, positions.shape), rotations))
        seen.append(robot_arm(follower.nao_angles(frame(2 + step / 30, noisy)).angles, "L")[:2])
    assert degrees_between(seen[1:], seen[:-1]).max() < 6


def test_a_pose_out_of_reach_does_not_flip_the_elbow_from_end_to_end():
    follower, yaws = NaoRetargeter(), []
    for step in range(60):  # an arm held forward, its forearm bent outward, trembling
        turns = {"left_shoulder": turn("YX", -90, 180 + 3 * (-1) ** (step // 5)), "left_elbow": turn("y", -30)}
        yaws.append(follower.nao_angles(frame(step / 30, body(posed(turns)))).angles["LElbowYaw"])
    assert np.ptp(yaws[20:]) < 0.1


def test_ranges_and_speeds_hold_through_jumps_gaps_and_changes_of_person():
    follower, random = NaoRetargeter(), np.random.default_rng(1)
    seconds, before, fastest = 0.0, {name: motor.rest for name, motor in MOTORS.items()}, 0.0
    for step in range(300):
        seconds += (passed := random.choice([0.01, 1 / 30, 0.1, 3.0]))
        if step % 10 == 0:
            wild = body(posed(dict(zip(JOINTS, Rotation.random(23, rng=random), strict=True))), id=step // 50)
        angles = follower.nao_angles(frame(seconds, wild)).angles
        for name, motor in MOTORS.items():
            assert motor.low <= angles[name] <= motor.high
            fastest = max(fastest, abs(angles[name] - before[name]) / (motor.top_speed * min(passed, 0.1)))
        before = angles
    assert fastest == pytest.approx(0.5)


def test_a_turned_head_stays_off_the_shoulder():
    angles = settle(posed({"neck": turn("YX", 87.49, 40)})).angles
    assert np.degrees([angles["HeadYaw"], angles["HeadPitch"]]) == pytest.approx([87.49, 11.46], abs=0.01)


@pytest.mark.parametrize(
    ("hidden", "held"),
    [
        ("left_hand", ["LWristYaw"]),
        ("left_wrist", ["LElbowYaw", "LElbowRoll", "LWristYaw"]),
        ("right_elbow", [f"R{name}" for name in ARM]),
        ("head", ["HeadYaw", "HeadPitch"]),
        ("chest", list(MOTORS)),
    ],
)
def test_motors_hold_still_while_their_joint_is_not_tracked(hidden, held):
    follower = NaoRetargeter()
    before = settle(dancing(0.0), follower)
    after = settle(dancing(1.5), follower, start=2, inferred=[hidden])
    assert after.held == held
    assert all(after.angles[name] == before.angles[name] for name in held)
    assert (after.angles != before.angles) == (hidden != "chest")


def test_a_passer_by_does_not_take_the_robot():
    follower = NaoRetargeter()
    before = settle(dancing(0.0), follower)
    assert follower.nao_angles(frame(1.5, body(dancing(1.0), id=2))) == (None, before.angles, list(MOTORS))
    assert follower.nao_angles(frame(1.6, body(dancing(1.0), id=2), body(dancing(0.0), id=1))).body == 1

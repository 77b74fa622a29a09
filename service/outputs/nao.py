"""Head and arm angles that make a NAO robot copy a person, as in Michel, Qammaz and Argyros (2017).

Names, axes, ranges and speeds are NAO V5's, from its URDF (ros-naoqi/nao_robot). Its torso frame is x forward,
y left, z up. A left arm is Ry(ShoulderPitch) Rz(ShoulderRoll) Rx(ElbowYaw) Rz(ElbowRoll) Rx(WristYaw), along x with
the palm down; the right arm is solved as its mirror image.
"""

import math
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...protocol import quaternions
from ...protocol.messages import Body, FrameMessage
from .slots import Slots


class Motor(NamedTuple):
    low: float
    high: float
    top_speed: float
    """Radians a second."""
    rest: float

    def mirrored(self) -> "Motor":
        return Motor(-self.high, -self.low, self.top_speed, -self.rest)


_ARM = {
    "ShoulderPitch": Motor(-2.0856, 2.0856, 8.26, 1.45),
    "ShoulderRoll": Motor(-0.3141, 1.3264, 7.19, 0.2),
    "ElbowYaw": Motor(-2.0856, 2.0856, 8.26, -1.2),
    "ElbowRoll": Motor(-1.5446, -0.035, 7.19, -0.4),
    "WristYaw": Motor(-1.8238, 1.8238, 24.6, 0.0),
}
MOTORS: dict[str, Motor] = {
    "HeadYaw": Motor(-2.0856, 2.0856, 8.26, 0.0),
    "HeadPitch": Motor(-0.6719, 0.5148, 7.19, 0.0),
    **{f"L{name}": motor for name, motor in _ARM.items()},
    **{f"R{name}": motor if name == "ShoulderPitch" else motor.mirrored() for name, motor in _ARM.items()},
}
# Aldebaran's anti-collision table: the more the head is turned, the less it can nod before it meets the shoulder.
_HEAD_YAWS = np.radians([0.0, 27.85, 43.32, 51.74, 62.45, 87.49, 119.52])
_HEAD_PITCH_LOWS = np.radians([-38.5, -38.5, -31.4, -27.5, -24.64, -18.91, -25.73])
_HEAD_PITCH_HIGHS = np.radians([29.51, 24.18, 21.2, 18.91, 17.19, 11.46, 18.91])

SPEED_SHARE = 0.5
"""Of each motor's top speed, which it reaches only without load."""
LONGEST_STEP_SECONDS = 0.1
"""A pause in the frames does not buy a jump."""
MOVE_COST = 0.02
"""Of turning a motor, against a bone's error in direction (both radians squared). It keeps a motor still where the
pose does not decide it: ElbowYaw within 8° of a straight arm, ShoulderPitch with the arm out sideways."""
LOYALTY = 0.05
"""For each radian squared of turning, a solution's error counts this much more. An arm whose pose is out of reach
then stays at one end of its range, and does not swing between both."""
_PITCHES = np.linspace(_ARM["ShoulderPitch"].low, _ARM["ShoulderPitch"].high, 81)


class NaoPose(NamedTuple):
    body: int | None
    """The id of the person being copied."""
    angles: dict[str, float]
    """Radians, for every motor."""
    held: list[str]
    """The motors that stand still because their joints are not tracked."""

    def added_to(self, frame: FrameMessage) -> FrameMessage:
        """A copy of the message in which the person being copied has these angles."""
        angles = dict(zip(self.angles, np.round(list(self.angles.values()), 4).tolist(), strict=True))
        bodies = [replace(body, nao=angles) if body.id == self.body else body for body in frame.bodies]
        return replace(frame, bodies=bodies)


class NaoRetargeter:
    """One robot. It starts with its arms down, and stays with one person as a player slot does."""

    def __init__(self) -> None:
        self._operator = Slots(1)
        self._angles = {name: motor.rest for name, motor in MOTORS.items()}
        self._elapsed = math.inf

    def nao_angles(self, frame: FrameMessage) -> NaoPose:
        """Takes each frame in turn, in `world` coordinates."""
        seconds = _clip(frame.elapsed - self._elapsed, 0.0, LONGEST_STEP_SECONDS)
        self._elapsed = frame.elapsed
        (body,) = self._operator.fill(frame)
        targets = {} if body is None else _targets(body, self._angles)
        for name, target in targets.items():
            motor, angle = MOTORS[name], self._angles[name]
            step = SPEED_SHARE * motor.top_speed * seconds
            self._angles[name] = _clip(_clip(target, motor.low, motor.high), angle - step, angle + step)
        turned = abs(self._angles["HeadYaw"])
        low, high = (float(np.interp(turned, _HEAD_YAWS, limit)) for limit in (_HEAD_PITCH_LOWS, _HEAD_PITCH_HIGHS))
        self._angles["HeadPitch"] = _clip(self._angles["HeadPitch"], low, high)
        return NaoPose(body.id if body else None, dict(self._angles), [name for name in MOTORS if name not in targets])


def _targets(body: Body, angles: dict[str, float]) -> dict[str, float]:
    """Where the motors should go, for those whose joints are tracked."""
    joints = body.joints

    def tracked(*names: str) -> bool:
        return all(joints[name].state == "tracked" for name in names)

    def bone(start: str, end: str) -> np.ndarray:
        along = np.subtract(joints[end].position, joints[start].position)
        return along / max(math.hypot(*along), 1e-9)

    if not tracked("chest"):
        return {}
    turns = np.array([joints[name].rotation for name in ("chest", "head", "left_wrist", "right_wrist")])
    chest, head, *hands = quaternions.to_matrix(turns)
    world_to_torso = chest.T[[2, 0, 1]]
    targets = {}
    if tracked("head"):
        forward, left, up = world_to_torso @ head[:, 2]
        targets = {"HeadYaw": math.atan2(left, forward), "HeadPitch": math.atan2(-up, math.hypot(forward, left))}
    for side, mirror, hand in zip(("left", "right"), (1, -1), hands, strict=True):
        shoulder, elbow, wrist = f"{side}_shoulder", f"{side}_elbow", f"{side}_wrist"
        if not tracked(shoulder, elbow):
            continue
        to_left_arm = world_to_torso * [[1], [mirror], [1]]
        motors = [(side[0].upper() + name, 1 if name == "ShoulderPitch" else mirror) for name in _ARM]
        solved = _solve_left_arm(
            to_left_arm @ bone(shoulder, elbow),
            to_left_arm @ bone(elbow, wrist) if tracked(wrist) else None,
            to_left_arm @ -hand[:, 1] if tracked(wrist, f"{side}_hand") else None,
            [sign * angles[name] for name, sign in motors],
        )
        targets |= {name: sign * angle for (name, sign), angle in zip(motors, solved, strict=False)}
    return targets


def _solve_left_arm(
    upper_arm: np.ndarray, forearm: np.ndarray | None, palm: np.ndarray | None, now: list[float]
) -> list[float]:
    """The leading angles of the arm that these unit vectors decide: two, four or all five.

    The exact solution is often out of range, and is singular with the arm out sideways. So each of many shoulder
    pitches is completed in closed form within the ranges, and the one that points both bones best wins.
    """
    pitch_now, _, yaw_now, _, wrist_now = now
    exact = _within("ShoulderPitch", np.arctan2(-upper_arm[2], upper_arm[0]))
    pitch = np.append(_PITCHES, (float(exact), pitch_now))
    forward, _ = _undo(pitch, upper_arm[0], -upper_arm[2])
    roll = _within("ShoulderRoll", np.arctan2(upper_arm[1], forward))
    error, move = 2 - 2 * _undo(roll, forward, upper_arm[1])[0], (pitch - pitch_now) ** 2
    if forearm is None:
        best = np.argmin(_cost(error, move))
        return [float(pitch[best]), float(roll[best])]

    along, left, up = _in_upper_arm(forearm, pitch, roll)
    yaw = np.stack([_within("ElbowYaw", np.arctan2(-up, -left)), np.full_like(pitch, yaw_now)])
    left, _ = _undo(yaw, left, up)
    bend = _within("ElbowRoll", -np.arctan2(np.maximum(-left, 0), along))
    cost = _cost(error + 2 - 2 * _undo(bend, along, left)[0], move + (yaw - yaw_now) ** 2)
    row, best = np.unravel_index(np.argmin(cost), cost.shape)
    angles = [float(angle) for angle in (pitch[best], roll[best], yaw[row, best], bend[row, best])]
    if palm is None:
        return angles

    along, left, up = _in_upper_arm(palm, pitch[best], roll[best])
    left, up = _undo(yaw[row, best], left, up)
    _, left = _undo(bend[row, best], along, left)
    twist = math.atan2(left, -up)
    # Half a turn away, both ends of the range are as near: stay at this one.
    return [*angles, math.copysign(twist, wrist_now) if abs(twist) > math.radians(150) else twist]


def _cost(error: np.ndarray, move: np.ndarray) -> np.ndarray:
    return error * (1 + LOYALTY * move) + MOVE_COST * np.minimum(move, 1)


def _in_upper_arm(vector: np.ndarray, pitch: np.ndarray, roll: np.ndarray) -> tuple[np.ndarray, ...]:
    forward, down = _undo(pitch, vector[0], -vector[2])
    return *_undo(roll, forward, vector[1]), -down


def _undo(angle: np.ndarray, a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The plane vector (a, b) in axes turned by `angle` from a toward b."""
    cos, sin = np.cos(angle), np.sin(angle)
    return cos * a + sin * b, cos * b - sin * a


def _within(motor: str, angle: np.ndarray) -> np.ndarray:
    return np.minimum(np.maximum(angle, _ARM[motor].low), _ARM[motor].high)


def _clip(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)

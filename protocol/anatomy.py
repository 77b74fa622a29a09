"""Clinical joint angles and body lengths of a skeleton in `world` coordinates.

Angles are degrees from the neutral position: upright, arms hanging, palms toward the thighs. Both sides share their
signs. docs/outputs.md has the convention in full.

The formulas work on components, so that one copy serves a single frame (floats, at a tenth of NumPy's overhead) and
a whole recording (an array for each component).
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .joints import INDEX, REST_POSE

_Components = Sequence[Any]
_Atan2 = Callable[[Any, Any], Any]

_DEGREES = 180 / math.pi
_LIMBS = {
    "upper_arm": ("shoulder", "elbow"),
    "forearm": ("elbow", "wrist"),
    "thigh": ("hip", "knee"),
    "shank": ("knee", "ankle"),
}


def joint_angles(positions: ArrayLike, rotations: ArrayLike) -> dict[str, float]:
    """Degrees by name, from one body's positions (23, 3) and global xyzw rotations (23, 4)."""
    return _angles(np.asarray(positions).tolist(), np.asarray(rotations).tolist(), math.atan2)


def joint_angle_series(positions: np.ndarray, rotations: np.ndarray) -> dict[str, np.ndarray]:
    """As `joint_angles`, for positions (frames, 23, 3) and rotations (frames, 23, 4)."""
    return _angles(list(positions.transpose(1, 2, 0)), list(rotations.transpose(1, 2, 0)), np.arctan2)


def body_lengths(positions: ArrayLike) -> dict[str, float]:
    """The nine lengths of Table 2 in Michel, Qammaz and Argyros (2017), in metres and in that order.

    They are UBL, LBL, SND, HND, LHD, BAL, FAL, BLL and FLL there. Paired lengths are the mean of left and right.
    """
    at = dict(zip(INDEX, np.asarray(positions).tolist(), strict=True))

    def between(joint: str) -> list[float]:
        return [(left + right) / 2 for left, right in zip(at[f"left_{joint}"], at[f"right_{joint}"], strict=True)]

    def both_sides(measure: Callable[[str], float]) -> float:
        return (measure("left_") + measure("right_")) / 2

    def limb(start: str, end: str) -> float:
        return both_sides(lambda side: math.dist(at[side + start], at[side + end]))

    neck_base, hip_centre = between("clavicle"), between("hip")
    return {
        "upper_body": math.dist(neck_base, at["spine"]),
        "lower_body": math.dist(at["spine"], hip_centre),
        "shoulder_neck": both_sides(lambda side: math.dist(at[side + "shoulder"], neck_base)),
        "head_neck": math.dist(at["head"], neck_base),
        "leg_hip": math.dist(at["left_hip"], hip_centre),
    } | {name: limb(*ends) for name, ends in _LIMBS.items()}


LENGTHS = tuple(body_lengths(REST_POSE))


def _angles(positions: Sequence[_Components], rotations: Sequence[_Components], atan2: _Atan2) -> dict[str, Any]:
    def turn(parent: str, child: str, mirror: int = 1) -> _Components:
        x, y, z, w = _relative(rotations[INDEX[parent]], rotations[INDEX[child]])
        return x, mirror * y, mirror * z, w

    def bone(start: str, end: str) -> _Components:
        a, b = positions[INDEX[start]], positions[INDEX[end]]
        return b[0] - a[0], b[1] - a[1], b[2] - a[2]

    radians = {"trunk_inclination": _angle_between(bone("pelvis", "neck"), (0.0, 1.0, 0.0), atan2)}
    for name, parent, child in (("trunk", "pelvis", "chest"), ("neck", "chest", "head")):
        forward, rightward, leftward_turn = _cardan(turn(parent, child), atan2)
        radians[f"{name}_flexion"] = forward
        radians[f"{name}_side_bend"] = -rightward
        radians[f"{name}_rotation"] = leftward_turn
    for side, mirror in (("left", 1), ("right", -1)):
        shoulder, elbow, wrist = f"{side}_shoulder", f"{side}_elbow", f"{side}_wrist"
        hip, knee, ankle = f"{side}_hip", f"{side}_knee", f"{side}_ankle"
        for name, angle in _shoulder(turn("chest", shoulder, mirror), atan2).items():
            radians[f"{shoulder}_{name}"] = angle
        radians[f"{elbow}_flexion"] = _angle_between(bone(shoulder, elbow), bone(elbow, wrist), atan2)
        backward, outward, outward_turn = _cardan(turn("pelvis", hip, mirror), atan2)
        radians[f"{hip}_flexion"] = -backward
        radians[f"{hip}_abduction"] = outward
        radians[f"{hip}_rotation"] = -outward_turn
        radians[f"{knee}_flexion"] = _angle_between(bone(hip, knee), bone(knee, ankle), atan2)
        radians[f"{ankle}_dorsiflexion"] = -_cardan(turn(knee, ankle, mirror), atan2)[0]
    return {name: angle * _DEGREES + 0.0 for name, angle in radians.items()}  # + 0.0 clears a negative zero


def _relative(parent: _Components, child: _Components) -> _Components:
    """The quaternion parent⁻¹ · child."""
    a, b, c, d = parent
    x, y, z, w = child
    return (
        d * x - a * w - b * z + c * y,
        d * y + a * z - b * w - c * x,
        d * z - a * y + b * x - c * w,
        d * w + a * x + b * y + c * z,
    )


def _y_axis(turn: _Components) -> _Components:
    x, y, z, w = turn
    return 2 * (x * y - z * w), w * w - x * x + y * y - z * z, 2 * (y * z + x * w)


def _cardan(turn: _Components, atan2: _Atan2) -> _Components:
    """The angles (a, b, c) of turn = Rx(a) Rz(b) Ry(c): the sagittal, frontal and transverse planes, in that order."""
    x, y, z, w = turn
    left, up, forward = _y_axis(turn)
    return (
        atan2(forward, up),
        atan2(-left, (up * up + forward * forward) ** 0.5),
        atan2(2 * (x * z + y * w), w * w + x * x - y * y - z * z),
    )


def _shoulder(turn: _Components, atan2: _Atan2) -> dict[str, Any]:
    """Swing and twist of a left arm from hanging. Cardan angles would be singular with the arm held out sideways."""
    x, y, z, w = turn
    half = math.sqrt(0.5)
    _, y, _, w = from_hanging = half * (x + y), half * (y - x), half * (z + w), half * (w - z)  # turn · Rz(90°)
    inward, down, backward = _y_axis(from_hanging)
    sine = (inward * inward + backward * backward) ** 0.5
    elevation = atan2(sine, down)
    per_sine = elevation / (sine + 1e-12)
    return {
        "flexion": -backward * per_sine,
        "abduction": -inward * per_sine,
        "rotation": -atan2(2 * y * w, w * w - y * y),
        "elevation": elevation,
    }


def _angle_between(a: _Components, b: _Components, atan2: _Atan2) -> Any:
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    return atan2((x * x + y * y + z * z) ** 0.5, a[0] * b[0] + a[1] * b[1] + a[2] * b[2])

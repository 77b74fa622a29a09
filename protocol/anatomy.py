"""Clinical joint angles and body lengths of a skeleton in `world` coordinates.

Angles are degrees from the neutral position: upright, arms hanging, palms toward the thighs. Both sides share their
signs. docs/outputs.md has the convention in full.

The formulas work on components and tuples, so that one copy serves a whole recording (an array for each component)
and, compiled by the service, a single frame.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .joints import INDEX

_Components = Any
"""Of a vector or quaternion: numbers, or an array for each."""

ANGLES = (
    "trunk_inclination",
    *(f"{part}_{turn}" for part in ("trunk", "neck") for turn in ("flexion", "side_bend", "rotation")),
    *(
        f"{side}_{angle}"
        for side in ("left", "right")
        for angle in (
            *("shoulder_flexion", "shoulder_abduction", "shoulder_rotation", "shoulder_elevation", "elbow_flexion"),
            *("hip_flexion", "hip_abduction", "hip_rotation", "knee_flexion", "ankle_dorsiflexion"),
        )
    ),
)
LENGTHS = "upper_body", "lower_body", "shoulder_neck", "head_neck", "leg_hip", "upper_arm", "forearm", "thigh", "shank"

_PELVIS, _SPINE, _CHEST, _NECK, _HEAD = (INDEX[name] for name in ("pelvis", "spine", "chest", "neck", "head"))
_CLAVICLE, _SHOULDER, _ELBOW, _WRIST, _HIP, _KNEE, _ANKLE = (
    INDEX[f"left_{name}"] for name in ("clavicle", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
)
_RIGHT = INDEX["right_hip"] - _HIP
"""From a left joint's index to the right one's."""


def joint_angles(positions: ArrayLike, rotations: ArrayLike) -> dict[str, float]:
    """Degrees by name, from one body's positions (23, 3) and global xyzw rotations (23, 4)."""
    radians = angles_in_radians(np.asarray(positions).tolist(), np.asarray(rotations).tolist())
    return {name: math.degrees(angle) + 0.0 for name, angle in zip(ANGLES, radians, strict=True)}  # No negative zero.


def joint_angle_series(positions: np.ndarray, rotations: np.ndarray) -> dict[str, np.ndarray]:
    """As `joint_angles`, for positions (frames, 23, 3) and rotations (frames, 23, 4)."""
    radians = angles_in_radians(positions.transpose(1, 2, 0), rotations.transpose(1, 2, 0))
    return {name: np.degrees(angle) + 0.0 for name, angle in zip(ANGLES, radians, strict=True)}


def body_lengths(positions: ArrayLike) -> dict[str, float]:
    """The nine lengths of Table 2 in Michel, Qammaz and Argyros (2017), in metres and in that order.

    They are UBL, LBL, SND, HND, LHD, BAL, FAL, BLL and FLL there. Paired lengths are the mean of left and right.
    """
    return dict(zip(LENGTHS, lengths_in_metres(np.asarray(positions).tolist()), strict=True))


def lengths_in_metres(at: Any) -> tuple[Any, ...]:
    """In the order of `LENGTHS`, from the joints' positions."""
    neck_base, hip_centre = _middle(at[_CLAVICLE], at[_CLAVICLE + _RIGHT]), _middle(at[_HIP], at[_HIP + _RIGHT])
    return (
        _distance(neck_base, at[_SPINE]),
        _distance(at[_SPINE], hip_centre),
        (_distance(at[_SHOULDER], neck_base) + _distance(at[_SHOULDER + _RIGHT], neck_base)) / 2,
        _distance(at[_HEAD], neck_base),
        _distance(at[_HIP], hip_centre),
        _limb_length(at, _SHOULDER, _ELBOW),
        _limb_length(at, _ELBOW, _WRIST),
        _limb_length(at, _HIP, _KNEE),
        _limb_length(at, _KNEE, _ANKLE),
    )


def angles_in_radians(at: Any, turns: Any) -> tuple[Any, ...]:
    """In the order of `ANGLES`, from the joints' positions and global rotations."""
    inclination = _angle_between(_line(at[_PELVIS], at[_NECK]), (0.0, 1.0, 0.0))
    trunk, neck = _spine_angles(turns[_PELVIS], turns[_CHEST]), _spine_angles(turns[_CHEST], turns[_HEAD])
    return (inclination,) + trunk + neck + _limb_angles(at, turns, 0, 1.0) + _limb_angles(at, turns, _RIGHT, -1.0)  # noqa: RUF005


def _spine_angles(parent: _Components, child: _Components) -> tuple[Any, ...]:
    forward, rightward, leftward_turn = _cardan(_relative(parent, child, 1.0))
    return forward, -rightward, leftward_turn


def _limb_angles(at: Any, turns: Any, side: int, mirror: float) -> tuple[Any, ...]:
    shoulder, elbow, wrist = _SHOULDER + side, _ELBOW + side, _WRIST + side
    hip, knee, ankle = _HIP + side, _KNEE + side, _ANKLE + side
    backward, outward, outward_turn = _cardan(_relative(turns[_PELVIS], turns[hip], mirror))
    below_the_shoulder = (
        _angle_between(_line(at[shoulder], at[elbow]), _line(at[elbow], at[wrist])),
        -backward,
        outward,
        -outward_turn,
        _angle_between(_line(at[hip], at[knee]), _line(at[knee], at[ankle])),
        -_cardan(_relative(turns[knee], turns[ankle], mirror))[0],
    )
    return _shoulder(_relative(turns[_CHEST], turns[shoulder], mirror)) + below_the_shoulder


def _line(start: _Components, end: _Components) -> _Components:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def _middle(a: _Components, b: _Components) -> _Components:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2


def _distance(a: _Components, b: _Components) -> Any:
    x, y, z = _line(a, b)
    return (x * x + y * y + z * z) ** 0.5


def _limb_length(at: Any, start: int, end: int) -> Any:
    return (_distance(at[start], at[end]) + _distance(at[start + _RIGHT], at[end + _RIGHT])) / 2


def _relative(parent: _Components, child: _Components, mirror: float) -> _Components:
    """The quaternion parent⁻¹ · child; for a `mirror` of -1, as a right limb looks when mirrored to the left."""
    a, b, c, d = parent
    x, y, z, w = child
    return (
        d * x - a * w - b * z + c * y,
        mirror * (d * y + a * z - b * w - c * x),
        mirror * (d * z - a * y + b * x - c * w),
        d * w + a * x + b * y + c * z,
    )


def _y_axis(turn: _Components) -> _Components:
    x, y, z, w = turn
    return 2 * (x * y - z * w), w * w - x * x + y * y - z * z, 2 * (y * z + x * w)


def _cardan(turn: _Components) -> _Components:
    """The angles (a, b, c) of turn = Rx(a) Rz(b) Ry(c): the sagittal, frontal and transverse planes, in that order."""
    x, y, z, w = turn
    left, up, forward = _y_axis(turn)
    return (
        np.arctan2(forward, up),
        np.arctan2(-left, (up * up + forward * forward) ** 0.5),
        np.arctan2(2 * (x * z + y * w), w * w + x * x - y * y - z * z),
    )


def _shoulder(turn: _Components) -> tuple[Any, ...]:
    """Swing and twist of a left arm from hanging. Cardan angles would be singular with the arm held out sideways."""
    x, y, z, w = turn
    half = math.sqrt(0.5)
    _, y, _, w = from_hanging = half * (x + y), half * (y - x), half * (z + w), half * (w - z)  # turn · Rz(90°)
    inward, down, backward = _y_axis(from_hanging)
    sine = (inward * inward + backward * backward) ** 0.5
    elevation = np.arctan2(sine, down)
    per_sine = elevation / (sine + 1e-12)
    return -backward * per_sine, -inward * per_sine, -np.arctan2(2 * y * w, w * w - y * y), elevation


def _angle_between(a: _Components, b: _Components) -> Any:
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    return np.arctan2((x * x + y * y + z * z) ** 0.5, a[0] * b[0] + a[1] * b[1] + a[2] * b[2])

"""A skeleton of fixed bones that follows tracked joints.

It is the 23 joints and a `waist`: the tracked body bends between pelvis and spine, which one bone cannot follow.
"""

from typing import NamedTuple

import numpy as np

from ...protocol import quaternions
from ...protocol.joints import INDEX, JOINTS, PARENTS
from ...protocol.transforms import parent_relative_positions, parent_relative_rotations
from .tracks import Poses

NAMES: tuple[str, ...] = (*JOINTS, "waist")
_PELVIS, _SPINE, _WAIST = INDEX["pelvis"], INDEX["spine"], len(JOINTS)
PARENT_OF = [*(_WAIST if joint == _SPINE else parent for joint, parent in enumerate(PARENTS)), _PELVIS]
CHILDREN = [[child for child, parent in enumerate(PARENT_OF) if parent == joint] for joint in range(len(NAMES))]
_WAIST_ALONG, _WAIST_BEHIND = 0.32, 0.125
"""Where the body model bends, in lengths of the line from pelvis to spine."""


def _depth_first(joint: int) -> list[int]:
    return [joint, *(below for child in CHILDREN[joint] for below in _depth_first(child))]


ORDER = _depth_first(_PELVIS)


class Motion(NamedTuple):
    offsets: np.ndarray
    """(frames, 24, 3) each joint in its parent's axes."""
    turns: np.ndarray
    """(frames, 24, 4) each joint's rotation relative to its parent."""
    error: float
    """The farthest that a joint is from where it was tracked, in metres."""


def with_waist(rest_offsets: np.ndarray) -> np.ndarray:
    line = rest_offsets[_SPINE]
    offsets = np.vstack([rest_offsets, _WAIST_ALONG * line - np.array([0, 0, _WAIST_BEHIND]) * np.linalg.norm(line)])
    offsets[_SPINE] -= offsets[_WAIST]
    return offsets


def follow(poses: Poses, rest: np.ndarray, *, stretch: bool) -> Motion:
    """Poses the bones `rest` (24, 3). With `stretch` they give, and every joint is exactly in place.

    From the pelvis outward, each bone is turned the least that points it from where it now starts at its tracked end.
    So a bone of the wrong length does not move the next one sideways.
    """
    waist = poses.positions[:, _PELVIS] + quaternions.rotate(poses.rotations[:, _PELVIS], rest[_WAIST])
    tracked = np.concatenate([poses.positions, waist[:, None]], axis=1)
    rotations = np.concatenate([poses.rotations, poses.rotations[:, [_PELVIS]]], axis=1)
    placed = tracked.copy()
    for joint in ORDER:
        children = CHILDREN[joint]
        if len(children) == 1:
            bone = quaternions.rotate(rotations[:, joint], rest[children[0]])
            swing = _shortest_turn(bone, tracked[:, children[0]] - placed[:, joint])
            rotations[:, joint] = quaternions.multiply(swing, rotations[:, joint])
        for child in [] if stretch else children:
            placed[:, child] = placed[:, joint] + quaternions.rotate(rotations[:, joint], rest[child])
    offsets = parent_relative_positions(placed, rotations, PARENT_OF)
    turns = parent_relative_rotations(rotations, PARENT_OF)
    return Motion(offsets, turns, float(np.linalg.norm(placed - tracked, axis=-1).max()))


def _shortest_turn(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """Quaternions from each direction to the other; no turn where either has no length."""
    lengths = np.linalg.norm(start, axis=-1) * np.linalg.norm(end, axis=-1)
    turn = np.column_stack([np.cross(start, end), lengths + (start * end).sum(-1) + 1e-15])
    return turn / np.linalg.norm(turn, axis=-1, keepdims=True)

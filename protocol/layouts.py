"""Joint layouts: ours, and those of Kinect v2 and Azure Kinect, in their vendors' names and order."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from . import quaternions
from .coordinates import from_world
from .joints import INDEX, JOINTS, PARENTS, REST_POSE
from .messages import Coordinates, LayoutName, RestJoint, StreamOptions, Vector

REST_HEIGHT = 1.7
"""Metres: the height of the adult whom `REST_POSE` and the offsets below describe."""

_DIRECTIONS = {
    "left": (1, 0, 0),
    "right": (-1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
    "forward": (0, 0, 1),
    "back": (0, 0, -1),
}


class _Row(NamedTuple):
    name: str
    parent: str | None
    source: str
    """The joint of ours that carries it."""
    axes: str = "left up"
    """Where its x and y axes point in the rest pose."""
    offset: Vector = (0.0, 0.0, 0.0)
    """From that joint, in the rest pose."""
    measured: bool = True
    """False for face and fingers, which are placed as on a typical person."""


@dataclass(frozen=True, eq=False)
class Layout:
    names: tuple[str, ...]
    parents: np.ndarray
    """(n,) index of each joint's parent, -1 for the root."""
    sources: np.ndarray
    offsets: np.ndarray
    measured: np.ndarray
    axes: np.ndarray
    """(n, 3, 3) each joint's axes in the rest pose, as columns in `world`."""

    def positions(self, positions: np.ndarray, rotations: np.ndarray, height: float) -> np.ndarray:
        """(n, 3) from our 23 positions and global rotations, all in `world`."""
        offsets = quaternions.rotate(rotations[self.sources], self.offsets * (height / REST_HEIGHT))
        return positions[self.sources] + offsets


@cache
def rest_rotations(name: LayoutName, coordinates: Coordinates) -> np.ndarray:
    """(n, 4) global rotations in the rest pose: the identity, but for Azure Kinect's own joint axes."""
    layout, axes = LAYOUTS[name], from_world(coordinates).vector_map
    if name != "azure":
        return np.tile(quaternions.IDENTITY, (len(layout.names), 1))
    mirror = axes if np.linalg.det(axes) < 0 else np.eye(3)  # In a left-handed system a joint's x axis is mirrored too.
    return np.array([quaternions.from_matrix(axes @ joint @ mirror) for joint in layout.axes])


def rest_skeleton(options: StreamOptions) -> list[RestJoint]:
    """All of the layout's joints, whichever the subscriber picked, so that every parent is there."""
    layout = LAYOUTS[options.layout]
    positions = from_world(options.coordinates).positions(np.array(REST_POSE)[layout.sources] + layout.offsets)
    rotations = rest_rotations(options.layout, options.coordinates)
    rows = zip(layout.names, layout.parents, positions.round(5).tolist(), rotations.round(6).tolist(), strict=True)
    return [
        RestJoint(name, None if parent < 0 else layout.names[parent], tuple(position), tuple(rotation))
        for name, parent, position, rotation in rows
    ]


def _layout(rows: list[_Row]) -> Layout:
    names = tuple(row.name for row in rows)
    x, y = np.array([[_DIRECTIONS[word] for word in row.axes.split()] for row in rows], float).transpose(1, 0, 2)
    return Layout(
        names,
        np.array([-1 if row.parent is None else names.index(row.parent) for row in rows]),
        np.array([INDEX[row.source] for row in rows]),
        np.array([row.offset for row in rows]),
        np.array([row.measured for row in rows]),
        np.stack([x, y, np.cross(x, y)], axis=-1),
    )


def _chain(pattern: str, parent: str, side: str, joints: str, axes: tuple[str, ...] = ("left up",) * 5) -> list[_Row]:
    """Rows for a limb whose joints the vendor names as we do; `pattern` has the vendor's capitals."""
    rows = []
    for joint, joint_axes in zip(joints.split(), axes, strict=False):
        name = pattern.format(Joint=joint.title(), JOINT=joint.upper(), Side=side.title(), SIDE=side.upper())
        rows.append(_Row(name, rows[-1].name if rows else parent, f"{side}_{joint}", joint_axes))
    return rows


def _fingers(side: str, tip: tuple[str, str, str], thumb: tuple[str, str, str]) -> list[_Row]:
    """The hand's tip and the thumb, each given as name, parent and axes."""
    sign = 1 if side == "left" else -1
    return [
        _Row(*tip[:2], f"{side}_hand", tip[2], (sign * 0.09, 0.0, 0.0), measured=False),
        _Row(*thumb[:2], f"{side}_wrist", thumb[2], (sign * 0.08, -0.01, 0.06), measured=False),
    ]


def _kinect2() -> list[_Row]:
    rows = [
        _Row("SpineBase", None, "pelvis"),
        _Row("SpineMid", "SpineBase", "spine"),
        _Row("Neck", "SpineShoulder", "neck"),
        _Row("Head", "Neck", "head"),
    ]
    for parent, joints in (("SpineShoulder", "shoulder elbow wrist hand"), ("SpineBase", "hip knee ankle foot")):
        for side in ("left", "right"):
            rows += _chain("{Joint}{Side}", parent, side, joints)
    _, up, forward = np.subtract(REST_POSE[INDEX["left_clavicle"]], REST_POSE[INDEX["chest"]])
    rows.append(_Row("SpineShoulder", "SpineMid", "chest", offset=(0.0, up, forward)))
    for side in ("Left", "Right"):
        tip, thumb = (f"HandTip{side}", f"Hand{side}", "left up"), (f"Thumb{side}", f"Wrist{side}", "left up")
        rows += _fingers(side.lower(), tip, thumb)
    return rows


def _azure() -> list[_Row]:
    trunk = "up forward"
    rows = [
        _Row("PELVIS", None, "pelvis", trunk),
        _Row("SPINE_NAVEL", "PELVIS", "spine", trunk),
        _Row("SPINE_CHEST", "SPINE_NAVEL", "chest", trunk),
        _Row("NECK", "SPINE_CHEST", "neck", trunk),
    ]
    for side, arm, hand in (("LEFT", "left forward", "left up"), ("RIGHT", "left back", "left down")):
        joints = "clavicle shoulder elbow wrist hand"
        rows += _chain("{JOINT}_{SIDE}", "SPINE_CHEST", side.lower(), joints, (arm, arm, arm, hand, hand))
        tip, thumb = (f"HANDTIP_{side}", f"HAND_{side}", hand), (f"THUMB_{side}", f"WRIST_{side}", arm)
        rows += _fingers(side.lower(), tip, thumb)
    for side, leg, foot in (("left", trunk, "forward down"), ("right", "down back", "back up")):
        rows += _chain("{JOINT}_{SIDE}", "PELVIS", side, "hip knee ankle foot", (leg, leg, leg, foot))
    face = {
        "NOSE": (0.0, -0.02, 0.11),
        "EYE_LEFT": (0.032, 0.015, 0.08),
        "EAR_LEFT": (0.075, 0.0, -0.01),
        "EYE_RIGHT": (-0.032, 0.015, 0.08),
        "EAR_RIGHT": (-0.075, 0.0, -0.01),
    }
    rows.append(_Row("HEAD", "NECK", "head", trunk))
    return rows + [_Row(name, "HEAD", "head", trunk, offset, measured=False) for name, offset in face.items()]


LAYOUTS: dict[LayoutName, Layout] = {
    "posewire": _layout([_Row(n, None if p < 0 else JOINTS[p], n) for n, p in zip(JOINTS, PARENTS, strict=True)]),
    "kinect2": _layout(_kinect2()),
    "azure": _layout(_azure()),
}

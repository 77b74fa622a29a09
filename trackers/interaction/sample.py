"""A skeleton at one moment, measured in the person's own frame and size.

Every length in this package is in metres of a person who is 1.7 m tall, whatever their real height.
Plain floats are several times quicker here than arrays of three.
"""

import math
from typing import NamedTuple

from ...protocol.joints import INDEX
from ..tracker import Skeleton

TYPICAL_HEIGHT = 1.7
SIDES = LEFT, RIGHT = 0, 1

Point = list[float]
"""In `world`, whose y is up."""


def _pair(joint: str) -> tuple[int, int]:
    return INDEX[f"left_{joint}"], INDEX[f"right_{joint}"]


PELVIS, CHEST, NECK, HEAD = (INDEX[name] for name in ("pelvis", "chest", "neck", "head"))
SHOULDERS, ELBOWS, WRISTS, HANDS = map(_pair, ("shoulder", "elbow", "wrist", "hand"))
HIPS, KNEES, ANKLES, FEET = map(_pair, ("hip", "knee", "ankle", "foot"))


class Arm(NamedTuple):
    """The hand's place from between the shoulders, along the trunk's axes."""

    left: float
    up: float
    forward: float
    above_elbow: float
    seen: bool


class Sample(NamedTuple):
    time: float
    joints: list[Point]
    """(23, 3) in real metres."""
    tracked: list[bool]
    scale: float
    """Takes real metres to a typical person's."""
    arms: tuple[Arm, Arm]
    left: Point
    up: Point
    """Unit axes of the trunk."""

    @classmethod
    def of(cls, skeleton: Skeleton, time: float) -> "Sample":
        joints, tracked = skeleton.pose.positions.tolist(), skeleton.tracked.tolist()
        scale = TYPICAL_HEIGHT / max(float(skeleton.height), 0.3)
        (ax, ay, az), (bx, by, bz) = joints[SHOULDERS[LEFT]], joints[SHOULDERS[RIGHT]]
        (cx, cy, cz), (dx, dy, dz) = joints[HIPS[LEFT]], joints[HIPS[RIGHT]]
        ox, oy, oz = (ax + bx) / 2, (ay + by) / 2, (az + bz) / 2
        ux, uy, uz = _unit(ox - (cx + dx) / 2, oy - (cy + dy) / 2, oz - (cz + dz) / 2)
        lx, ly, lz = ax - bx + cx - dx, ay - by + cy - dy, az - bz + cz - dz
        fx, fy, fz = _unit(ly * uz - lz * uy, lz * ux - lx * uz, lx * uy - ly * ux)
        lx, ly, lz = uy * fz - uz * fy, uz * fx - ux * fz, ux * fy - uy * fx

        def arm(side: int) -> Arm:
            (hx, hy, hz), (ex, ey, ez) = joints[HANDS[side]], joints[ELBOWS[side]]
            x, y, z = scale * (hx - ox), scale * (hy - oy), scale * (hz - oz)
            above_elbow = scale * ((hx - ex) * ux + (hy - ey) * uy + (hz - ez) * uz)
            seen = tracked[HANDS[side]] or tracked[WRISTS[side]]
            return Arm(x * lx + y * ly + z * lz, x * ux + y * uy + z * uz, x * fx + y * fy + z * fz, above_elbow, seen)

        return cls(time, joints, tracked, scale, (arm(LEFT), arm(RIGHT)), [lx, ly, lz], [ux, uy, uz])

    def distance(self, joint: int, other: int) -> float:
        return self.scale * math.dist(self.joints[joint], self.joints[other])

    def rise(self, joint: int, since: "Sample") -> float:
        return self.scale * (self.joints[joint][1] - since.joints[joint][1])

    def height(self, joint: int) -> float:
        """Above `world`'s origin, which is on the floor only if that was found."""
        return self.scale * self.joints[joint][1]


def _unit(x: float, y: float, z: float) -> tuple[float, float, float]:
    length = math.hypot(x, y, z) or 1.0
    return x / length, y / length, z / length

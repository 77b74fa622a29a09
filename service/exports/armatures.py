"""The bones that a glTF file animates: the joints as tracked, or a humanoid of fixed bones for retargeting."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...protocol.humanoid import LIMB_BONES
from ...protocol.joints import JOINTS, PARENTS
from ...protocol.transforms import parent_relative_rotations
from . import rigid
from .rigid import Motion
from .tracks import Person, Poses

_HUMANOID = LIMB_BONES | {
    "pelvis": "Hips",
    "waist": "Spine",
    "spine": "Chest",
    "chest": "UpperChest",
    "neck": "Neck",
    "head": "Head",
    "left_hand": "LeftMiddleProximal",
    "right_hand": "RightMiddleProximal",
}


class Armature(NamedTuple):
    """Parents come before their children."""

    names: Sequence[str]
    parents: Sequence[int]
    rest: np.ndarray
    """(bones, 3) each bone's start in its parent's axes, in the T-pose."""
    follow: Callable[[Poses], Motion]


def as_tracked(person: Person, prefixed: bool) -> Armature:
    names = [f"person{person.id}_" * prefixed + name for name in JOINTS]

    def follow(poses: Poses) -> Motion:
        return Motion(poses.offsets(), parent_relative_rotations(poses.rotations, PARENTS), 0.0)

    return Armature(names, PARENTS, person.rest_offsets(), follow)


def humanoid(person: Person) -> Armature:
    rest, order = rigid.with_waist(person.rest_offsets()), rigid.ORDER
    parents = [-1, *(order.index(rigid.PARENT_OF[joint]) for joint in order[1:])]

    def follow(poses: Poses) -> Motion:
        offsets, turns, error = rigid.follow(poses, rest, stretch=False)
        return Motion(offsets[:, order], turns[:, order], error)

    return Armature([_HUMANOID[rigid.NAMES[joint]] for joint in order], parents, rest[order], follow)

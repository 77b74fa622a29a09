"""From the model's bones to the 23 joints that users get."""

import numpy as np

from ...protocol.joints import INDEX, JOINTS, REST_POSE
from ...protocol.quaternions import xyzw_of
from ..kernel import kernel
from .kinematics import Bones
from .skeleton import KEYPOINT_BONES, SIDES
from .vectors import Vector, add, at, cross, dot, norm, put, scale, sub

JOINT_COUNT = len(JOINTS)
_LIMB_BONES = np.array(
    [
        (INDEX[f"{side}_{start}"], INDEX[f"{side}_{end}"])
        for side in SIDES
        for chain in (("clavicle", "shoulder", "elbow", "wrist", "hand"), ("hip", "knee", "ankle", "foot"))
        for start, end in zip(chain, chain[1:], strict=False)  # noqa: RUF007
    ]
)
_REST = np.array(REST_POSE)
_W = 3
_quaternion = kernel(xyzw_of)


@kernel
def _turn(axis: Vector, w: float, v: Vector) -> Vector:
    """`v` turned by the unit quaternion (axis, w)."""
    twice = scale(cross(axis, v), 2.0)
    return add(add(v, scale(twice, w)), cross(axis, twice))


@kernel
def _compose(axis: Vector, w: float, rotations: np.ndarray, joint: int) -> None:
    """rotations[joint] = (axis, w) * rotations[joint], normalised."""
    own, own_w = at(rotations, joint), rotations[joint, _W]
    vector, scalar = add(add(scale(own, w), scale(axis, own_w)), cross(axis, own)), w * own_w - dot(axis, own)
    length = np.sqrt(dot(vector, vector) + scalar * scalar)
    put(rotations, joint, scale(vector, 1 / length))
    rotations[joint, _W] = scalar / length


@kernel
def joint_rotations(bones: Bones) -> np.ndarray:
    """(23, 4) xyzw."""
    rotations = np.empty((JOINT_COUNT, 4), np.float32)
    for joint in range(JOINT_COUNT):
        q = _quaternion(bones.rotations[KEYPOINT_BONES[joint]])
        rotations[joint, 0], rotations[joint, 1], rotations[joint, 2], rotations[joint, 3] = q
    return rotations


@kernel
def in_world(positions: np.ndarray, rotations: np.ndarray, to_world: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The 23 joints moved by a 4 x 4 matrix, with each limb's rotation taking its rest direction onto its bone."""
    x, y, z, w = _quaternion(to_world)
    places, turns = np.empty((JOINT_COUNT, 3)), rotations.astype(np.float64)
    for joint in range(JOINT_COUNT):
        put(
            places,
            joint,
            add(_turn((x, y, z), w, at(positions, joint)), (to_world[0, 3], to_world[1, 3], to_world[2, 3])),
        )
        _compose((x, y, z), w, turns, joint)
    for index in range(len(_LIMB_BONES)):
        start, end = _LIMB_BONES[index, 0], _LIMB_BONES[index, 1]
        implied = _turn(at(turns, start), turns[start, _W], sub(at(_REST, end), at(_REST, start)))
        actual = sub(at(places, end), at(places, start))
        # The shortest turn from one to the other, before it is normalised.
        _compose(cross(implied, actual), dot(implied, actual) + norm(implied) * norm(actual) + 1e-12, turns, start)
    return places, turns

"""The body model: keypoints and surface samples on a skeleton, all linear in one set of shape coefficients.

Keypoints and samples are both "markers", keypoints first. Around a sample the clothed surface is taken to be a
sphere of the local curvature. The coefficients have unit variance over the population, and cover build, limb
lengths and clothes.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..kernel import kernel
from .kinematics import Bones, Skin, pose_bones, skin_normals, skin_points
from .skeleton import ANGLE_AXES, ANGLE_BONES, BONES, KEYPOINT_BONES
from .vectors import exponential, multiply

BODY_FILE = Path(__file__).parent / "assets" / "body.npz"

KEYPOINT_COUNT = len(KEYPOINT_BONES)
BONE_COUNT = len(BONES)
ANGLE_COUNT = len(ANGLE_BONES)
SHAPE_COUNT = 43

# The layout of a step: translation, a turn about the pelvis, joint angles, shape.
FIRST_TURN = 3
FIRST_ANGLE = FIRST_TURN + 3
FIRST_SHAPE = FIRST_ANGLE + ANGLE_COUNT
PARAMETER_COUNT = FIRST_SHAPE + SHAPE_COUNT


class BodyModel(NamedTuple):
    marker_mean: np.ndarray
    """(M, 3) in the bind pose."""
    marker_basis: np.ndarray
    """(M, 3, shape)"""
    head_mean: np.ndarray
    head_basis: np.ndarray
    normals: np.ndarray
    """(M, 3); zero for keypoints, as are their radii."""
    radii: np.ndarray
    skin: Skin
    bind_to_rest: np.ndarray
    height: np.ndarray
    """Standing height in metres: its mean, then its change with each shape coefficient."""


class BodyState(NamedTuple):
    position: np.ndarray
    """(3,) of the pelvis."""
    root: np.ndarray
    """(3, 3) rotation of the pelvis."""
    angles: np.ndarray
    """(angles,) radians."""
    shape: np.ndarray
    """(shape,) in the population's standard deviations."""


class PosedBody(NamedTuple):
    bones: Bones
    bind_markers: np.ndarray
    markers: np.ndarray
    normals: np.ndarray


@cache
def load_body_model() -> BodyModel:
    with np.load(BODY_FILE) as file:
        stored = dict(file)
    mean, basis = stored["mean"], np.ascontiguousarray(stored["basis"].transpose(1, 2, 0))

    def after_keypoints(name: str, keypoint_values: np.ndarray | tuple[int, ...] | int) -> np.ndarray:
        own = stored[name]
        return np.concatenate([np.broadcast_to(keypoint_values, (KEYPOINT_COUNT, *own.shape[1:])), own]).astype(
            own.dtype
        )

    return BodyModel(
        mean[:-BONE_COUNT],
        basis[:-BONE_COUNT],
        mean[-BONE_COUNT:],
        basis[-BONE_COUNT:],
        after_keypoints("normals", 0),
        after_keypoints("radii", 0),
        Skin(after_keypoints("skin_bones", KEYPOINT_BONES[:, None]), after_keypoints("skin_weights", (1, 0, 0))),
        stored["bind_to_rest"],
        stored["height"],
    )


def standing_height(model: BodyModel, shape: np.ndarray) -> float:
    return float(model.height[0] + model.height[1:] @ shape)


@kernel
def pose_of(angles: np.ndarray) -> np.ndarray:
    """The free joint angles as a rotation vector for each bone."""
    pose = np.zeros((BONE_COUNT, 3), np.float32)
    for index in range(ANGLE_COUNT):
        pose[ANGLE_BONES[index], ANGLE_AXES[index]] = angles[index]
    return pose


@kernel
def _shaped(mean: np.ndarray, basis: np.ndarray, shape: np.ndarray) -> np.ndarray:
    return mean + np.dot(basis.reshape(-1, SHAPE_COUNT), shape).reshape(-1, 3)


@kernel
def pose_body(model: BodyModel, state: BodyState, count: int) -> PosedBody:
    """The first `count` markers: `KEYPOINT_COUNT` for the keypoints alone. Any leading part is spread evenly."""
    heads = _shaped(model.head_mean, model.head_basis, state.shape)
    bones = pose_bones(heads, model.bind_to_rest, pose_of(state.angles), state.root, state.position)
    bind_markers = _shaped(model.marker_mean[:count], model.marker_basis[:count], state.shape)
    normals = skin_normals(bones, model.skin, model.normals[:count])
    return PosedBody(bones, bind_markers, skin_points(bones, model.skin, bind_markers), normals)


@kernel
def stepped(state: BodyState, step: np.ndarray) -> BodyState:
    turn, root = np.empty((3, 3), np.float32), np.empty((3, 3), np.float32)
    exponential((step[FIRST_TURN], step[FIRST_TURN + 1], step[FIRST_TURN + 2]), turn)
    multiply(turn, state.root, root)
    # One Newton step towards the nearest rotation, or rounding errors would add up over hours.
    multiply(root, np.ascontiguousarray(root.T), turn)
    root = np.float32(1.5) * root - np.float32(0.5) * np.dot(turn, root)
    angles, shape = step[FIRST_ANGLE:FIRST_SHAPE], step[FIRST_SHAPE:]
    return BodyState(state.position + step[:FIRST_TURN], root, state.angles + angles, state.shape + shape)


@kernel
def difference(state: BodyState, origin: BodyState) -> np.ndarray:
    """The step from `origin` to `state`, with the sine of the turn in place of its angle."""
    turn = np.dot(state.root, origin.root.T)
    step = np.empty(PARAMETER_COUNT, np.float32)
    step[FIRST_TURN], step[FIRST_TURN + 1], step[FIRST_TURN + 2] = (
        (turn[2, 1] - turn[1, 2]) / 2,
        (turn[0, 2] - turn[2, 0]) / 2,
        (turn[1, 0] - turn[0, 1]) / 2,
    )
    for axis in range(3):
        step[axis] = state.position[axis] - origin.position[axis]
    for index in range(ANGLE_COUNT):
        step[FIRST_ANGLE + index] = state.angles[index] - origin.angles[index]
    for index in range(SHAPE_COUNT):
        step[FIRST_SHAPE + index] = state.shape[index] - origin.shape[index]
    return step

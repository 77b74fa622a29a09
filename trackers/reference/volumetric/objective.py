"""The discrepancy between a hypothesised body and the observed volume.

E = FREE_WEIGHT * (the body's surface that lies in free space)
  + (the volume's measured boundary that does not lie on the body)
"""

from typing import NamedTuple, TypeVar

import numpy as np

from ...body.kinematics import Bones, Skin, pose_bones, skin_points
from ...body.vectors import at, put, rotate, scale, sub
from ...kernel import kernel
from ..surface import Spheres, f32, surface_gaps
from .parameters import POSE_MAP
from .volume import Volume, in_free_space

COST = 3
"""The column of `Problem.points`."""
FREE_WEIGHT = 0.5
_HALF_COST = 0.03
"""Metres off the body at which a boundary point costs one half; it never costs more than 1."""
_PARAMETER, _BONE, _AXIS = (indices.copy() for indices in POSE_MAP.nonzero())
_SHARE = POSE_MAP[_PARAMETER, _BONE, _AXIS]

Gap = TypeVar("Gap", float, np.ndarray)


class BindSkeleton(NamedTuple):
    """A sized skeleton in the bind pose, and the rotation from which the pelvis's turn is measured."""

    heads: np.ndarray
    bind_to_rest: np.ndarray
    root: np.ndarray


class BindSpheres(NamedTuple):
    """Some of the model's spheres, in the bind pose."""

    places: np.ndarray
    """Where each touches the surface."""
    normals: np.ndarray
    radii: np.ndarray
    skin: Skin


class Problem(NamedTuple):
    skeleton: BindSkeleton
    surface: BindSpheres
    volume: Volume
    points: np.ndarray
    """(N, 4) the boundary, each point with its `COST` if only the rest of the body explains it."""


@kernel
def posed(skeleton: BindSkeleton, parameters: np.ndarray) -> Bones:
    pose = np.zeros((len(skeleton.heads), 3), np.float32)
    for index in range(len(_SHARE)):
        pose[_BONE[index], _AXIS[index]] = _SHARE[index] * parameters[_PARAMETER[index]]
    return pose_bones(skeleton.heads, skeleton.bind_to_rest, pose, skeleton.root, parameters[:3])


@kernel
def _spheres(bones: Bones, surface: BindSpheres) -> Spheres:
    touches, centres = skin_points(bones, surface.skin, surface.places), np.empty_like(surface.places)
    turns, carriers, normals, radii = bones.bind_to_world, surface.skin.bones, surface.normals, surface.radii
    for index in range(len(radii)):
        inward = scale(rotate(turns, carriers[index, 0], at(normals, index)), radii[index])
        put(centres, index, sub(at(touches, index), inward))
    return Spheres(centres, radii, touches)


@kernel
def point_cost(gap: Gap) -> Gap:
    return gap * gap / (gap * gap + f32(_HALF_COST**2))


@kernel
def point_gaps(skeleton: BindSkeleton, surface: BindSpheres, parameters: np.ndarray, points: np.ndarray) -> np.ndarray:
    """How far each point is from some of the surface."""
    return np.abs(surface_gaps(_spheres(posed(skeleton, parameters), surface), points)[1])


@kernel
def discrepancy(problem: Problem, parameters: np.ndarray) -> float:
    spheres, points = _spheres(posed(problem.skeleton, parameters), problem.surface), problem.points
    gaps, unexplained = surface_gaps(spheres, points)[1], f32(0)
    for index in range(len(points)):
        unexplained += min(points[index, COST], point_cost(gaps[index]))
    return FREE_WEIGHT * in_free_space(problem.volume, spheres.touches) + unexplained

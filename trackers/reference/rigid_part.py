"""Fits one rigid part of the body to its own depth points, with no regard for any other part."""

import numpy as np

from ..body.vectors import Vector, add, at, cross, dot, exponential, norm, put, rotate, scale, sub
from ..fit.evidence import Targets
from ..fit.system import System, solve
from ..kernel import kernel
from .surface import Spheres, f32, surface_gaps

_OUTLIER_BEYOND = (0.05, 0.035, 0.025, 0.025)
"""Metres, in each iteration."""
_POINT_SIGMA, _START_SIGMA, _TURN_SIGMA = 0.02, 0.03, 0.25
"""Metres by which a point misses the surface and the part its start; radians by which it is turned from that."""
_SHIFT, _TURN = 0, 1
"""The rows of a part's motion."""


@kernel
def _add_residual(system: System, arm: Vector, direction: Vector, residual: float, weight: float) -> None:
    """For a residual that grows along `direction` as the place at `arm` from the pivot moves."""
    turn = cross(arm, direction)
    row = np.array((direction[0], direction[1], direction[2], turn[0], turn[1], turn[2]))
    for i in range(6):
        system.gradient[i] += weight * residual * row[i]
        for j in range(6):
            system.hessian[i, j] += weight * row[i] * row[j]


@kernel
def fit_part(
    spheres: Spheres, joints: np.ndarray, targets: Targets, points: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, float]:
    """The part's `joints` (K, 3) after the fit, and the weight of the points (N, 3) that then lie on it.

    `targets` has the detected place of each joint. The part stays as it is, and the evidence is moved onto it.
    """
    pivot = (f32(joints[:, 0].mean()), f32(joints[:, 1].mean()), f32(joints[:, 2].mean()))
    motion, back, inliers = np.zeros((2, 3), f32), np.empty((1, 3, 3), f32), 0.0
    local = np.empty((len(points) if len(spheres.radii) else 0, 3), f32)
    for reach in _OUTLIER_BEYOND:
        exponential(scale(at(motion, _TURN), f32(-1)), back[0])
        origin, inliers = add(pivot, at(motion, _SHIFT)), 0.0
        system = System(np.zeros((6, 6), f32), np.zeros(6, f32))
        for index in range(len(local)):
            put(local, index, add(pivot, rotate(back, 0, sub(at(points, index), origin))))
        found, gaps = surface_gaps(spheres, local)
        for index in range(len(local)):
            arm, gap = sub(at(local, index), pivot), gaps[index]
            inward = sub(at(spheres.centres, found[index]), at(local, index))
            weight = weights[index] / (1 + (gap / reach) ** 2) ** 2
            inliers += weight
            _add_residual(system, arm, scale(inward, f32(1) / norm(inward)), gap, weight / _POINT_SIGMA**2)
        for index in range(len(joints)):
            arm = sub(at(joints, index), pivot)
            offset = sub(arm, rotate(back, 0, sub(at(targets.positions, index), origin)))
            ray = rotate(back, 0, at(targets.rays, index))
            for axis in range(3):
                direction = f32(axis == 0), f32(axis == 1), f32(axis == 2)
                across, along = targets.errors_across[index], targets.errors_along[index]
                error = across + (along - across) * ray[axis] ** 2
                _add_residual(system, arm, direction, dot(offset, direction), 1 / error**2)
        for parameter in range(6):
            stiffness = 1 / (_START_SIGMA if parameter < 3 else _TURN_SIGMA) ** 2
            system.hessian[parameter, parameter] += stiffness
            system.gradient[parameter] += stiffness * motion[parameter // 3, parameter % 3]
        step = solve(system, 6)[0]
        for parameter in range(6):
            motion[parameter // 3, parameter % 3] += step[parameter]
    exponential(at(motion, _TURN), back[0])
    moved = np.empty_like(joints)
    for index in range(len(joints)):
        put(moved, index, add(add(pivot, at(motion, _SHIFT)), rotate(back, 0, sub(at(joints, index), pivot))))
    return moved, inliers

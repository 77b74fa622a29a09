"""Large planes in a depth image."""

from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from ..body.vectors import at, cross, dot, norm, put, scale, sub
from ..intrinsics import Intrinsics, back_project
from ..kernel import kernel


class Plane(NamedTuple):
    normal: np.ndarray
    """Unit length, towards the camera's side."""
    distance: float
    """From the camera, so that normal . x + distance is the height above the plane."""
    support: float = 0.0
    """Share of the image that lies on it."""
    beyond: float = 0.0
    """Share of the image that lies well behind it; a floor has none."""

    def differs(self, other: "Plane", degrees: float, metres: float) -> bool:
        return self.normal @ other.normal < np.cos(np.radians(degrees)) or abs(self.distance - other.distance) > metres


class Patches(NamedTuple):
    """A sparse grid of surface points."""

    points: np.ndarray
    normals: np.ndarray
    """Zero where a neighbour is missing."""
    cells: int
    """How many there would be if every pixel had a reading."""


def patches(frame: Frame) -> Patches:
    return _patches(frame.depth, Intrinsics.of(frame.camera), tuning.floor.PATCH_COLUMNS)


def refine(grid: Patches, plane: Plane) -> Plane | None:
    """The plane near this one, if there is one."""
    found = Plane(*_refine(grid, plane.normal.astype(np.float64), float(plane.distance)))
    return found if found.support >= tuning.floor.LEAST_SUPPORT else None


def find_planes(grid: Patches, most: int = 7) -> list[Plane]:
    """Largest first."""
    planes, taken = [], abs(grid.normals).sum(1) == 0
    for _ in range(most):
        seed = _best_seed(grid, taken, tuning.floor.LEAST_SUPPORT)
        if seed < 0:
            break
        if plane := refine(grid, Plane(grid.normals[seed], -grid.normals[seed] @ grid.points[seed])):
            planes.append(plane)
            taken |= abs(grid.points @ plane.normal + plane.distance) < 0.05
    return planes


@kernel
def _patches(depth: np.ndarray, lens: Intrinsics, columns: int) -> Patches:
    height, width = depth.shape
    step = max(max(width, height) // columns, 1)
    cells = (height // step) * (width // step)
    points, normals, count = np.empty((cells, 3)), np.zeros((cells, 3)), 0

    def point(x: int, y: int) -> tuple[float, float, float]:
        z = depth[min(max(y, 0), height - 1), min(max(x, 0), width - 1)] * lens.depth_scale
        return back_project(lens, x, y, z)

    for y in range(step // 2, height // step * step, step):
        for x in range(step // 2, width // step * step, step):
            if depth[y, x] == 0:
                continue
            put(points, count, point(x, y))
            left, right, above, below = point(x - step, y), point(x + step, y), point(x, y - step), point(x, y + step)
            if min(left[2], right[2], above[2], below[2]) > 0:
                normal = cross(sub(below, above), sub(right, left))
                put(normals, count, scale(normal, 1 / norm(normal)))
            count += 1
    return Patches(points[:count], normals[:count], max(cells, 1))


@kernel
def _best_seed(grid: Patches, taken: np.ndarray, least_support: float) -> int:
    """The free patch whose own plane most others share. Marks those as taken."""
    free = np.flatnonzero(~taken)
    points, normals = grid.points[free], grid.normals[free]
    best, most, members = -1, least_support * grid.cells / 2, np.zeros(len(free), np.bool_)
    sharing = members.copy()
    for seed in range(0, len(free), max(len(free) // 60, 1)):
        normal, origin, count = at(normals, seed), at(points, seed), 0
        for other in range(len(free)):
            near = abs(dot(normal, sub(at(points, other), origin))) < 0.05
            sharing[other] = near and dot(normal, at(normals, other)) > 0.85
            count += sharing[other]
        if count > most:
            best, most, members = free[seed], count, sharing.copy()
    taken[free[members]] = True
    return best


@kernel
def _refine(grid: Patches, normal: np.ndarray, distance: float) -> tuple[np.ndarray, float, float, float]:
    """Least squares on 1 / z, which is linear in a plane and is where sensors' noise is even."""
    points, normals, support, beyond = grid.points, grid.normals, 0, 0
    for tolerance in (0.1, 0.05, 0.03, 0.02):
        up, moments, sums, support, beyond = (normal[0], normal[1], normal[2]), np.eye(3) * 1e-9, np.zeros(3), 0, 0
        for index in range(len(points)):
            x, y, z = at(points, index)
            above = dot(up, (x, y, z)) + distance
            allowed = tolerance + 0.004 * z * distance
            beyond += above < -0.12 - 3 * allowed
            if abs(above) < allowed and dot(up, at(normals, index)) > 0.8:
                support += 1
                ray = x / z, y / z, 1.0
                for i in range(3):
                    sums[i] += ray[i] / z
                    for j in range(3):
                        moments[i, j] += ray[i] * ray[j]
        if support < 6:
            return normal, distance, 0.0, 0.0
        # moments @ slope = sums, by Cramer's rule
        rows = at(moments, 0), at(moments, 1), at(moments, 2)
        cofactors = cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1])
        total = sums[0], sums[1], sums[2]
        slope = dot(cofactors[0], total), dot(cofactors[1], total), dot(cofactors[2], total)
        slope = scale(slope, 1 / dot(rows[0], cofactors[0]))
        distance = 1 / norm(slope)
        normal = np.array(scale(slope, -distance))
    return normal, distance, support / grid.cells, beyond / grid.cells

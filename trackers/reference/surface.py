"""Distances from depth points to the spheres of the body model."""

from typing import Any, NamedTuple

import numpy as np

from ..body.spheres import sphere_distance
from ..body.vectors import at, sub
from ..kernel import kernel

f32: Any = np.float32
"""Keeps a kernel's arithmetic in single precision. To the type checker its results are plain floats."""
_PATCH = 0.035
"""Metres from where it touches the body up to which a sphere stands for the surface."""
_LANES = 32


class Spheres(NamedTuple):
    centres: np.ndarray
    """(N, 3)"""
    radii: np.ndarray
    touches: np.ndarray
    """(N, 3) where each touches the body's surface."""


@kernel
def surface_gaps(spheres: Spheres, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each point: the sphere that touches the body nearest to it, and how far outside the body it is there.

    A part has too few spheres to fill a vector register, so the inner loop runs over the points, padded to whole ones.
    """
    centres, radii, touches = spheres
    padded = -(-len(points) // _LANES) * _LANES
    xs, ys, zs = np.zeros(padded, np.float32), np.zeros(padded, np.float32), np.zeros(padded, np.float32)
    for index in range(len(points)):
        xs[index], ys[index], zs[index] = at(points, index)
    least, found = np.full(padded, np.float32(1e9)), np.zeros(padded, np.int32)
    for sphere in range(len(radii)):
        x, y, z = at(touches, sphere)
        for index in range(padded):
            dx, dy, dz = xs[index] - x, ys[index] - y, zs[index] - z
            squared, so_far, its_sphere = dx * dx + dy * dy + dz * dz, least[index], found[index]
            found[index] = np.int32(sphere) if squared < so_far else its_sphere
            least[index] = squared if squared < so_far else so_far
    for index in range(len(points)):
        outward, radius = sub(at(points, index), at(centres, found[index])), radii[found[index]]
        least[index], _ = sphere_distance(outward, radius, np.sqrt(least[index]), f32(_PATCH))
    return found[: len(points)], least[: len(points)]

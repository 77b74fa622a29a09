"""What ties the cameras' poses together. A term gives errors in units of its own standard deviation.

Errors of tracking and of depth sensors are mostly systematic, so the deviations are those of a whole joint at one
place or of a whole surface, however many frames and pixels saw it.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.spatial import KDTree

from ...protocol.transforms import transform_points
from .matching import PersonMatch
from .surfaces import Surface

Poses = Sequence[np.ndarray]
Term = Callable[[Poses], np.ndarray]

_PLACE = 0.4
"""Metres that a joint must move for its error to count as a new one."""
_JOINT_ACROSS, _JOINT_ALONG = 0.015, 0.02
"""Metres: across the lines of sight, and the extra along each."""
_FLOOR, _SURFACE = 0.0015, 0.005
"""Metres."""
_SQUARENESS = np.radians(0.15)
"""Of built walls."""
_SAME_SURFACE = np.cos(np.radians(4)), 0.08, 0.15
"""The least cosine between the normals, and the most metres across and along the surface."""


def joints_coincide(first: int, second: int, match: PersonMatch) -> Term:
    known = np.isfinite(match.first[..., 0])
    a, b = match.first[known], match.second[known]
    places = np.column_stack([np.nonzero(known)[1], np.rint((a - a.mean(0)) / _PLACE)])
    _, groups, counts = np.unique(places, axis=0, return_inverse=True, return_counts=True)
    a, b = (np.stack([np.bincount(groups, axis) / counts for axis in points.T], axis=1) for points in (a, b))
    rays = np.stack([a, b @ match.second_to_first[:3, :3].T])
    rays /= np.linalg.norm(rays, axis=-1, keepdims=True)
    covariance = _JOINT_ACROSS**2 * np.eye(3) + _JOINT_ALONG**2 * np.einsum("cni,cnj->nij", rays, rays)
    # A place that was only passed through also has the noise of its few frames.
    whiten = np.linalg.inv(np.linalg.cholesky(covariance * (1 + 5 / counts)[:, None, None]))
    return lambda poses: np.einsum(
        "nij,nj->ni", whiten, a - transform_points(b, np.linalg.inv(poses[first]) @ poses[second])
    )


def _condensed(points: np.ndarray) -> np.ndarray:
    """Four points with the mean and the spread of these flat ones."""
    variances, axes = np.linalg.eigh(np.cov(points.T))
    arms = (axes * np.sqrt(2 * variances.clip(0))).T[1:]
    return points.mean(0) + np.concatenate([arms, -arms])


def on_floor(view: int, floor: Surface) -> Term:
    points = _condensed(floor.points)
    return lambda poses: transform_points(points, poses[view])[:, 1] / (2 * _FLOOR)


def surfaces_coincide(
    first: int, second: int, firsts: list[Surface], seconds: list[Surface], poses: Poses
) -> Iterator[Term]:
    """A term for each wall, table top or other plane of which both cameras saw the same part."""

    def term(surface: Surface, points: np.ndarray) -> Term:
        normal, distance, *_ = surface.plane
        return lambda now: (
            (transform_points(points, np.linalg.inv(now[first]) @ now[second]) @ normal + distance) / (2 * _SURFACE)
        )

    relative, (cosine, across, along) = np.linalg.inv(poses[first]) @ poses[second], _SAME_SURFACE
    for a in firsts:
        for b in seconds:
            if a.plane.normal @ relative[:3, :3] @ b.plane.normal > cosine:
                points = transform_points(b.points, relative)
                level = abs(points @ a.plane.normal + a.plane.distance) < across
                shared = level & (np.asarray(KDTree(a.points).query(points)[0]) < along)
                if shared.sum() >= 15:
                    yield term(a, _condensed(b.points[shared]))


def skew(first: np.ndarray, second: np.ndarray) -> float:
    """Radians by which two horizontal directions miss being parallel or square."""
    angle = np.arctan2(first[0], first[2]) - np.arctan2(second[0], second[2])
    return float((angle + np.pi / 4) % (np.pi / 2) - np.pi / 4)


def walls_square(first: int, second: int, a: Surface, b: Surface) -> Term:
    """Cameras that face each other share no wall, but most rooms' walls are parallel or at right angles."""
    return lambda poses: np.array(
        [skew(poses[first][:3, :3] @ a.plane.normal, poses[second][:3, :3] @ b.plane.normal) / _SQUARENESS]
    )

"""How well the evidence bears out each keypoint of a fit."""

from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.model import KEYPOINT_COUNT
from ..body.skeleton import KEYPOINTS
from ..body.vectors import at, dot, sub
from ..kernel import kernel
from .evidence import Targets

_DEEP = np.array([name.endswith(("pelvis", "spine", "chest", "hip", "clavicle", "head")) for name in KEYPOINTS])


class Disagreement(NamedTuple):
    """Between the 24 keypoints of a fit and their targets."""

    errors: np.ndarray
    """(24,) expected error in metres: the least, over a keypoint's targets, of sqrt((across² + along² + offset²) / 2),
    with the target's own two errors and its distance. At most 1."""
    mismatches: np.ndarray
    """(24,) how far the furthest target is, in multiples of its error plus MISMATCH_TOLERANCE."""


def point_support(keypoints: np.ndarray, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """(24,) the weight of the depth points (N, 3) over each keypoint."""
    radii = np.where(_DEEP, np.float32(tuning.output.DEEP_SUPPORT_RADIUS), np.float32(tuning.output.SUPPORT_RADIUS))
    return _point_support(keypoints, radii, points, weights)


def disagreement(keypoints: np.ndarray, targets: Targets) -> Disagreement:
    return _disagreement(keypoints, targets, tuning.fitter.MISMATCH_TOLERANCE)


@kernel
def _point_support(keypoints: np.ndarray, radii: np.ndarray, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    xs, ys, zs = points[:, 0].copy(), points[:, 1].copy(), points[:, 2].copy()
    support = np.zeros(KEYPOINT_COUNT, np.float32)
    for keypoint in range(KEYPOINT_COUNT):
        (x, y, z), limit, total = at(keypoints, keypoint), radii[keypoint] ** 2, np.float32(0)
        for index in range(len(xs)):
            dx, dy, dz = xs[index] - x, ys[index] - y, zs[index] - z
            total += weights[index] if dx * dx + dy * dy + dz * dz < limit else np.float32(0)
        support[keypoint] = total
    return support


@kernel
def _disagreement(keypoints: np.ndarray, targets: Targets, tolerance: float) -> Disagreement:
    errors, mismatches = np.full(KEYPOINT_COUNT, 1.0, np.float32), np.zeros(KEYPOINT_COUNT, np.float32)
    for index in range(len(targets.keypoints)):
        keypoint = targets.keypoints[index]
        offset = sub(at(keypoints, keypoint), at(targets.positions, index))
        along_squared = dot(offset, at(targets.rays, index)) ** 2
        across_squared = max(dot(offset, offset) - along_squared, 0.0)
        across, along = targets.errors_across[index], targets.errors_along[index]
        mismatch = np.sqrt(across_squared / (across + tolerance) ** 2 + along_squared / (along + tolerance) ** 2)
        mismatches[keypoint] = max(mismatches[keypoint], mismatch)
        errors[keypoint] = min(errors[keypoint], np.sqrt((across**2 + along**2 + dot(offset, offset)) / 2))
    return Disagreement(errors, mismatches)

"""Fits the poses of a whole stretch at once, so that each is known from its neighbours on both sides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import solveh_banded
from scipy.ndimage import uniform_filter1d

from .. import tuning
from ..body.model import ANGLE_COUNT, FIRST_ANGLE, FIRST_SHAPE, KEYPOINT_COUNT, BodyModel, BodyState, pose_body
from ..body.skeleton import KEYPOINTS
from ..fit.evidence import Evidence
from ..fit.rows import NONE, Rows, jacobian
from .linearization import POSE, damped, linearized, moved, refined_constants

REACH = 2
"""The motion's terms join each pose to this many on either side."""
_HELD = 1e12
"""The precision of a pose that is settled."""
_LEAST_FRAMES = 0.25
_PLACES = 3 * KEYPOINT_COUNT
_FEET = np.array([name.endswith(("ankle", "foot")) for name in KEYPOINTS]).repeat(3)
_ANGLE_DERIVATIVES = np.eye(ANGLE_COUNT, FIRST_SHAPE, FIRST_ANGLE)
_KEYPOINT_ROWS = Rows(
    markers=np.array([(keypoint, NONE) for keypoint in range(KEYPOINT_COUNT) for _ in "xyz"], np.int32),
    directions=np.tile(np.eye(3, dtype=np.float32), (KEYPOINT_COUNT, 1)),
    levers=np.zeros((_PLACES, 3), np.float32),
    residuals=np.zeros(_PLACES, np.float32),
    added=np.array([_PLACES], np.int64),
)


class _Term(NamedTuple):
    """One difference over time of the features: the keypoints' coordinates, then the joint angles."""

    factors: np.ndarray
    """(poses that it joins, differences, 1)"""
    residuals: np.ndarray
    """(differences, features)"""
    weights: np.ndarray


def frame_steps(times: np.ndarray) -> np.ndarray:
    """From each time to the next, in thirtieths of a second; never so short that noise passes for speed."""
    return np.maximum(30 * np.diff(times), _LEAST_FRAMES)


def smoothed(
    model: BodyModel,
    times: np.ndarray,
    states: Sequence[BodyState],
    evidence: Sequence[Evidence | None],
    settled: int,
    smoothing: bool,
) -> list[BodyState]:
    """Improves all `states` but the first `settled`. Where there is no evidence, the motion alone decides.

        E = sum over moments of the live fit's energy
          + sum over keypoints of cauchy(|acceleration| / KEYPOINT_ACCELERATION, MOTION_REACH)
          + sum over angles of the same, for ANGLE_ACCELERATION and for ANGLE_SPEED
          + sum over resting feet and ankles of |velocity / PLANTED_SLIP|² / 2

    Without `smoothing` only the angles' terms stay, as in the live fit. A Gauss-Newton step is one banded Cholesky
    solve, and equals a Rauch-Tung-Striebel pass in which each moment has its own information matrix: what is seen
    well stays where it was measured, and what is hidden follows its neighbours.
    """
    constants, states, count = refined_constants(), list(states), len(states)
    for iteration in tuning.refine.SMOOTH_SCHEDULE:
        blocks, gradient = np.zeros((count, FIRST_SHAPE, REACH + 2, FIRST_SHAPE)), np.zeros((count, FIRST_SHAPE))
        for index, (state, own) in enumerate(zip(states, evidence, strict=True)):
            hessian = np.eye(FIRST_SHAPE) * _HELD * (index < settled)
            if own is not None:
                linear = linearized(model, state, own, constants, iteration)
                derivatives = linear.derivatives[:, POSE].astype(float)  # or rounding could leave no Cholesky factor
                hessian += derivatives.T @ derivatives + linear.priors.hessian[POSE, POSE]
                gradient[index] = linear.residuals @ derivatives + linear.priors.gradient[POSE]
            blocks[index, :, 0] = damped(hessian, constants)
        _add_motion(blocks, gradient, model, states, frame_steps(times), smoothing)
        steps = -solve_blocks(blocks, gradient)
        states[settled:] = [moved(states[index], steps[index], constants) for index in range(settled, count)]
    return states


def solve_blocks(blocks: np.ndarray, right: np.ndarray) -> np.ndarray:
    """x (T, n) with A x = `right`. `blocks[t, :, k]` is the symmetric A's block (t, t + k), and zero for the last k."""
    count, size = right.shape
    rows, width = blocks.reshape(count, size, -1), size * (blocks.shape[2] - 1)
    band = np.stack([rows[:, row, row : row + width] for row in range(size)], axis=1).reshape(count * size, width)
    return solveh_banded(band.T[: count * size], right.ravel(), overwrite_ab=True, lower=True).reshape(count, size)


def _add_motion(
    blocks: np.ndarray,
    gradient: np.ndarray,
    model: BodyModel,
    states: Sequence[BodyState],
    steps: np.ndarray,
    smoothing: bool,
) -> None:
    features, derivatives = map(np.array, zip(*(_features(model, state) for state in states), strict=True))
    pulls, couplings = np.zeros(features.shape), np.zeros((REACH + 1, *features.shape))
    for factors, residuals, weights in _motion_terms(features, steps):
        weights[:, :_PLACES] *= smoothing
        for first, factor in enumerate(factors):
            poses = slice(first, first + len(residuals))
            pulls[poses] += factor * weights * residuals
            couplings[: len(factors) - first, poses] += factor * factors[first:] * weights
    gradient += (pulls[:, None] @ derivatives)[:, 0]
    for apart in range(REACH + 1):
        for index in range(len(states) - apart):
            blocks[index, :, apart] += (derivatives[index].T * couplings[apart, index]) @ derivatives[index + apart]


def _features(model: BodyModel, state: BodyState) -> tuple[np.ndarray, np.ndarray]:
    """(features,) and their derivatives by the pose."""
    body = pose_body(model, state, KEYPOINT_COUNT)
    derivatives = np.vstack([jacobian(model, state, body, _KEYPOINT_ROWS)[:, POSE], _ANGLE_DERIVATIVES])
    return np.concatenate([body.markers.ravel(), state.angles], dtype=float), derivatives


def _motion_terms(features: np.ndarray, steps: np.ndarray) -> Iterator[_Term]:
    tuned, rates = tuning.refine, 1 / steps[:, None]

    def robust(squares: np.ndarray, usual: float) -> np.ndarray:
        return 1 / (usual**2 + squares / tuned.MOTION_REACH**2)

    if len(steps) < 1:
        return
    speeds = np.diff(features, axis=0) * rates
    lasting = _squares(uniform_filter1d(speeds, tuned.PLANTED_OVER, axis=0, mode="nearest"))
    resting = _FEET / (tuned.PLANTED_SLIP * (1 + lasting / tuned.PLANTED_BELOW**2)) ** 2
    weights = np.hstack([resting, robust(speeds[:, _PLACES:] ** 2, tuned.ANGLE_SPEED)])
    yield _Term(np.array([-rates, rates]), speeds, weights)

    per_span = 2 / (steps[:-1] + steps[1:])[:, None]
    accelerations = np.diff(speeds, axis=0) * per_span
    of_places = robust(_squares(accelerations), tuned.KEYPOINT_ACCELERATION)
    weights = np.hstack([of_places, robust(accelerations[:, _PLACES:] ** 2, tuned.ANGLE_ACCELERATION)])
    yield _Term(per_span * [rates[:-1], -rates[:-1] - rates[1:], rates[1:]], accelerations, weights)


def _squares(differences: np.ndarray) -> np.ndarray:
    """Each keypoint's squared length, once for each of its coordinates."""
    return (differences[:, :_PLACES].reshape(-1, KEYPOINT_COUNT, 3) ** 2).sum(2).repeat(3, axis=1)

"""Fits a stretch backwards and forwards, and keeps whichever fit explains each part of it better."""

from collections.abc import Sequence

import numpy as np

from .. import tuning
from ..body.model import KEYPOINT_COUNT, SHAPE_COUNT, BodyModel, BodyState, pose_body
from ..body.prior import load_prior
from ..fit.evidence import History
from ..fit.points import Inliers
from ..fit.solver import Fit, energy_of
from ..people.body_fitter import BodyFitter
from .linearization import refined_constants
from .measured_pose import MeasuredPose
from .own_body import OwnBody

_CERTAIN = np.eye(SHAPE_COUNT, dtype=np.float32) * np.float32(1e6)


class KnownBodyFitter(BodyFitter):
    """Carries on from `start`, whose shape it keeps. Negated times make it run backwards."""

    def __init__(self, model: BodyModel, time: float, start: BodyState) -> None:
        super().__init__()
        self.model, self._time, self._shape = model, time, start.shape
        self.last = Fit(start, pose_body(model, start, KEYPOINT_COUNT), _CERTAIN, Inliers(*np.zeros((2, 0))))

    def _history(self, time: float, keypoints: np.ndarray) -> History:
        history = super()._history(time, keypoints)
        return history._replace(expected=history.expected._replace(shape=self._shape), shape_information=_CERTAIN)


def best_fits(
    body: OwnBody, times: np.ndarray, measured_poses: Sequence[MeasuredPose], before: BodyState | None
) -> list[BodyState]:
    """One for each measured pose. `before` is the settled state just before the first, if there is one.

    A limb that goes into hiding is known to the forward fit, and one that comes out of it to the backward fit; and
    each recovers from a mistake on the other's side of it.
    """
    backward = _followed(body, -times[::-1], measured_poses[::-1], measured_poses[-1].state)[::-1]
    forward = _followed(body, times, measured_poses, before or backward[0])
    candidates, tuned = list(zip(forward, backward, strict=True)), tuning.refine
    constants, (prior, _) = refined_constants(keypoints=tuned.CHOICE_GUESSES, pose=tuned.CHOICE_GUESSES), load_prior()
    energies = np.array(
        [
            [
                energy_of(body.model, prior, state, measured_pose.evidence, constants, tuning.fitter.COMPARE)
                for state in pair
            ]
            for pair, measured_pose in zip(candidates, measured_poses, strict=True)
        ]
    )
    keypoints = np.array([[_keypoints(body, state) for state in pair] for pair in candidates])
    if before is not None:
        energies[0] += _jump_cost(keypoints[0] - _keypoints(body, before))
    frames = np.maximum(30 * np.diff(times), 1)[:, None, None, None, None]
    path = cheapest_path(energies, _jump_cost((keypoints[:-1, :, None] - keypoints[1:, None]) / frames))
    return [pair[choice] for pair, choice in zip(candidates, path, strict=True)]


def cheapest_path(costs: np.ndarray, transitions: np.ndarray) -> list[int]:
    """Viterbi's algorithm, for `costs` (T, choices) and `transitions` (T - 1, from, to)."""
    totals, origins = costs[0], []
    for cost, transition in zip(costs[1:], transitions, strict=True):
        routes = totals[:, None] + transition
        totals = routes.min(0) + cost
        origins.append(routes.argmin(0))
    path = [int(totals.argmin())]
    for origin in reversed(origins):
        path.append(int(origin[path[-1]]))
    return path[::-1]


def _followed(
    body: OwnBody, times: np.ndarray, measured_poses: Sequence[MeasuredPose], start: BodyState
) -> list[BodyState]:
    fitter = KnownBodyFitter(body.model, float(times[0]) - 1 / 30, start._replace(shape=body.shape))
    return [
        fitter.follow(time, measured_pose.measurement).state._replace(shape=body.shape)
        for time, measured_pose in zip(times.tolist(), measured_poses, strict=True)
    ]


def _keypoints(body: OwnBody, state: BodyState) -> np.ndarray:
    return pose_body(body.model, state, KEYPOINT_COUNT).markers


def _jump_cost(moves: np.ndarray) -> np.ndarray:
    """(...) of the keypoints' moves (..., 24, 3) in a frame."""
    return tuning.refine.JUMP_COST * np.log1p((moves**2).sum(-1) / tuning.refine.JUMP_SCALE**2).sum(-1)

"""The live fit's energy around one state, for solvers that join many moments."""

from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.model import (
    FIRST_SHAPE,
    FIRST_TURN,
    PARAMETER_COUNT,
    BodyModel,
    BodyState,
    PosedBody,
    stepped,
)
from ..body.prior import load_prior
from ..fit.constants import Constants
from ..fit.evidence import Evidence
from ..fit.pose_prior import best_component
from ..fit.rows import Rows, jacobian
from ..fit.solver import geometric_terms, prior_terms
from ..fit.system import System
from ..tuning.iteration import Iteration

POSE = slice(FIRST_SHAPE)
"""The parameters of a step that change from moment to moment."""


class Linearization(NamedTuple):
    body: PosedBody
    rows: Rows
    derivatives: np.ndarray
    """(rows, parameters)"""
    priors: System

    @property
    def residuals(self) -> np.ndarray:
        return self.rows.residuals[: len(self.derivatives)]


def linearized(
    model: BodyModel, state: BodyState, evidence: Evidence, constants: Constants, iteration: Iteration
) -> Linearization:
    prior, _ = load_prior()
    _, body, rows, _ = geometric_terms(model, state, evidence, constants, iteration)
    priors = System(np.zeros((PARAMETER_COUNT, PARAMETER_COUNT), np.float32), np.zeros(PARAMETER_COUNT, np.float32))
    prior_terms(priors, prior, best_component(prior, state.angles), state, evidence, constants)
    return Linearization(body, rows, jacobian(model, state, body, rows), priors)


def damped(pose_hessian: np.ndarray, constants: Constants) -> np.ndarray:
    return pose_hessian + constants.damping * np.eye(FIRST_SHAPE)


def moved(state: BodyState, pose_step: np.ndarray, constants: Constants) -> BodyState:
    """With the same shape, and by no more than LONGEST_TURN."""
    step = np.zeros(PARAMETER_COUNT, np.float32)
    step[POSE] = pose_step * min(1, constants.longest_turn / (np.abs(pose_step[FIRST_TURN:]).max() + 1e-9))
    return stepped(state, step)


def refined_constants(keypoints: float = 1.0, pose: float = 1.0, shape: float = 1.0) -> Constants:
    """For a body that is the person's own, with these factors on the weights of three terms."""
    live, tuned = Constants.current(), tuning.refine
    return live._replace(
        free_sigma=tuned.FREE_SIGMA_SHARE * live.free_sigma,
        free_slack=tuned.FREE_TOLERANCE_SHARE * live.free_slack,
        free_margin=tuned.FREE_TOLERANCE_SHARE * live.free_margin,
        keypoint_weight=keypoints * live.keypoint_weight,
        pose_weight=pose * live.pose_weight,
        shape_weight=shape * live.shape_weight,
    )

"""Damped Gauss-Newton over pose and shape."""

from typing import NamedTuple

import numpy as np

from ..body.model import (
    FIRST_SHAPE,
    FIRST_TURN,
    KEYPOINT_COUNT,
    PARAMETER_COUNT,
    BodyModel,
    BodyState,
    PosedBody,
    pose_body,
    stepped,
)
from ..body.prior import PosePrior
from ..kernel import kernel
from ..tuning.iteration import Iteration
from .collision import collision_term
from .constants import Constants
from .evidence import Evidence
from .floor import floor_term
from .free_space import free_space_term
from .keypoints import keypoint_term
from .limits import limit_term
from .motion import motion_term
from .points import Inliers, point_term
from .pose_prior import best_component, pose_prior_term
from .rows import Rows, empty_rows, jacobian, overflowed
from .shape import shape_term
from .system import System, add_spring, solve

_ROWS_A_VIEW = 2048
"""A first guess, which only saves time."""


class Fit(NamedTuple):
    state: BodyState
    body: PosedBody
    """The keypoints alone."""
    shape_information: np.ndarray
    """(shape, shape) the shape's precision with the pose eliminated: what the next frame inherits."""
    inliers: Inliers


@kernel
def geometric_terms(
    model: BodyModel, state: BodyState, evidence: Evidence, constants: Constants, iteration: Iteration
) -> tuple[float, PosedBody, Rows, Inliers]:
    """The terms that add rows. If those do not fit, they are made again with room for all."""
    body = pose_body(model, state, KEYPOINT_COUNT + iteration.samples)
    views, few = evidence.views, KEYPOINT_COUNT + int(constants.coarse_samples)
    coarse = PosedBody(body.bones, body.bind_markers[:few], body.markers[:few], body.normals[:few])
    rows = empty_rows(_ROWS_A_VIEW * (len(views.origins) + 1))
    while True:
        energy, inliers = point_term(rows, model, body, views, constants, iteration.points, iteration.slack)
        energy += free_space_term(rows, coarse, views, constants)
        energy += keypoint_term(rows, body, evidence.targets, constants, iteration.slack)
        energy += collision_term(rows, model, coarse, constants)
        energy += floor_term(rows, coarse, evidence.floor, constants)
        if not overflowed(rows):
            return energy, body, rows, inliers
        rows = empty_rows(rows.added[0])


@kernel
def prior_terms(
    system: System, prior: PosePrior, component: int, state: BodyState, evidence: Evidence, constants: Constants
) -> float:
    """The terms that add to the normal equations themselves, but for the motion."""
    energy = pose_prior_term(system, prior, component, state.angles, constants)
    energy += limit_term(system, prior, state.angles, constants)
    return energy + shape_term(system, state.shape, evidence.history, constants)


@kernel
def energy_of(
    model: BodyModel, prior: PosePrior, state: BodyState, evidence: Evidence, constants: Constants, iteration: Iteration
) -> float:
    """How badly a state explains this frame. Motion is left out, so that a jump to the right pose can win."""
    unused = System(np.zeros((PARAMETER_COUNT, PARAMETER_COUNT), np.float32), np.zeros(PARAMETER_COUNT, np.float32))
    energy = prior_terms(unused, prior, best_component(prior, state.angles), state, evidence, constants)
    geometric, _, _, _ = geometric_terms(model, state, evidence, constants, iteration)
    return energy + geometric


@kernel
def fit(
    model: BodyModel, prior: PosePrior, state: BodyState, evidence: Evidence, constants: Constants, schedule: np.ndarray
) -> Fit:
    """Improve `state` by one step for each iteration of `schedule`, which is `np.array` of some `Iteration`."""
    factor, inliers = np.zeros((0, 0), np.float32), Inliers(np.zeros(0, np.float32), np.zeros(0, np.float32))
    component, met_surface = 0, False
    for index in range(len(schedule)):
        samples, points, slack = schedule[index]
        iteration = Iteration(int(samples), int(points), slack)
        # The pose prior's component is chosen anew only while keypoints alone have moved the body.
        if not met_surface:
            component = best_component(prior, state.angles)
        met_surface = iteration.samples > 0
        _, body, rows, inliers = geometric_terms(model, state, evidence, constants, iteration)
        derivatives = jacobian(model, state, body, rows)
        system = System(np.dot(derivatives.T, derivatives), np.dot(rows.residuals[: len(derivatives)], derivatives))
        prior_terms(system, prior, component, state, evidence, constants)
        motion_term(system, prior, state.angles, evidence.history, constants)
        for parameter in range(FIRST_SHAPE):
            add_spring(system, parameter, 0.0, constants.damping)
        step, factor = solve(system, PARAMETER_COUNT)
        largest_turn = np.abs(step[FIRST_TURN:FIRST_SHAPE]).max()
        state = stepped(state, step * np.float32(min(1, constants.longest_turn / (largest_turn + 1e-9))))
    # The Cholesky factor's last block is that of the Schur complement, which is the shape's own precision.
    corner = np.ascontiguousarray(factor[FIRST_SHAPE:, FIRST_SHAPE:])
    return Fit(state, pose_body(model, state, KEYPOINT_COUNT), np.dot(corner, corner.T), inliers)

"""One body for a person: the model's shape, and a relief on its surface for what that cannot show of their clothes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.model import FIRST_SHAPE, KEYPOINT_COUNT, PARAMETER_COUNT, SHAPE_COUNT, BodyModel, load_body_model
from ..fit.constants import Constants
from ..fit.rows import NONE
from .linearization import POSE, Linearization, damped, linearized, moved, refined_constants
from .measured_pose import MeasuredPose

_BODY = slice(FIRST_SHAPE, None)
_CENTRES = 500
"""Surface samples from which the relief's modes are worked out."""
_SAME_SIDE = 0.7
"""How fast two samples lose their likeness as their normals part."""


class OwnBody(NamedTuple):
    model: BodyModel
    """With the relief."""
    shape: np.ndarray


def own_body(keyframes: Sequence[MeasuredPose]) -> OwnBody:
    """Gauss-Newton over one shape, one relief and each keyframe's pose, which the Schur complement eliminates.

    Without the relief, a fold that is there in every frame would be explained by bones of the wrong length. Each
    keyframe adds the priors of shape and relief anew, as keyframes share their errors.
    """
    tuned, plain = tuning.refine, load_body_model()
    constants = refined_constants(keypoints=tuned.BODY_KEYPOINT_SHARE, shape=tuned.BODY_SHAPE_SHARE)
    modes = np.float32(tuned.RELIEF_DEPTH) * _relief_modes(tuned.RELIEF_COUNT, tuned.RELIEF_WIDTH)
    states, relief = [keyframe.state for keyframe in keyframes], np.zeros(tuned.RELIEF_COUNT, np.float32)
    body = OwnBody(plain, np.median([state.shape for state in states], axis=0))
    for iteration in tuned.BODY_SCHEDULE:
        count = SHAPE_COUNT + len(relief)
        reduced, eliminated = np.zeros((count, count + 1)), []
        for keyframe, state in zip(keyframes, states, strict=True):
            linear = linearized(body.model, state._replace(shape=body.shape), keyframe.evidence, constants, iteration)
            system = _system(linear, modes, relief, constants)
            eliminated.append(np.linalg.solve(damped(system[POSE, POSE], constants), system[POSE, _BODY]))
            reduced += system[_BODY, _BODY] - system[_BODY, POSE] @ eliminated[-1]
        step = (-tuned.BODY_STEP * np.linalg.solve(reduced[:, :-1], reduced[:, -1])).astype(np.float32)
        states = [
            moved(state, -each @ np.append(step, 1), constants) for state, each in zip(states, eliminated, strict=True)
        ]
        relief += step[SHAPE_COUNT:]
        model = plain._replace(marker_mean=plain.marker_mean + (modes @ relief)[:, None] * plain.normals)
        body = OwnBody(model, body.shape + step[:SHAPE_COUNT])
    return body


def _system(linear: Linearization, modes: np.ndarray, relief: np.ndarray, constants: Constants) -> np.ndarray:
    """The Hessian over pose, shape and relief, with the gradient as one more column."""
    count = len(linear.derivatives)
    markers, others = linear.rows.markers[:count].T
    outward = (linear.rows.directions[:count] * linear.body.normals[markers]).sum(1) * (others == NONE)
    columns = np.column_stack([linear.derivatives, outward[:, None] * modes[markers], linear.residuals])
    system = (columns.T @ columns)[:-1].astype(float)
    system[:PARAMETER_COUNT, :PARAMETER_COUNT] += linear.priors.hessian
    system[:PARAMETER_COUNT, -1] += linear.priors.gradient
    system[PARAMETER_COUNT:, PARAMETER_COUNT:] += constants.shape_weight * np.column_stack(
        [np.eye(len(relief)), relief]
    )
    return system


@cache
def _relief_modes(count: int, width: float) -> np.ndarray:
    """(markers, count): the main modes, by Nyström's method, of a Gaussian process of unit variance on the surface."""
    model, centres = load_body_model(), slice(KEYPOINT_COUNT, KEYPOINT_COUNT + _CENTRES)
    places, normals = model.marker_mean.astype(float), model.normals
    squares = sum((along[:, None] - along[centres]) ** 2 for along in places.T)
    covariance = np.exp(-squares / (2 * width**2) + _SAME_SIDE * (normals @ normals[centres].T - 1))
    values, vectors = np.linalg.eigh(covariance[centres])
    return (covariance @ vectors[:, -count:] / np.sqrt(values[-count:])).astype(np.float32)

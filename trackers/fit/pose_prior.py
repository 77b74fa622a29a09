"""Term: the pose is a likely one. A mixture's best component stands for the mixture."""

import numpy as np

from ..body.model import ANGLE_COUNT, FIRST_ANGLE
from ..body.prior import PosePrior
from ..kernel import kernel
from .constants import Constants
from .system import System, add_gaussian


@kernel
def best_component(prior: PosePrior, angles: np.ndarray) -> int:
    costs = prior.offsets.copy()
    for component in range(len(costs)):
        offset = angles - prior.means[component]
        costs[component] += 0.5 * np.dot(offset, np.dot(prior.precisions[component], offset))
    return int(costs.argmin())


@kernel
def pose_prior_term(
    system: System, prior: PosePrior, component: int, angles: np.ndarray, constants: Constants
) -> float:
    """E = POSE_WEIGHT * (d' P d / 2 + offset), with the precision P (angles, angles) and the offset of `component`.

    d (angles,) is `angles` less that component's mean, in radians.
    """
    offset = angles[:ANGLE_COUNT] - prior.means[component]
    energy = add_gaussian(system, FIRST_ANGLE, prior.precisions[component], offset, constants.pose_weight)
    return energy + constants.pose_weight * prior.offsets[component]

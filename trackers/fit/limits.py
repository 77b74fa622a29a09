"""Term: joint angles stay within their limits."""

import numpy as np

from ..body.model import ANGLE_COUNT, FIRST_ANGLE
from ..body.prior import PosePrior
from ..kernel import kernel
from .constants import Constants
from .system import System, add_spring


@kernel
def limit_term(system: System, prior: PosePrior, angles: np.ndarray, constants: Constants) -> float:
    """E = sum over `angles` (angles,) of (excess / LIMIT_SIGMA)² / 2.

    excess = angle - clip(angle, prior.lowest, prior.highest), in radians.
    """
    energy = 0.0
    for index in range(ANGLE_COUNT):
        excess = angles[index] - min(max(angles[index], prior.lowest[index]), prior.highest[index])
        if excess != 0:
            energy += add_spring(system, FIRST_ANGLE + index, excess, constants.limit_sigma**-2)
    return energy

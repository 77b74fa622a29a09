"""Term: joint angles carry on as they were moving."""

import numpy as np

from ..body.model import FIRST_ANGLE
from ..body.prior import PosePrior
from ..kernel import kernel
from .constants import Constants
from .evidence import History
from .system import System, add_gaussian


@kernel
def motion_term(system: System, prior: PosePrior, angles: np.ndarray, history: History, constants: Constants) -> float:
    """E = MOTION_WEIGHT * history.trust * d' P d / 2.

    d (angles,) is `angles` less the predicted ones, in radians, and P is `prior.motion_precision`.
    """
    offset = angles - history.expected.angles
    return add_gaussian(system, FIRST_ANGLE, prior.motion_precision, offset, constants.motion_weight * history.trust)

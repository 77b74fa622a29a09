"""Term: the shape is a likely one, and agrees with what earlier frames showed."""

import numpy as np

from ..body.model import FIRST_SHAPE, SHAPE_COUNT
from ..kernel import kernel
from .constants import Constants
from .evidence import History
from .system import System, add_gaussian, add_spring


@kernel
def shape_term(system: System, shape: np.ndarray, history: History, constants: Constants) -> float:
    """E = d' P d / 2 + SHAPE_WEIGHT * |shape|² / 2.

    d (shape,) is `shape` less the shape so far, in the population's standard deviations, and P is
    `history.shape_information`.
    """
    energy = add_gaussian(system, FIRST_SHAPE, history.shape_information, shape - history.expected.shape, 1.0)
    for index in range(SHAPE_COUNT):
        energy += add_spring(system, FIRST_SHAPE + index, shape[index], constants.shape_weight)
    return energy

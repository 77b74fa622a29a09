"""A body's lengths and angles for its message: the formulas of `anatomy.py`, compiled."""

import inspect

import numpy as np
from numba.extending import register_jitable

from ...drivers.kernel_cache import cached_njit
from ...protocol import anatomy
from ...protocol.anatomy import ANGLES, LENGTHS, angles_in_radians, lengths_in_metres
from ...protocol.joints import JOINTS

for _, _function in inspect.getmembers(anatomy, inspect.isfunction):
    register_jitable(_function)


def compiled_measures(positions: np.ndarray, rotations: np.ndarray) -> tuple[dict[str, float], dict[str, float]]:
    """As `message.plain_measures`, in a quarter of the time."""
    values = _compiled(positions, rotations).tolist()
    return dict(zip(LENGTHS, values, strict=False)), dict(zip(ANGLES, values[len(LENGTHS) :], strict=True))


def warm_up() -> None:
    """So that no frame waits for the compiler."""
    compiled_measures(np.zeros((len(JOINTS), 3)), np.zeros((len(JOINTS), 4)))


def _rounded_measures(positions: np.ndarray, rotations: np.ndarray) -> np.ndarray:
    lengths, angles = lengths_in_metres(positions), angles_in_radians(positions, rotations)
    values = np.empty(len(lengths) + len(angles))
    for index, metres in enumerate(lengths):
        values[index] = np.rint(metres * 1e4) / 1e4
    for index, radians in enumerate(angles):
        values[len(lengths) + index] = np.rint(np.degrees(radians) * 100) / 100 + 0.0  # No negative zero.
    return values


_compiled = cached_njit(_rounded_measures)

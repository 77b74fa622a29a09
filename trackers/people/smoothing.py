"""Removes jitter at rest without lagging in motion."""

from typing import NamedTuple

import numpy as np

from .. import tuning
from ..kernel import kernel

_VALUE, _RATE, _TREND, _RAW, _RAW_RATE = range(5)
"""A filter's state is (5, joints, components), with these along its first axis."""


class _Constants(NamedTuple):
    """See `tuning/output.py`."""

    resting_time: float
    trend_time: float
    half_gain_trend: float
    half_gain_speed: float
    lever: float


class Smoother:
    """An alpha-beta filter for each joint, which follows steady motion with no lag at all. Over dt seconds:

        miss = measured - (value + dt * rate)
        value += dt * rate + gain * miss
        rate += gain² / (2 - gain) * miss / dt / 2
        gain = resting + (1 - resting) * unrest² / (1 + unrest²),  resting = 1 - exp(-dt / RESTING_TIME)
        unrest = |trend / HALF_GAIN_TREND|² + |velocity / HALF_GAIN_SPEED|²

    Trend and velocity are running means, over TREND_TIME, of the miss and of the measured speed. So the gain is low
    while a joint only scatters about the prediction, and rises to 1 as soon as it moves fast or strays to one side.
    A quaternion's change counts as the metres that a point at LEVER moves.
    """

    def __init__(self) -> None:
        self._time: float | None = None
        self._positions = self._rotations = np.zeros((5, 0, 3), np.float32)

    @property
    def velocities(self) -> np.ndarray:
        """(J, 3) metres a second."""
        return self._positions[_RAW_RATE]

    def update(self, time: float, positions: np.ndarray, rotations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Positions (J, 3) and quaternions (J, 4)."""
        if self._time is None or not 0 < time - self._time < 1:
            self._positions, self._rotations = _at_rest(positions), _at_rest(rotations)
        seconds = max(time - (time if self._time is None else self._time), 1e-3)
        self._time = time
        tuned = tuning.output
        constants = _Constants(
            tuned.RESTING_TIME, tuned.TREND_TIME, tuned.HALF_GAIN_TREND, tuned.HALF_GAIN_SPEED, tuned.LEVER
        )
        return (
            _filter(self._positions, positions, seconds, 1.0, constants),
            _filter_turns(self._rotations, rotations, seconds, constants),
        )


def _at_rest(values: np.ndarray) -> np.ndarray:
    state = np.zeros((5, *values.shape), np.float32)
    state[_VALUE] = state[_RAW] = values
    return state


@kernel
def _filter(
    state: np.ndarray, values: np.ndarray, seconds: float, metres_a_unit: float, constants: _Constants
) -> np.ndarray:
    resting, steer = 1 - np.exp(-seconds / constants.resting_time), 1 - np.exp(-seconds / constants.trend_time)
    for joint in range(values.shape[0]):
        unrest = 0.0
        for k in range(values.shape[1]):
            own = state[:, joint, k]
            own[_VALUE] += seconds * own[_RATE]
            own[_TREND] += steer * (values[joint, k] - own[_VALUE] - own[_TREND])
            own[_RAW_RATE] += steer * ((values[joint, k] - own[_RAW]) / seconds - own[_RAW_RATE])
            own[_RAW] = values[joint, k]
            trend, speed = own[_TREND] / constants.half_gain_trend, own[_RAW_RATE] / constants.half_gain_speed
            unrest += (trend**2 + speed**2) * metres_a_unit**2
        gain = resting + (1 - resting) * unrest**2 / (1 + unrest**2)
        for k in range(values.shape[1]):
            miss = values[joint, k] - state[_VALUE, joint, k]
            state[_VALUE, joint, k] += gain * miss
            state[_RATE, joint, k] += 0.5 * gain * gain / (2 - gain) * miss / seconds
    return state[_VALUE].copy()


@kernel
def _filter_turns(state: np.ndarray, rotations: np.ndarray, seconds: float, constants: _Constants) -> np.ndarray:
    alike = rotations.copy()  # of q and -q, the one that is nearer to the last
    for joint in range(len(alike)):
        if (alike[joint] * state[_RAW, joint]).sum() < 0:
            alike[joint] *= -1
    smooth = _filter(state, alike, seconds, 2 * constants.lever, constants)
    for joint in range(len(smooth)):
        smooth[joint] /= np.sqrt((smooth[joint] * smooth[joint]).sum())
    return smooth

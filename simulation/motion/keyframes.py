"""Named channels of keyframes."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import PchipInterpolator

_TICK = 1e-4


class Keyframes:
    """Curves are monotone between keys, so they flow through a run of keys and hold exactly between equal ones."""

    def __init__(self, **initial: ArrayLike) -> None:
        self._keys = {name: [(-1.0, np.array(value, float))] for name, value in initial.items()}

    def last(self, channel: str) -> np.ndarray:
        return self._keys[channel][-1][1]

    def key(self, time: float, **values: ArrayLike) -> None:
        """Pass through these values at `time`, in place of whatever was planned from then on."""
        for channel, value in values.items():
            keys = self._keys[channel]
            while keys[-1][0] > time - _TICK:
                keys.pop()
            keys.append((time, np.array(value, float)))

    def ease(self, start: float, end: float, **values: ArrayLike) -> None:
        """Rest until `start`, unless still under way, and arrive at these values at `end`."""
        self.key(start, **{channel: self.last(channel) for channel in values if self._keys[channel][-1][0] < start})
        self.key(end, **values)

    def sample(self, times: np.ndarray) -> dict[str, np.ndarray]:
        curves = {}
        for channel, keys in self._keys.items():
            held = (max(keys[-1][0], times[-1]) + 1, keys[-1][1])
            when, values = zip(*keys, held, strict=True)
            curves[channel] = PchipInterpolator(when, values)(times)
        return curves

"""The moments that wait for a calibration which may be slower than its cameras."""

import math
from collections import deque

from ...drivers.frame import Frame

LEAST_STEP = 0.055
"""Seconds between two moments that are kept: every other one at 30 Hz."""
MOST_FRAMES = 64


class Backlog:
    """Once full, it takes nothing until it is empty. Skipping evenly would leave gaps too long to interpolate across.

    One thread may `add` while another takes.
    """

    def __init__(self, cameras: int) -> None:
        self.offered = 0
        self._moments: deque[list[Frame]] = deque()
        self._most = max(8, MOST_FRAMES // cameras)
        self._full = False
        self._last = -math.inf

    def add(self, moment: list[Frame]) -> None:
        self.offered += 1
        self._full = len(self._moments) >= (1 if self._full else self._most)
        if not self._full and moment[0].elapsed - self._last >= LEAST_STEP:
            self._last = moment[0].elapsed
            self._moments.append(moment)

    def take(self) -> list[Frame] | None:
        return self._moments.popleft() if self._moments else None

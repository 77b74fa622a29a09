"""Who is nearest the camera, without flapping between two people who are about as near."""

import math
from collections.abc import Mapping

MARGIN = 0.25
"""Metres by which someone must be nearer to take over,"""
PATIENCE = 0.5
"""and for how many seconds."""


class Nearest:
    def __init__(self) -> None:
        self._chosen: int | None = None
        self._unrivalled = -math.inf

    def update(self, time: float, distances: Mapping[int, float]) -> int | None:
        """`distances` are by id. When the chosen one leaves, the next takes over at once."""
        best = min(distances, key=distances.__getitem__, default=None)
        if best is None or self._chosen is None or self._chosen not in distances:
            self._chosen, self._unrivalled = best, time
        elif distances[best] > distances[self._chosen] - MARGIN:
            self._unrivalled = time
        elif abs(time - self._unrivalled) >= PATIENCE:
            self._chosen, self._unrivalled = best, time
        return self._chosen

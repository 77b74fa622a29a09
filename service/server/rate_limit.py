"""A limit on a rate."""

import math


class RateLimit:
    """Holds the average to `per_second`. Half a period of slack keeps jitter from costing a frame."""

    def __init__(self, per_second: float | None) -> None:
        self._period = 1 / per_second if per_second else 0.0
        self._due = -math.inf

    def allows(self, now: float) -> bool:
        """Whether something may go at this time. If so, it counts as gone."""
        if now < self._due:
            return False
        self._due = max(self._due, now - self._period / 2) + self._period if self._period else -math.inf
        return True

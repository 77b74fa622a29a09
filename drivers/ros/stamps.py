"""When a topic's images were taken: by their headers, since the time of arrival holds the transport's delay."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median_low
from typing import Any

from ..clock import USUAL_STEP
from ..frame_times import MAX_PAUSE, MIN_STEP, UNIX_TIMES, exposures_in
from ..losses import warn_once
from .messages import stamp_of

SAMPLED_STAMPS = 30
MAX_REORDER = 1.0
"""Seconds. A stamp that is older than the last by more is from a clock that was set back."""


def are_stamped(stamps: Sequence[int]) -> bool:
    """Scripts leave them 0, or set whole seconds only. A relay may repeat each message."""
    return len(set(stamps)) * 3 > len(stamps) if len(stamps) > 2 else any(stamps)


class StampClock:
    def __init__(self, first: Iterable[tuple[int, Any]], where: str) -> None:
        """`first` has the first messages, each after its time of arrival in nanoseconds."""
        arrivals, stamps = zip(*((arrival, stamp_of(message)) for arrival, message in first), strict=True)
        self._where = where
        self.by_stamp = are_stamped(stamps)
        if not self.by_stamp:
            warn_once(f"{where} has no times in its headers, so the times at which it was recorded are taken")
        steps = [(b - a) / 1e9 for a, b in pairwise(stamps if self.by_stamp else arrivals) if b > a]
        self.step = max(median_low(steps), MIN_STEP) if steps else USUAL_STEP
        """The usual seconds between two frames."""
        self._last: int | None = None
        self._index = self._nanoseconds = 0
        self._started: float | None = None

    @property
    def elapsed(self) -> float:
        return self._nanoseconds / 1e9

    def place(self, arrival: int, message: Any) -> tuple[int, float, float | None] | None:
        """A frame's `index`, `elapsed` and `time`; None for a repeat. Raises `ValueError` if it came too late."""
        stamp = stamp_of(message) if self.by_stamp else arrival
        if self._last is None:
            unix = (each / 1e9 for each in (stamp, arrival) if UNIX_TIMES[0] < each / 1e9 < UNIX_TIMES[1])
            self._started = next(unix, None)
        else:
            if not (step := stamp - self._last):
                warn_once(f"{self._where} repeats times; of the images of one time, only the first is used")
                return None
            if -MAX_REORDER <= step / 1e9 < 0:
                raise ValueError("an image is older than the one before it")
            if not 0 < step / 1e9 <= MAX_PAUSE:
                warn_once(f"{self._where}: its clock jumps at {self.elapsed:.2f} s; the frames go on without a pause")
                step = round(self.step * 1e9)
            self._nanoseconds += step
            self._index += exposures_in(step / 1e9, self.step)
        self._last = stamp
        return self._index, self.elapsed, self._started and self._started + self.elapsed

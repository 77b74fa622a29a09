"""Finds the colour image that was taken with each depth image."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..losses import Losses
from ..pairing import MAX_OFFSET
from ..ros.images import color_of
from ..ros.messages import stamp_of
from ..ros.stamps import MAX_REORDER, SAMPLED_STAMPS, StampClock, are_stamped
from ..ros.topics import ImageTopic
from .bag import Bag, Logged


@dataclass
class _Color:
    seconds: float
    message: Any
    offset: float
    """How near a depth image must be to have it: nearer than one that had it already."""


class ColorFinder:
    """Reads the topic on its own, so it does not matter how far from its depth an image lies in the file."""

    def __init__(self, bag: Bag, topic: ImageTopic, clock: StampClock, losses: Losses) -> None:
        self._topic, self._clock, self._losses = topic, clock, losses
        stamps = [stamp_of(each.message) for each in bag.first(topic.name, SAMPLED_STAMPS)]
        self._by_stamp = clock.by_stamp and are_stamped(stamps)
        self._unread = self._read(bag)
        self._around: deque[_Color] = deque(maxlen=2)
        """The last before the depth image, and the first after it."""
        self._last_depth = -np.inf

    def taken_with(self, depth: Logged) -> np.ndarray | None:
        seconds = self._seconds(depth)
        if seconds < self._last_depth - MAX_REORDER:  # The clock was set back, so the colour's must be as well.
            while not self._went_back() and self._advance():
                pass
            if self._went_back():
                self._around.popleft()
        self._last_depth = seconds
        while (not self._around or self._around[-1].seconds < seconds) and self._advance():
            pass
        nearest = min(self._around, key=lambda color: abs(color.seconds - seconds), default=None)
        if not nearest or abs(nearest.seconds - seconds) > nearest.offset:
            return None
        nearest.offset = abs(nearest.seconds - seconds)
        try:
            return self._topic.checked(color_of(nearest.message))
        except ValueError as error:
            self._losses.add(f"colour at {self._clock.elapsed:.2f} s: {error}")
            return None

    def _went_back(self) -> bool:
        return len(self._around) == 2 and self._around[1].seconds < self._around[0].seconds - MAX_REORDER

    def _advance(self) -> bool:
        if color := next(self._unread, None):
            self._around.append(color)
        return color is not None

    def _read(self, bag: Bag) -> Iterator[_Color]:
        for logged in bag.messages(self._topic.name):
            if logged:
                yield _Color(self._seconds(logged), logged.message, MAX_OFFSET * self._clock.step)
            else:
                self._losses.add(f"colour after {self._clock.elapsed:.2f} s: damaged")

    def _seconds(self, logged: Logged) -> float:
        return (stamp_of(logged.message) if self._by_stamp else logged.time) / 1e9

"""Cuts a movement into strokes, each one way along one axis, at any frame rate."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from .sample import PELVIS, Arm, Sample

STEP = 0.02
"""Less than this is noise."""
PAUSE = 0.095
"""Seconds without a step, after which a stroke is over. Just under one frame at 10 fps."""
LONGEST = 2.0
"""Seconds."""


class Stroke(NamedTuple):
    samples: list[Sample]
    """At least two."""
    values: list[float]

    @property
    def change(self) -> float:
        return self.values[-1] - self.values[0]

    @property
    def seconds(self) -> float:
        return self.samples[-1].time - self.samples[0].time

    @property
    def speed(self) -> float:
        return abs(self.change) / self.seconds

    @property
    def travel(self) -> float:
        """The pelvis's speed meanwhile."""
        first, last = self.samples[0], self.samples[-1]
        return last.scale * math.dist(first.joints[PELVIS], last.joints[PELVIS]) / self.seconds

    @property
    def turn(self) -> float:
        """Degrees by which the trunk has turned or bent meanwhile, roughly."""
        first, last = self.samples[0], self.samples[-1]
        return math.degrees(max(math.dist(first.left, last.left), math.dist(first.up, last.up)))

    def arm(self, side: int) -> list[Arm]:
        return [sample.arms[side] for sample in self.samples]

    def seen(self, side: int) -> bool:
        """A guessed hand can go anywhere."""
        return 2 * sum(arm.seen for arm in self.arm(side)) >= len(self.samples)

    def last(self, length: float) -> "Stroke":
        """The shortest end of it that is at least this long; else all."""
        far = [index for index, value in enumerate(self.values[:-1]) if abs(self.values[-1] - value) >= length]
        start = far[-1] if far else 0
        return Stroke(self.samples[start:], self.values[start:])

    def where(self, holds: Callable[[Sample], bool]) -> "Stroke | None":
        """Its longest part throughout which something holds."""
        groups = groupby(range(len(self.samples)), lambda index: holds(self.samples[index]))
        run = max((list(indices) for held, indices in groups if held), key=len, default=[])
        part = slice(run[0], run[-1] + 1) if len(run) > 1 else None
        return part and Stroke(self.samples[part], self.values[part])


class Strokes:
    def __init__(self) -> None:
        self._samples: list[Sample] = []
        self._values: list[float] = []
        self._direction = 0

    def update(self, sample: Sample, value: float) -> Stroke | None:
        """The stroke that has just ended, by turning back or by coming to rest."""
        samples, values = self._samples, self._values
        if not samples:
            self._samples, self._values = [sample], [value]
        elif abs(step := value - values[-1]) > STEP:
            direction = 1 if step > 0 else -1
            if direction != -self._direction and sample.time - samples[0].time < LONGEST:
                self._direction = direction
                samples.append(sample)
                values.append(value)
                return None
            self._samples, self._values, self._direction = [samples[-1], sample], [values[-1], value], direction
            return Stroke(samples, values)
        elif sample.time - samples[-1].time >= PAUSE:
            self._samples, self._values, self._direction = [sample], [value], 0
            return Stroke(samples, values) if len(samples) > 1 else None
        return None


def spread(values: Iterable[float]) -> float:
    listed = list(values)
    return max(listed) - min(listed)

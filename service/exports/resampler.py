"""Even frames from uneven ones, for the formats that have a single rate."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .tracks import Person, Poses

MAX_FPS = 240
BRIDGED_SECONDS = 0.25
"""An absence up to this long is interpolated. A longer one is a gap."""
_SAME_TIME = 0.001
"""Seconds. Files round their times, and a frame this near to a tick is used as it is."""


class Resampler(NamedTuple):
    """Tick n is at n / fps seconds after the recording's first frame."""

    fps: float
    longest_step: float
    """Seconds between two poses of a person that still count as one movement."""

    @classmethod
    def of(cls, times: np.ndarray, fps: float | None) -> "Resampler":
        recorded = _recorded_fps(times)
        return cls(fps or recorded, max(BRIDGED_SECONDS, 1.5 / recorded))

    def ticks(self, people: Sequence[Person]) -> range:
        """From the first appearance of any of them to the last."""
        first = math.ceil((min(person.times[0] for person in people) - _SAME_TIME) * self.fps)
        last = math.floor((max(person.times[-1] for person in people) + _SAME_TIME) * self.fps)
        return range(min(first, last), last + 1)

    def sample(self, person: Person, ticks: np.ndarray) -> tuple[Poses, np.ndarray]:
        """The poses at these ticks, and at which the person is there. In a gap the pose is the last one seen."""
        before, after, share, present = self._neighbours(person, ticks)
        share = share[:, None, None]
        positions, rotations = person.poses(before)
        if share.any():
            later = person.poses(after)
            positions += share * (later.positions - positions)
            short_way = np.copysign(1.0, (rotations * later.rotations).sum(-1, keepdims=True))
            rotations += share * (short_way * later.rotations - rotations)
            rotations /= np.linalg.norm(rotations, axis=-1, keepdims=True)
        return Poses(positions, rotations), present

    def tracked(self, person: Person, ticks: np.ndarray) -> np.ndarray:
        """(ticks, 23) which of the sampled joints come from tracked ones alone."""
        before, after, share, _ = self._neighbours(person, ticks)
        return person.tracked(before) & person.tracked(np.where(share > 0, after, before))

    def _neighbours(self, person: Person, ticks: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """The poses before and after each tick, the later one's share in it, and whether the person is there."""
        times, wanted = person.times, ticks / self.fps
        before = np.maximum(np.searchsorted(times, wanted + _SAME_TIME, side="right") - 1, 0)
        after = np.minimum(before + 1, len(times) - 1)
        past, step = wanted - times[before], times[after] - times[before]
        between = (past > _SAME_TIME) & (step > 0) & (step <= self.longest_step)
        share = np.divide(past, step, out=np.zeros_like(past), where=between)
        return before, after, share, between | (abs(past) <= 0.5 / self.fps)


def _recorded_fps(times: np.ndarray) -> float:
    """The usual rate, undisturbed by dropped frames and pauses; a whole number if it is within 2% of one."""
    steps = np.diff(times)
    steps = steps[steps > 0]
    if not len(steps):
        return 30.0
    usual = np.quantile(steps, 0.5, method="lower")
    fps = min(1 / steps[steps < 1.5 * usual].mean(), MAX_FPS)
    return float(round(fps) if abs(round(fps) - fps) < 0.02 * fps else f"{fps:.4g}")

"""A wave: a lifted hand that goes from side to side."""

import math

from .sample import HANDS, HEAD, Sample
from .strokes import Stroke, spread

STROKES, SHORTEST, LONGEST_SECONDS = 3, 0.05, 0.8
LOWEST, ABOVE_ELBOW = -0.12, 0.08
"""The hand's least height from the shoulders, and from the elbow."""
STEEPEST, DEEPEST = 1.0, 2.0
"""Rise, and advance, over length."""
CLEAR_OF_HEAD, CLEAR_OF_HAND = 0.24, 0.28
"""Nearer, the hand is busy with the hair or face, or is clapping."""
MOST_TURN = 25
LONGEST_REST = 0.35
"""Seconds between two strokes."""


class Wave:
    """Of one hand. It holds from the third stroke until the hand rests or sinks."""

    def __init__(self, side: int) -> None:
        self._side = side
        self.strokes = 0
        self._last_end, self._last_change = -math.inf, 0.0

    def add(self, sideways: Stroke) -> None:
        if abs(sideways.change) < SHORTEST:
            return
        stroke = sideways.where(self._lifted)
        if stroke is None or not self._is_waving(stroke):
            self.strokes = 0
            return
        follows = stroke.change * self._last_change < 0 and stroke.samples[0].time - self._last_end < LONGEST_REST
        self.strokes = self.strokes + 1 if follows else 1
        self._last_end, self._last_change = stroke.samples[-1].time, stroke.change

    def holds(self, sample: Sample) -> bool:
        if self.strokes and (not self._lifted(sample) or sample.time - self._last_end > LONGEST_SECONDS):
            self.strokes = 0
        return self.strokes >= STROKES

    def _lifted(self, sample: Sample) -> bool:
        arm = sample.arms[self._side]
        return arm.up > LOWEST and arm.above_elbow > ABOVE_ELBOW

    def _is_waving(self, stroke: Stroke) -> bool:
        own, length = stroke.arm(self._side), abs(stroke.change)
        return (
            length >= SHORTEST
            and stroke.seconds <= LONGEST_SECONDS
            and spread(arm.up for arm in own) < STEEPEST * length
            and spread(arm.forward for arm in own) < DEEPEST * length
            and max(sample.distance(HANDS[self._side], HEAD) for sample in stroke.samples) > CLEAR_OF_HEAD
            and min(sample.distance(*HANDS) for sample in stroke.samples) > CLEAR_OF_HAND
            and stroke.turn < MOST_TURN
            and stroke.seen(self._side)
        )

"""A swipe: one long, level stroke of one hand across the front of the body."""

import math
from statistics import fmean

from ...protocol.messages import Gesture
from .sample import Sample
from .strokes import Stroke, spread

LOWEST, HIGHEST, NEAREST = -0.33, 0.32, 0.2
"""The hand's height from the shoulders, and its distance before them."""
SHORTEST, SLOWEST = 0.33, 0.6
UPRIGHT_FOREARM, SHORTEST_UPRIGHT = 0.19, 0.52
"""With the hand this far above the elbow a stroke may be the first of a wave, unless it is longer than those are."""
STEEPEST = 0.6
"""Rise over length, in the stroke's last SHORTEST: a swipe may start from below."""
MOST_TRAVEL, MOST_TURN = 0.45, 35
RETURN_SECONDS = 0.7
"""A stroke back that starts this soon only brings the hand back."""


class Swipes:
    """Of one hand."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._last_end, self._last_leftward = -math.inf, False

    def judge(self, sideways: Stroke) -> Gesture | None:
        stroke = sideways.where(self._in_front) if abs(sideways.change) >= SHORTEST else None
        if stroke is None or not self._is_swipe(stroke):
            return None
        leftward = stroke.change > 0
        if leftward != self._last_leftward and stroke.samples[0].time - self._last_end < RETURN_SECONDS:
            return None
        self._last_end, self._last_leftward = stroke.samples[-1].time, leftward
        return "swipe_left" if leftward else "swipe_right"

    def _in_front(self, sample: Sample) -> bool:
        arm = sample.arms[self._side]
        return arm.up > LOWEST and arm.forward > NEAREST

    def _is_swipe(self, stroke: Stroke) -> bool:
        own, other, length = stroke.arm(self._side), stroke.arm(1 - self._side), abs(stroke.change)
        end = stroke.last(SHORTEST)
        upright = fmean(arm.above_elbow for arm in own) > UPRIGHT_FOREARM
        return (
            length >= (SHORTEST_UPRIGHT if upright else SHORTEST)
            and stroke.speed >= SLOWEST
            and max(arm.up for arm in own) < HIGHEST
            and spread(arm.up for arm in end.arm(self._side)) < STEEPEST * abs(end.change)
            and (max(arm.up for arm in other) < LOWEST or math.dist(other[0][:3], other[-1][:3]) < length / 3)
            and stroke.travel < MOST_TRAVEL
            and stroke.turn < MOST_TURN
            and stroke.seen(self._side)
        )

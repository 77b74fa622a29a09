"""A clap: the hands close briskly before the body, and meet without crossing."""

import math

from .sample import HANDS, SIDES, Sample
from .strokes import Stroke

SHORTEST, SLOWEST = 0.12, 0.8
APPROACH = 0.15
"""The last part of the stroke, which is judged: before it, the hands may still be rising."""
MEETING, CROSSING = 0.14, -0.08
"""Between the hands' centres."""
LOWEST, HIGHEST, NEAREST = -0.42, 0.3, 0.18
"""The hands' height from the shoulders, and their distance before them."""
MOST_DRIFT = 0.8
"""How far both hands move together, over how far they close."""
MOST_TRAVEL, MOST_TURN = 1.0, 15


def hand_gap(sample: Sample) -> float:
    """Negative while the hands are crossed."""
    left, right = sample.arms
    return left.left - right.left


def is_clap(gap: Stroke) -> bool:
    """Judges a stroke of `hand_gap`."""
    end = gap.samples[-1]
    if gap.change > -SHORTEST or gap.values[-1] < CROSSING or end.distance(*HANDS) > MEETING:
        return False
    approach = gap.last(APPROACH)
    return (
        all(LOWEST < arm.up < HIGHEST and arm.forward > NEAREST for arm in end.arms)
        and approach.speed >= SLOWEST
        and math.dist(_between_hands(approach.samples[0]), _between_hands(end)) < MOST_DRIFT * -approach.change
        and gap.travel < MOST_TRAVEL
        and gap.turn < MOST_TURN
        and all(map(gap.seen, SIDES))
    )


def _between_hands(sample: Sample) -> tuple[float, float]:
    left, right = sample.arms
    return (left.up + right.up) / 2, (left.forward + right.forward) / 2

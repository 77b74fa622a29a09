"""A push: bent arms straighten forward at the height of the chest. Both, or one while the other hangs."""

from .sample import HANDS, SHOULDERS, Arm, Sample
from .strokes import Stroke, spread

LEAST_EXTENSION, LEAST_ADVANCE, SLOWEST = 0.14, 0.22, 0.35
LOWEST, HIGHEST, WIDEST, NEAREST = -0.22, 0.33, 0.42, 0.42
"""Where the hand ends, from between the shoulders."""
LOWEST_START = -0.33
MOST_STRAY = 0.5
"""How far the hand sinks, or moves away from the middle, over how far it advances."""
MOST_TRAVEL, MOST_TURN = 0.5, 25
ALONE_FASTEST, ALONE_STEEPEST, ALONE_MOST_TURN = 1.5, 0.5, 15
"""One arm does much else that is like a push: it punches, throws, and reaches up from below."""
HANGING = -0.38


def extension(sample: Sample, side: int) -> float:
    return sample.distance(SHOULDERS[side], HANDS[side])


def is_push(stroke: Stroke, side: int) -> bool:
    """Judges a stroke of that side's `extension`."""
    if stroke.change < LEAST_EXTENSION:
        return False
    own, other = stroke.arm(side), stroke.arm(1 - side)
    if not (_advances(own) and stroke.seen(side)):
        return False
    if stroke.speed < SLOWEST or stroke.travel > MOST_TRAVEL or stroke.turn > MOST_TURN:
        return False
    if _advances(other):
        return True
    advance = own[-1].forward - own[0].forward
    return (
        max(arm.up for arm in other) < HANGING
        and stroke.speed < ALONE_FASTEST
        and max(spread(arm.up for arm in own), spread(arm.left for arm in own)) < ALONE_STEEPEST * advance
        and stroke.turn < ALONE_MOST_TURN
    )


def _advances(path: list[Arm]) -> bool:
    start, end = path[0], path[-1]
    return (
        end.forward > max(NEAREST, start.forward + LEAST_ADVANCE)
        and LOWEST < end.up < HIGHEST
        and abs(end.left) < WIDEST
        and max(abs(end.left) - abs(start.left), start.up - end.up) < MOST_STRAY * (end.forward - start.forward)
        and start.up > LOWEST_START
    )

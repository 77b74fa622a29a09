"""A raised hand: held above the head, not swung through there or laid on it."""

from .sample import HANDS, HEAD, PELVIS, SHOULDERS, Sample
from .steady import Steady

RAISED, LOWERED = 0.05, -0.06
"""The hand's height above the head's centre."""
CLEAR_OF_HEAD, CLEAR_OF_SHOULDER = 0.24, 0.38
"""A hand that is nearer is on its way to the hair."""
HAND_WITHIN, HAND_SECONDS = 0.1, 0.15
PELVIS_WITHIN, PELVIS_SECONDS = 0.07, 0.45
"""Their heights must stay within so much for so long. The pelvis bounces in jumping jacks."""
LEAST_UPRIGHT = 0.8
"""The cosine of the trunk's angle from the vertical."""


class RaisedHands:
    def __init__(self) -> None:
        self.raised = [False, False]
        """Left, right."""
        self._pelvis, self._hands = Steady(PELVIS_WITHIN), [Steady(HAND_WITHIN) for _ in HANDS]

    def update(self, sample: Sample) -> None:
        bouncing, head = self._pelvis.seconds(sample, PELVIS) < PELVIS_SECONDS, sample.height(HEAD)
        for side, (hand, steady) in enumerate(zip(HANDS, self._hands, strict=True)):
            raised, above = self.raised[side], sample.height(hand) - head
            up = above > LOWERED if raised else above > RAISED and _is_clear(sample, side)
            if not up or sample.up[1] < LEAST_UPRIGHT:
                self.raised[side] = False
                steady.reset()
            elif not raised:
                held = steady.seconds(sample, hand) >= HAND_SECONDS
                self.raised[side] = held and sample.arms[side].seen and not bouncing


def _is_clear(sample: Sample, side: int) -> bool:
    hand = HANDS[side]
    return sample.distance(hand, HEAD) > CLEAR_OF_HEAD and sample.distance(hand, SHOULDERS[side]) > CLEAR_OF_SHOULDER

"""A jump: both feet leave the ground together, and the body falls again. It needs no floor."""

from .sample import ANKLES, FEET, LEFT, PELVIS, RIGHT, Sample
from .strokes import Stroke, Strokes, spread

LEAST_RISE, SLOWEST = 0.12, 0.45
"""Of the pelvis, from the crouch before."""
LEAST_LIFT, LEAST_UNSEEN_LIFT = 0.08, 0.22
"""Of the lowest point of the feet. Hidden legs are guessed, and jump about."""
FALL, FALL_SECONDS = 0.05, 0.35
MOST_STRIDE, MOST_STEP = 0.17, 0.14
"""How much the feet may part or close, as in running and jumping jacks, and differ in height."""
SPREAD_ARMS = 1.25
"""Between the hands, which in jumping jacks pass through the horizontal."""


class Jump:
    def __init__(self) -> None:
        self._strokes = Strokes()
        self._flight: list[Sample] = []
        self._top: Sample | None = None

    def update(self, sample: Sample) -> bool:
        """True once, on the way down."""
        stroke = self._strokes.update(sample, sample.height(PELVIS))
        if stroke and _takes_off(stroke):
            self._flight, self._top = stroke.samples, stroke.samples[-1]
        if self._top is None:
            return False
        self._flight.append(sample)
        fallen = self._top.rise(PELVIS, sample) > FALL
        if fallen or sample.time - self._top.time > FALL_SECONDS:
            self._top = None
        return fallen and _feet_stay_together(self._flight)


def _takes_off(stroke: Stroke) -> bool:
    if stroke.change < LEAST_RISE or stroke.speed < SLOWEST:
        return False
    lowest = [min(map(sample.height, ANKLES + FEET)) for sample in stroke.samples]
    seen = any(sample.tracked[joint] for sample in stroke.samples for joint in ANKLES)
    return lowest[-1] - min(lowest) >= (LEAST_LIFT if seen else LEAST_UNSEEN_LIFT)


def _feet_stay_together(flight: list[Sample]) -> bool:
    return (
        spread(sample.distance(*ANKLES) for sample in flight) < MOST_STRIDE
        and all(abs(sample.height(ANKLES[LEFT]) - sample.height(ANKLES[RIGHT])) < MOST_STEP for sample in flight)
        and all(sample.arms[LEFT].left - sample.arms[RIGHT].left < SPREAD_ARMS for sample in flight)
    )

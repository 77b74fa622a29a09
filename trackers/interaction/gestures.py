"""All of one person's gestures."""

from itertools import compress

from ...protocol.messages import Gesture
from .clap import hand_gap, is_clap
from .jump import Jump
from .push import extension, is_push
from .raised import RaisedHands
from .sample import SIDES, Sample
from .strokes import Strokes
from .swipe import Swipes
from .wave import STROKES, Wave

SHOWN_SECONDS = 0.25
"""How long a gesture that is over stays in the frames, so that a program which polls at 10 fps sees it."""
_RAISED: tuple[Gesture, Gesture] = "left_hand_raised", "right_hand_raised"


class Gestures:
    def __init__(self) -> None:
        self._hands = RaisedHands()
        self.forget_movement()

    def forget_movement(self) -> None:
        """The next sample does not continue the last."""
        self._waves, self._swipes = [*map(Wave, SIDES)], [*map(Swipes, SIDES)]
        self._sideways, self._extensions = ([Strokes() for _ in SIDES] for _ in range(2))
        self._gap, self._jump = Strokes(), Jump()
        self._shown: dict[Gesture, float] = {}
        """When each was recognised."""

    def update(self, sample: Sample) -> tuple[Gesture, ...]:
        self._hands.update(sample)
        held: list[Gesture] = [*compress(_RAISED, self._hands.raised)]
        made = self._made(sample)
        if any([wave.holds(sample) for wave in self._waves]):
            held.append("wave")
        if not (made or self._shown):
            return tuple(held)
        # A quick repeat is left out of one frame, so that it is an event of its own.
        repeated = self._shown.keys() & made
        self._shown = {name: since for name, since in self._shown.items() if sample.time - since < SHOWN_SECONDS}
        self._shown |= dict.fromkeys(made, sample.time)
        return (*held, *(name for name in self._shown if name not in repeated))

    def _made(self, sample: Sample) -> list[Gesture]:
        made: list[Gesture] = []
        for side in SIDES:
            if stroke := self._sideways[side].update(sample, sample.arms[side].left):
                self._waves[side].add(stroke)
                if self._waves[side].strokes < STROKES and (swipe := self._swipes[side].judge(stroke)):
                    made.append(swipe)
            stroke = self._extensions[side].update(sample, extension(sample, side))
            if stroke and "push" not in self._shown and is_push(stroke, side):  # Two arms make one push.
                made.append("push")
        if (stroke := self._gap.update(sample, hand_gap(sample))) and is_clap(stroke):
            made.append("clap")
        if self._jump.update(sample):
            made.append("jump")
        return made

"""Who does what in the demo. Four visits repeat every `ROUND_SECONDS`, each time by new people.

Every visit starts and ends out of the camera's view. Times and lanes keep people from walking into each other.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..living_room import CHAIR, SOFA
from ..motion import actions, gestures
from ..motion.actions import Seat
from ..motion.actor import Actor
from ..motion.walking import turn, walk
from ..scene import ADULT, CHILD, Person, cast, new_actor

ROUND_SECONDS = 60.0
_WINGS = 3.1
"""Metres to either side at which someone in a lane is out of view."""
_NEAR_LANE, _FAR_LANE = -2.65, -3.4


class Visit(NamedTuple):
    start: float
    """Seconds into the round."""
    entrance: tuple[float, float]
    perform: Callable[[Actor], None]
    heights: tuple[float, float] = ADULT

    def person(self, rng: np.random.Generator) -> Person:
        actor = new_actor(rng, self.entrance, -np.sign(self.entrance[0]) * np.pi / 2, self.heights)
        self.perform(actor)
        return cast(actor)


def _take_seat(actor: Actor, seat: Seat, *via: tuple[float, float]) -> None:
    walk(actor, *via, seat.spot(actor.size), speed=1.0, facing=seat.heading)
    actions.sit_down(actor)


def _host(actor: Actor) -> None:
    walk(actor, (-0.9, -3.15), (0.0, -2.9), facing=0.1)
    actions.wave(actor)
    actor.wait(0.4)
    actions.squat(actor, times=1)
    gestures.swipe(actor, "left")
    gestures.clap(actor)
    gestures.raise_hand(actor)
    actor.wait_until(16)
    _take_seat(actor, CHAIR, (0.6, -3.3))
    actor.wait_until(27)
    actions.wave(actor, "left")
    actor.wait_until(36)
    actions.stand_up(actor)
    walk(actor, (1.9, _FAR_LANE + 0.15), (_WINGS, _FAR_LANE + 0.15))


def _guest(actor: Actor) -> None:
    _take_seat(actor, SOFA, (-1.9, -3.9))
    actor.wait(2)
    actions.wave(actor)
    actor.wait_until(24)
    actions.stand_up(actor)
    walk(actor, (-0.9, -3.8), (-0.4, -3.3), facing=0.15)
    gestures.push(actor)
    gestures.jump(actor)
    turn(actor, 1.5)
    gestures.lie_down(actor)
    actor.wait_until(42)
    walk(actor, (-1.5, _FAR_LANE), (-_WINGS, _FAR_LANE))


def _passer_by(actor: Actor) -> None:
    walk(actor, (-_WINGS, _NEAR_LANE), speed=1.2)


def _child(actor: Actor) -> None:
    walk(actor, (0.8, _NEAR_LANE), speed=0.9, facing=-0.2)
    actions.wave(actor, "left", 4)
    actions.jumping_jacks(actor, 3)
    gestures.swipe(actor, "right")
    actor.wait_until(15.5)
    walk(actor, (-0.6, _NEAR_LANE + 0.2), (-_WINGS + 0.6, _NEAR_LANE + 0.2), speed=0.9)


VISITS = (
    Visit(0.0, (-_WINGS, _FAR_LANE), _host),
    Visit(9.0, (-_WINGS - 0.2, -3.7), _guest),
    Visit(21.0, (_WINGS, _NEAR_LANE), _passer_by),
    Visit(44.0, (_WINGS - 0.6, _NEAR_LANE), _child, CHILD),
)
OPENING_SECONDS = 2.8
"""The demo begins this far into its first round, with the host in the middle of the picture."""

"""What an actor can do on the spot. Each action starts and ends at rest."""

from typing import NamedTuple

import numpy as np

from ...trackers.body.skeleton import SIDES
from ..furniture import SEAT_HEIGHT
from .actor import STANCE, Actor, ahead
from .solve import OUTWARD, standing_height

_ZERO = (0, 0, 0)
_KNEE_ROOM = 0.42
"""A typical adult's metres from the pelvis on a seat to where they stood before it."""
_ON_LAP = (-0.03, -1, 0.72, 66)


class Seat(NamedTuple):
    """Where a chair or sofa of `furniture` is placed."""

    place: tuple[float, float]
    heading: float

    def spot(self, size: float) -> np.ndarray:
        """Where someone of `Actor.size` stands before sitting down."""
        return self.place + _KNEE_ROOM * size * ahead(self.heading)


def _stand_easy(actor: Actor, seconds: float) -> None:
    actor.move(seconds, shift=_ZERO, pelvis=_ZERO, trunk=_ZERO, head=_ZERO, arm=actor.hanging, wrist=_ZERO)


def wave(actor: Actor, side: str = "right", times: int = 3) -> None:
    """Standing or seated."""
    arm, wrist, sign = f"{side}_arm", f"{side}_wrist", OUTWARD[side]
    resting = {channel: actor.keyframes.last(channel) for channel in (arm, wrist, "trunk", "head")}
    halfway = {arm: (0.55, -0.35, 0.8, 95)}
    actor.move(0.35, **halfway)
    leaning = {"trunk": resting["trunk"] + (0, 0, 3 * sign), "head": resting["head"] + (-2, 0, -5 * sign)}
    actor.keyframes.ease(actor.now - 0.3, actor.now + 0.4, **leaning)
    for _ in range(times):
        actor.move(0.28, **{arm: (0.85, 0.5, 0.5, 78), wrist: (0, 14, 8)})
        actor.move(0.28, **{arm: (0.5, 0.72, 0.62, 108), wrist: (0, -10, 8)})
    actor.keyframes.ease(actor.now, actor.now + 0.8, trunk=resting.pop("trunk"), head=resting.pop("head"))
    actor.move(0.35, **halfway)
    actor.move(0.5, **resting)


def squat(actor: Actor, times: int = 2, depth: float = 0.38) -> None:
    """The pelvis sinks by `depth`, in a typical adult's metres, while the arms rise for balance."""
    for _ in range(times):
        share = actor.rng.uniform(0.9, 1.05) * depth / 0.38
        drop, back = actor.size * share * np.array([0.38, 0.2])
        bend = {"pelvis": (28 * share, 0, 0), "trunk": (14 * share, 0, 0), "head": (-26 * share, 0, 0)}
        actor.keyframes.ease(actor.now, actor.now + 0.45, shift=(0, -0.35 * drop, -0.55 * back))
        actor.move(1.05, shift=(0, -drop, -back), arm=(0.05, -0.05, 1, 14), **bend)
        actor.wait(0.12)
        actor.keyframes.ease(actor.now, actor.now + 0.6, shift=(0, -0.35 * drop, -0.55 * back))
        _stand_easy(actor, 1.05)
        actor.wait(0.15)


def jumping_jacks(actor: Actor, times: int = 4) -> None:
    size, low = actor.size, (actor.hanging[0] + 0.08, -1, 0.1, 14)
    actor.move(0.3, shift=(0, -0.07 * size, -0.02), pelvis=(6, 0, 0), arm=low)
    for stance, arms in ((0.34, (0.15, 1, 0.18, 28)), (STANCE, low)) * times:
        prints = {f"{side}_print": actor.footprint(side, actor.place, actor.heading, stance) for side in SIDES}
        actor.keyframes.ease(actor.now + 0.15, actor.now + 0.39, **prints)
        for side in SIDES:
            actor.keyframes.ease(actor.now + 0.15, actor.now + 0.27, **{f"{side}_lift": 0.05 * size})
            actor.keyframes.key(actor.now + 0.39, **{f"{side}_lift": 0})
        actor.move(0.27, shift=(0, 0.09 * size, 0), pelvis=(1, 0, 0), pitch=-28, arm=(1, 0, 0.15, 16))
        actor.move(0.27, shift=(0, -0.08 * size, -0.02), pelvis=(6, 0, 0), pitch=0, arm=arms)
    _stand_easy(actor, 0.45)


def reach(actor: Actor, side: str = "right", direction: tuple[float, float, float] = (0.2, 0.8, 0.7)) -> None:
    """Stretch an arm towards (outward, up, forward), with the trunk and the eyes following, and bring it back."""
    outward, up, forward = np.array(direction) / np.linalg.norm(direction)
    arm, sign = f"{side}_arm", OUTWARD[side]
    halfway = {arm: (0.25 + 0.5 * outward, 0.4 * up - 0.45, 0.8, 85)}
    actor.keyframes.ease(
        actor.now,
        actor.now + 1.1,
        shift=actor.size * np.array([0.04 * sign * outward, 0, 0.015 * forward]),
        pelvis=(5 * forward * (1 - up), -6 * sign * forward, 0),
        trunk=(10 * forward - 12 * up, sign * (12 * outward - 16 * forward), sign * (7 * up - 10 * outward)),
        head=(-25 * up, sign * (35 * outward + 18 * forward), 0),
    )
    actor.move(0.5, **halfway)
    actor.move(0.6, **{arm: (outward, up, forward, 10)})
    actor.wait(0.35)
    actor.keyframes.ease(actor.now, actor.now + 1.1, shift=_ZERO, pelvis=_ZERO, trunk=_ZERO, head=_ZERO)
    actor.move(0.55, **halfway)
    actor.move(0.6, **{arm: actor.hanging})


def bend(actor: Actor, degrees: float = 95) -> None:
    """Stoop as if to pick something up."""
    share = degrees / 95
    shift = actor.size * share * np.array([0, -0.09, -0.16])
    stoop = {"pelvis": (0.55 * degrees, 0, 0), "trunk": (0.45 * degrees, 0, 0), "head": (-18 * share, 0, 0)}
    actor.move(1.3, shift=shift, arm=(0.03, -1, 0.12, 14), **stoop)
    actor.wait(0.3)
    _stand_easy(actor, 1.3)


def _seated_shift(actor: Actor) -> np.ndarray:
    height = SEAT_HEIGHT + 0.105 * actor.size
    return np.array([0, height - standing_height(actor.legs["left"]), -_KNEE_ROOM * actor.size])


def _lean_over_feet(actor: Actor, seconds: float, shift: np.ndarray, share: float = 1.0) -> None:
    lean = {"pelvis": (26 * share, 0, 0), "trunk": (18 * share, 0, 0), "head": (-20 * share, 0, 0)}
    actor.move(seconds, shift=shift, arm=(0.08, -1, 0.08, 88), wrist=(50, 0, 15), **lean)


def sit_down(actor: Actor, seconds: float = 1.9) -> None:
    """From `Seat.spot`, facing away from the seat."""
    seated = _seated_shift(actor)
    _lean_over_feet(actor, 0.42 * seconds, seated * (0, 0.5, 0.52))
    _lean_over_feet(actor, 0.25 * seconds, seated * (0, 1, 0.94), 0.8)
    upright = {"pelvis": (-10, 0, 0), "trunk": (14, 0, 0), "head": (-2, 0, 0)}
    actor.move(0.33 * seconds, shift=seated, arm=_ON_LAP, wrist=(70, 0, 12), **upright)


def stand_up(actor: Actor, seconds: float = 1.7) -> None:
    seated = _seated_shift(actor)
    _lean_over_feet(actor, 0.33 * seconds, seated * (0, 1, 0.9), 0.85)
    _lean_over_feet(actor, 0.22 * seconds, seated * (0, 0.68, 0.52))
    _stand_easy(actor, 0.45 * seconds)

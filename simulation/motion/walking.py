"""Walking and turning, as footprints that the body then follows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from .actor import STANCE, Actor
from .solve import OUTWARD

_OTHER = {"left": "right", "right": "left"}
_WALKING_STANCE = 0.07
_TYPICAL_STEP = 0.65
"""Metres of a typical adult's step at 1.2 m/s; it grows with the root of the speed."""
_SWING = 0.78
"""The share of a step's time for which a foot is in the air."""
_WIDEST_PIVOT = np.radians(65)


class Step(NamedTuple):
    """A foot lands beside `place`."""

    place: np.ndarray
    heading: float
    stance: float = STANCE


def _nearest_turn(heading: float, near: float) -> float:
    return near + (heading - near + np.pi) % (2 * np.pi) - np.pi


def _swing_foot(actor: Actor, side: str, step: Step, landing: float, period: float) -> None:
    keys, target = actor.keyframes, actor.footprint(side, *step)
    vigour = min(float(np.linalg.norm((target - keys.last(f"{side}_print"))[:2])) / actor.size / 1.3, 1.1)
    air = _SWING * period
    off = landing - air
    pitch, lift = f"{side}_pitch", f"{side}_lift"
    keys.ease(off - period * (0.2 + 0.35 * vigour), off - 0.2 * period, **{pitch: -21 * vigour**2})
    keys.key(off + 0.1 * air, **{pitch: -10 - 48 * vigour})
    keys.key(landing - 0.03 * air, **{pitch: 20 * vigour})
    keys.key(landing + 0.22 * period, **{pitch: 0})
    keys.ease(off, off + 0.3 * air, **{lift: 0.035 * actor.size})
    keys.key(landing - 0.25 * air, **{lift: 0.02 * actor.size})
    keys.key(landing, **{lift: 0})
    keys.ease(off, landing, **{f"{side}_print": target})


def _carry_body(actor: Actor, side: str, before: Step, step: Step, landing: float, period: float) -> None:
    """Over the standing foot in mid-step; between the feet, with the opposite arm forward, as the other lands."""
    keys, sign, size = actor.keyframes, OUTWARD[side], actor.size
    vigour = float(np.linalg.norm(step.place - before.place)) / size / _TYPICAL_STEP
    start, middle = landing - period, landing - 0.5 * period
    place = before.place + 0.55 * (step.place - before.place)
    keys.ease(start, landing, place=place, heading=(before.heading + step.heading) / 2)
    keys.ease(start, middle, shift=(-sign * size * (0.045 - 0.022 * vigour), -0.003 * size, 0))
    keys.key(landing + 0.05 * period, shift=(0, -size * (0.006 + 0.027 * vigour**2), 0))
    keys.ease(start, middle - 0.15 * period, pelvis=(2 * vigour, 1.5 * sign * vigour, -2.5 * sign))
    keys.key(landing, pelvis=(2 * vigour, -5 * sign * vigour, 0))
    keys.ease(start, middle - 0.15 * period, trunk=(2 * vigour, -2.5 * sign * vigour, 3 * sign))
    keys.key(landing, trunk=(2 * vigour, 9 * sign * vigour, 0))
    keys.ease(start, landing, head=(0, -4 * sign * vigour + 0.4 * np.degrees(step.heading - before.heading), 0))
    swing = vigour * actor.rng.uniform(0.85, 1.15)
    arms = {f"{side}_arm": (0.02, 0, -0.36, -4), f"{_OTHER[side]}_arm": (-0.03, 0, 0.33, 20)}
    keys.ease(start, landing, **{arm: actor.hanging + swing * np.array(offset) for arm, offset in arms.items()})


def _take(actor: Actor, steps: Sequence[Step], period: float, side: str) -> None:
    """Take the steps, starting with `side`, and bring the feet together at the last."""
    before = Step(actor.place, actor.heading)
    actor.wait(0.2 * period)
    for step in (*steps, steps[-1]):
        seconds = period * actor.rng.uniform(0.98, 1.02)
        actor.wait(seconds)
        _swing_foot(actor, side, step, actor.now, seconds)
        _carry_body(actor, side, before, step, actor.now, seconds)
        before, side = step, _OTHER[side]
    actor.move(0.35 * period, shift=(0, 0, 0), pelvis=(0, 0, 0), trunk=(0, 0, 0))


def _pivot(start: Step, heading: float) -> list[Step]:
    count = int(np.ceil(abs(heading - start.heading) / _WIDEST_PIVOT))
    return [Step(start.place, angle) for angle in np.linspace(start.heading, heading, count + 1)[1:]]


def turn(actor: Actor, heading: float) -> None:
    """Step round on the spot, by the shorter way."""
    goal = _nearest_turn(heading, actor.heading)
    if steps := _pivot(Step(actor.place, actor.heading), goal):
        _take(actor, steps, 0.5, "left" if goal > actor.heading else "right")


def walk(actor: Actor, *waypoints: ArrayLike, speed: float = 1.1, facing: float | None = None) -> None:
    """Walk a smooth path through (x, z) waypoints at about `speed` m/s, and turn to `facing` at its end."""
    points = np.array([actor.place, *waypoints], float)
    chords = np.cumsum([0, *np.linalg.norm(np.diff(points, axis=0), axis=1)])
    curve = CubicSpline(chords, points, bc_type="natural")
    along = np.linspace(0, chords[-1], 200)
    travelled = np.cumsum([0, *np.linalg.norm(np.diff(curve(along), axis=0), axis=1)])
    headings = np.unwrap(np.arctan2(*curve(along, 1).T))
    headings += _nearest_turn(headings[0], actor.heading) - headings[0]

    usual = _TYPICAL_STEP * np.sqrt(actor.size * speed / 1.2)
    count = max(round(travelled[-1] / usual + 0.6), 1)
    lengths = actor.rng.uniform(0.95, 1.05, count)
    lengths[[0, -1]] *= 0.8
    distances = np.cumsum(lengths) / lengths.sum() * travelled[-1]
    places, turns = curve(np.interp(distances, travelled, along)), np.interp(distances, travelled, headings)
    steps = [Step(place, heading, _WALKING_STANCE) for place, heading in zip(places, turns, strict=True)]
    steps[-1] = steps[-1]._replace(stance=STANCE)
    if facing is not None:
        steps += _pivot(steps[-1], _nearest_turn(facing, steps[-1].heading))
    opening = _pivot(Step(actor.place, actor.heading), steps[0].heading)[:-1]
    _take(actor, opening + steps, usual / speed, "left" if steps[0].heading > actor.heading else "right")

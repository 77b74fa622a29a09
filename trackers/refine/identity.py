"""Which visits are of one person. In doubt they get two ids, which a user can join; one id for two, nobody can part."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.model import SHAPE_COUNT, load_body_model
from ..people.appearance import Appearance, reidentification_cost
from ..people.body_fitter import height_of_shape
from .journal import Journal, Visit, Waypoint

_TOP, _THIGHS = slice(2), slice(2, 4)
"""Of `Appearance.colors`."""


class Signature(NamedTuple):
    """Medians over a whole visit."""

    appearance: Appearance
    build: np.ndarray
    """(shape,) such that the distance between two is the RMS distance, in metres, between the bodies' surfaces."""
    measured_poses: int


@dataclass(eq=False)
class Person:
    id: int
    visits: list[Visit]
    """In order; they do not overlap."""
    signature: Signature
    """Of the longest."""

    @property
    def last(self) -> Waypoint:
        return self.visits[-1].last

    def keyframes(self) -> list[int]:
        """At most MOST_KEYFRAMES of the visits' own, spread evenly."""
        places = [place for visit in self.visits for place in visit.keyframes]
        return places[:: -(-len(places) // tuning.refine.MOST_KEYFRAMES)]


def identify(journal: Journal) -> list[Person]:
    """The person of each visit. Ids count from 1, in the order in which people first come."""
    people: list[Person] = []
    result = []
    for visit in journal.visits:
        signature = _signature(journal, visit)
        person = returning(visit.first, signature, people)
        if person is None:
            people.append(person := Person(len(people) + 1, [], signature))
        person.visits.append(visit)
        person.signature = max(person.signature, signature, key=lambda each: each.measured_poses)
        result.append(person)
    return result


def returning(arrival: Waypoint, signature: Signature, people: list[Person]) -> Person | None:
    """Who of `people` this is.

    Someone whom the live tracker would remember is known by its cost, unless the whole visit shows another build.
    After longer, build and clothes must both agree, and with nobody else's: many people have much the same build.
    """

    def cost(person: Person) -> float:
        metres, seconds = float(np.linalg.norm(arrival.pelvis - person.last.pelvis)), arrival.time - person.last.time
        if not 0 < seconds <= tuning.tracks.REMEMBER_FOR:
            return np.inf
        if seconds > tuning.refine.LONGEST_BRIDGE and _builds_differ(signature, person.signature):
            return np.inf
        return reidentification_cost(signature.appearance, person.signature.appearance, metres, seconds)

    likeliest = min(people, key=cost, default=None)
    if likeliest and cost(likeliest) <= tuning.tracks.SAME_PERSON:
        return likeliest
    alike = [person for person in people if _alike(signature, person.signature)]
    long_gone = len(alike) == 1 and arrival.time - alike[0].last.time > tuning.refine.LONGEST_BRIDGE
    return alike[0] if long_gone else None


def _builds_differ(one: Signature, other: Signature) -> bool:
    tuned = tuning.refine
    known = min(one.measured_poses, other.measured_poses) >= tuned.BUILD_KNOWN_AFTER
    return known and bool(np.linalg.norm(one.build - other.build) > tuned.OTHER_BUILD)


def _alike(one: Signature, other: Signature) -> bool:
    tuned = tuning.refine
    if np.linalg.norm(one.build - other.build) > tuned.SAME_BUILD:
        return False
    ratios = np.log((one.appearance.colors + tuned.BLACK_LEVEL) / (other.appearance.colors + tuned.BLACK_LEVEL))
    agree = (np.abs(ratios.mean(1)) <= tuned.SAME_BRIGHTNESS) & (ratios.std(1) <= tuned.SAME_HUE)
    # An arm may cover one of a garment's two patches, and the legs may be out of view.
    return bool(agree[_TOP].any() and (agree[_THIGHS].any() or np.isnan(ratios[_THIGHS]).all()))


def _signature(journal: Journal, visit: Visit) -> Signature:
    keyframes = [journal.measured_poses.read(place) for place in visit.keyframes]
    appearance = Appearance()
    appearance.shape = np.median([keyframe.state.shape for keyframe in keyframes], axis=0)
    appearance.height = height_of_shape(appearance.shape)
    if colors := [keyframe.colors for keyframe in keyframes if keyframe.colors is not None]:
        appearance.colors = np.ma.median(np.ma.masked_invalid(colors), axis=0).filled(np.nan)
    return Signature(appearance, _shape_to_build() @ appearance.shape, visit.length)


@cache
def _shape_to_build() -> np.ndarray:
    basis = load_body_model().marker_basis.astype(float)
    return np.linalg.qr((basis - basis.mean(0)).reshape(-1, SHAPE_COUNT), mode="r") / len(basis) ** 0.5

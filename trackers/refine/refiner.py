"""Works through a journal window by window, so that memory does not grow with its length."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from time import perf_counter

import numpy as np

from .. import tuning
from ..body.model import BodyState
from ..fit.evidence import NO_FLOOR
from ..tracker import Skeleton, Tracking
from .identity import Person, identify
from .journal import Journal, Page
from .own_body import OwnBody, own_body
from .skeletons import Moment, skeletons
from .smoother import REACH
from .trajectory import stretches

STAGE = "refine"
"""In `Tracking.stage_ms`: a moment's even share of the time that its window took."""


def refined(journal: Journal, live: Iterable[Tracking], smoothing: bool) -> Iterator[Tracking]:
    """`live` has the tracker's result for each page, all in one `world`. Each comes back with new skeletons."""
    journal.finish()
    refiner = _Refiner(journal, smoothing)
    for window, count in _windows(zip(journal.pages, live, strict=True)):
        start = perf_counter()
        found = refiner.finish([_moment(*each) for each in window], count)
        share = {STAGE: 1000 * (perf_counter() - start) / count}
        for (_, tracking), people in zip(window, found, strict=False):
            yield replace(tracking, skeletons=people, stage_ms=tracking.stage_ms | share, refined=True)


def _windows(moments: Iterable[tuple[Page, Tracking]]) -> Iterator[tuple[list[tuple[Page, Tracking]], int]]:
    """Each window, and how many of its moments are to be finished; the rest begin the next."""
    tuned, window, count = tuning.refine, [], 0
    for moment in moments:
        time = moment[0].time
        if window and (time - window[count - 1][0].time > tuned.LOOK_AHEAD or len(window) >= 2 * tuned.MOST_MOMENTS):
            yield window, count
            window = window[count:]
            count = min(len(window), tuned.MOST_MOMENTS)
        window.append(moment)
        if time - window[0][0].time <= tuned.WINDOW and len(window) <= tuned.MOST_MOMENTS:
            count = len(window)
    if window:
        yield window, len(window)


def _moment(page: Page, tracking: Tracking) -> Moment:
    view = page.views[0]
    to_world = tracking.camera_to_world[view.frame.view] @ np.linalg.inv(view.camera_to_tracking)
    return Moment(page, to_world.astype(np.float32), tracking.floor_found)


class _Refiner:
    def __init__(self, journal: Journal, smoothing: bool) -> None:
        self._measured_poses, self._smoothing = journal.measured_poses, smoothing
        self._person_of = identify(journal)
        self._bodies: dict[Person, OwnBody] = {}
        """Of those who have come, and have not left for good."""
        self._last: list[Moment] = []
        """The last moments that were finished."""
        self._settled: dict[Person, dict[int, BodyState]] = {}
        """The states in those, from which the next window carries on."""

    def finish(self, window: list[Moment], count: int) -> list[list[Skeleton]]:
        """The skeletons of the first `count` moments."""
        moments, first = self._last + window, len(self._last)
        end, times = first + count, np.array([moment.page.time for moment in moments])
        kept = range(max(end - REACH, 0), end)
        places: dict[Person, dict[int, int]] = defaultdict(dict)
        for index, moment in enumerate(window, start=first):
            for visit, place in moment.page.places.items():
                places[self._person_of[visit]][index] = place

        found: list[list[Skeleton]] = [[] for _ in moments]
        settled: dict[Person, dict[int, BodyState]] = defaultdict(dict)
        for person in sorted(places, key=lambda person: person.id):
            body = self._body(person)
            measured_poses = {
                index: self._measured_poses.read(place).on_floor(
                    moments[index].floor if moments[index].floor_found else NO_FLOOR
                )
                for index, place in places[person].items()
            }
            for stretch in stretches(body, times, self._settled.get(person, {}), measured_poses, self._smoothing):
                made = skeletons(person.id, body, stretch, moments, measured_poses)
                for index, state, skeleton in zip(stretch.moments, stretch.states, made, strict=True):
                    found[index].append(skeleton)
                    if index in kept:
                        settled[person][index - kept.start] = state
        self._last, self._settled = moments[kept.start : end], settled
        self._bodies = {person: body for person, body in self._bodies.items() if person.last.time >= times[end - 1]}
        return found[first:end]

    def _body(self, person: Person) -> OwnBody:
        if person not in self._bodies:
            self._bodies[person] = own_body([self._measured_poses.read(place) for place in person.keyframes()])
        return self._bodies[person]

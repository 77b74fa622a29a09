"""Keeps what `hybrid` measured of everyone, moment by moment, so that no network has to run twice."""

from collections import deque
from dataclasses import replace
from typing import BinaryIO, NamedTuple
from weakref import WeakKeyDictionary, WeakSet

import numpy as np

from .. import tuning
from ..hybrid import HybridTracker
from ..people.track import Track
from ..scene.view import View
from .look_back import Recent, look_back
from .measured_pose import MeasuredPose
from .spool import Spool

_NO_DEPTH, _UNMOVED = np.zeros((0, 0), np.uint16), np.eye(4, dtype=np.float32)


class Page(NamedTuple):
    """One moment."""

    time: float
    """Seconds, which never go back."""
    views: list[View]
    """Without their images."""
    floor_known: bool
    """As `Room.floor_known` was then."""
    places: dict[int, int]
    """Where each visit's measured pose is in `Journal.measured_poses`, by the visit's number."""


class Waypoint(NamedTuple):
    time: float
    pelvis: np.ndarray


class Visit:
    """What stays in memory of one track: its two ends, and an even sample of its measured poses that does not grow."""

    def __init__(self, number: int, first: Waypoint) -> None:
        self.number = number
        self.first = self.last = first
        self.keyframes: list[int] = []
        """Places in `Journal.measured_poses`."""
        self.length = 0
        """In measured poses."""
        self._stride = tuning.refine.KEYFRAME_STRIDE

    def add(self, waypoint: Waypoint, place: int) -> None:
        if self.length % self._stride == 0:
            self.keyframes.append(place)
        if len(self.keyframes) > tuning.refine.MOST_KEYFRAMES:
            self.keyframes, self._stride = self.keyframes[::2], 2 * self._stride
        self.last, self.length = waypoint, self.length + 1


class Journal:
    """Call `add` after each of the tracker's updates, and `finish` after the last. The files are as for a `Spool`."""

    def __init__(self, pages: BinaryIO, measured_poses: BinaryIO) -> None:
        self.pages, self.measured_poses = Spool[Page](pages), Spool[MeasuredPose](measured_poses)
        self.visits: list[Visit] = []
        """Of the tracks that were confirmed, by number."""
        self._visit_of: WeakKeyDictionary[Track, Visit] = WeakKeyDictionary()
        self._traced: WeakSet[Track] = WeakSet()
        self._recent: deque[Recent] = deque()
        self._time = self._elapsed = 0.0

    def add(self, tracker: HybridTracker) -> None:
        elapsed = tracker.views[0].frame.elapsed
        self._time, self._elapsed = self._time + abs(elapsed - self._elapsed), elapsed
        seen = {track: _measured_pose(track, elapsed) for track in tracker.fitted if track.life_cycle.log_odds > 0}
        seen = {track: measured_pose for track, measured_pose in seen.items() if measured_pose.finite}
        views = [view._replace(frame=replace(view.frame, color=None)) for view in tracker.views]
        self._recent.append(Recent(self._time, views, tracker.floor_known, seen))
        for track in seen:
            if track.id is not None and track not in self._traced:
                self._traced.add(track)
                look_back(tracker, track, self._recent)
        tuned = tuning.refine
        while len(self._recent) > tuned.MOST_LOOKED_BACK or self._recent[0].time < self._time - tuned.LOOK_BACK:
            self._write(self._recent.popleft())

    def finish(self) -> None:
        while self._recent:
            self._write(self._recent.popleft())

    def _write(self, moment: Recent) -> None:
        places = {}
        for track, measured_pose in moment.measured_poses.items():
            if track.id is None:
                continue
            waypoint, place = (
                Waypoint(moment.time, measured_pose.state.position),
                self.measured_poses.add(measured_pose),
            )
            if track not in self._visit_of:
                self._visit_of[track] = Visit(len(self.visits), waypoint)
                self.visits.append(self._visit_of[track])
            self._visit_of[track].add(waypoint, place)
            places[self._visit_of[track].number] = place
        views = [view._replace(frame=replace(view.frame, depth=_NO_DEPTH)) for view in moment.views]
        self.pages.add(Page(moment.time, views, moment.floor_known, places))


def _measured_pose(track: Track, time: float) -> MeasuredPose:
    measured_pose = MeasuredPose.of(track.fitter)._replace(colors=track.appearance.colors.copy())
    return (
        measured_pose if track.id is None else measured_pose._replace(hands=track.skeleton(time, _UNMOVED, False).hands)
    )

"""The `hybrid` tracker: detectors find people and their keypoints, and a body model is fitted to the depth."""

from collections.abc import Sequence
from itertools import count
from time import perf_counter

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from ..drivers.frame import Frame
from .checks.crowding import Crowding
from .checks.scale import ScaleCheck
from .detect.color import ColorDetector
from .detect.color_weights import weights_folder
from .detect.crop import CENTRE
from .fit.assemble import Observation
from .people.lookout import Lookout
from .people.roster import Roster
from .people.search import Search
from .people.second_opinion import second_opinion
from .people.sightings import Sightings, observe, sight_all
from .scene.room import Room
from .scene.view import View, in_picture
from .scene.zones import in_zones
from .tracker import TrackerOptions, Tracking
from .warm_up import warm_up

_STAGES = "scene", "detect", "find", "color", "fit", "people"
_ZONE_GRACE = 0.15
"""Metres that a tracked person may stray out of the zones, so that one on the border does not flicker."""
_SURELY_A_PERSON = 2.0
"""Log odds."""
_CONTESTED = 20.0
"""Log odds against a newcomer who is made wholly of someone else's readings."""
_FEW_READINGS, _SURE_READING = 300, 0.8
"""How many of a person's readings the floor is checked against, and their least weight."""


class HybridTracker:
    def __init__(self, options: TrackerOptions, color: ColorDetector | None) -> None:
        self._options, self._color = options, color
        self._lookout, self._ids, self._room = Lookout(), count(1), Room(options.color)
        self._start_over()

    def _start_over(self) -> None:
        self._room.start_over()
        self._roster = Roster(self._options.max_people, self._ids)
        self._crowding = Crowding(self._lookout, self._options.max_people, self._wanted)
        self._scale = ScaleCheck(self._lookout)
        self._search = Search(self._lookout, self._color, self._wanted)
        self._time = -np.inf

    @property
    def detectors(self) -> tuple[str, ...]:
        return ("color", "depth") if self._color else ("depth",)

    def update(self, frames: Sequence[Frame]) -> Tracking:
        time, marks = frames[0].elapsed, [perf_counter()]
        if time < self._time - 1:
            self._start_over()  # the clock was set back: no schedule means anything now
        self._time = time = max(time, self._time)
        room, roster = self._room, self._roster
        views = room.look(frames)
        marks.append(perf_counter())

        expected = {track: track.follower.expected_keypoints(time) for track in roster.present}
        expected = {track: pose for track, pose in expected.items() if self._wanted(pose[CENTRE], _ZONE_GRACE)}
        sightings = sight_all(self._lookout, room, views, expected)
        marks.append(perf_counter())

        self._find(views, sightings)
        marks.append(perf_counter())

        color_is_free = self._search.last_in_color < time
        extra = second_opinion(self._color, sightings, time) if self._color and color_is_free else {}
        marks.append(perf_counter())

        for track, observations in observe(sightings).items():
            track.update(time, observations, extra.get(track, []), room)
            evidence = max(sighted.personhood for sighted in sightings[track]) + track.color_evidence
            if not track.life.confirmed:
                evidence -= _CONTESTED * observations[0].contested
            track.life.seen(time, evidence)
            if track.life.confirmed and evidence > _SURELY_A_PERSON:
                room.check_floor(observations[0].view, _sure_points(observations[0]))
                room.learn_from(observations[0].view, track.follower.keypoints)
        marks.append(perf_counter())

        roster.review(time)
        reported = [track for track in roster.present if track.life.reported(time)]
        skeletons = [track.skeleton(time, room.tracking_to_world, self._options.smoothing) for track in reported]
        steady = room.steady(views)
        self._crowding.update(steady, [track.follower.expected_keypoints(time) for track in roster.present])
        self._scale.update(steady, skeletons)
        marks.append(perf_counter())

        stage_ms = {stage: 1000 * (end - start) for stage, start, end in zip(_STAGES, marks, marks[1:], strict=False)}
        warnings = room.rig.warnings + self._scale.warnings + self._crowding.warnings
        return Tracking(
            skeletons,
            dict(room.camera_to_world),
            room.floor_found,
            room.rig.bumped,
            stage_ms,
            room.world_change,
            warnings,
        )

    def _wanted(self, point: np.ndarray, margin: float = 0.0) -> bool:
        zones, to_world = self._options.zones, self._room.tracking_to_world
        return not zones or in_zones(zones, to_world[:3, :3] @ point + to_world[:3, 3], margin)

    def _find(self, views: list[View], sightings: Sightings) -> None:
        """Adds new and regained people to `sightings`."""
        if len(sightings) >= self._options.max_people:
            return
        # Someone who walked out of view must be known by their looks, or the next to walk in would get their id.
        lost = [
            track
            for track in self._roster.present
            if track not in sightings
            and any(in_picture(view, track.follower.expected_keypoints(self._time)) for view in views)
        ]
        known = [seen[0].keypoints for seen in sightings.values()]
        view = self._search.due(self._room.steady(views), known, urgent=any(track.life.confirmed for track in lost))
        for sighted, impression, color_evidence in self._search.run(view, known) if view else ():
            if track := self._roster.admit(sighted.keypoints, lost, self._time):
                sightings[track], track.color_evidence = [sighted], color_evidence
                track.life.first_impression = impression


def _sure_points(seen: Observation) -> np.ndarray:
    points = seen.readings.points[:_FEW_READINGS]
    return points[points[:, 3] > _SURE_READING, :3]


def create(options: TrackerOptions) -> HybridTracker:
    weights = weights_folder(options.models) if options.color else None
    color = ColorDetector(weights) if weights else None
    warm_up(color)
    # The matrices are small: more threads only wait for each other.
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    return HybridTracker(options, color)

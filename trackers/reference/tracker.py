"""Makes a tracker of a paper's method, by giving ids to the people that it finds."""

from collections.abc import Sequence
from typing import Generic

import numpy as np
from scipy.optimize import linear_sum_assignment

from ...drivers.frame import Frame
from ...protocol.anatomy import body_lengths
from ..base import BaseTracker, StageTimer
from ..detect.crop import ADULT_HEIGHT
from ..people.crop_detector import CropDetector
from ..people.observation import trunk_distance
from ..people.skeleton_builder import SkeletonBuilder
from ..scene.room import Room
from ..scene.view import View
from ..tracker import Skeleton, TrackerOptions, Tracking
from ..warm_up import warm_up
from .method import Found, Measurement, Method, Solver
from .orientation import REST

_SAME_PERSON = 0.8
"""Metres that a trunk may move between two measurements."""
_KEEP_ID = 1.0
"""Seconds for which someone who is not seen keeps their id."""
_HEIGHT_FRAMES = 60
"""Over which a person's height is averaged."""


def _stature(positions: np.ndarray) -> float:
    lengths = body_lengths(positions)
    return sum(lengths[name] for name in ("head_neck", "upper_body", "lower_body", "thigh", "shank"))


class _Track(Generic[Measurement]):
    def __init__(self, id: int, solver: Solver[Measurement]) -> None:
        self._id, self._solver, self._builder = id, solver, SkeletonBuilder()
        self.joints, self.last_seen = REST, 0.0
        self.tracked_joints = REST[:0]
        self._height, self._frames = 0.0, 0

    def update(self, time: float, measurement: Measurement, views: list[View], room: Room, smoothing: bool) -> Skeleton:
        estimate = self._solver.update(time, measurement)
        positions = estimate.positions
        self.joints, self.tracked_joints = positions.astype(np.float32), positions[estimate.tracked]
        self.last_seen, self._frames = time, min(self._frames + 1, _HEIGHT_FRAMES)
        self._height += (ADULT_HEIGHT * _stature(positions) / _stature(REST) - self._height) / self._frames
        self._builder.update(time, estimate, views, room)
        return self._builder.skeleton(self._id, self._height, room.tracking_to_world, smoothing)


class ReferenceTracker(BaseTracker, Generic[Measurement]):
    """Reports a person in exactly the frames in which the method finds them."""

    def __init__(self, method: Method[Measurement], options: TrackerOptions) -> None:
        """Runs every kernel once. The tracker's own detector serves only the warnings and the checks of a rig."""
        room, observation = warm_up()
        track = _Track(0, method.solver())
        for time in (0.0, 0.03):
            track.update(time, method.warm_up(observation), [observation.view], room, smoothing=True)
        super().__init__(options, CropDetector())
        self._method = method
        self._tracks: list[_Track[Measurement]] = []

    @property
    def detectors(self) -> tuple[str, ...]:
        return self._method.detectors

    def update(self, frames: Sequence[Frame]) -> Tracking:
        time, room, timer = frames[0].elapsed, self._room, StageTimer()
        views = room.update(frames)
        if room.rig.comparison_due(views):
            room.rig.compare(views, {view.frame.view: list(self._detector.clear_people(view)) for view in views})
        views = room.without_bumped(views)
        timer.end("scene")

        self._tracks = [track for track in self._tracks if 0 <= time - track.last_seen <= _KEEP_ID]
        for track in self._tracks:
            room.check_floor(views[0], track.tracked_joints)
        known = [track.joints for track in self._tracks]
        found = self._method.detect(views, known, self._in_zones, self._options.max_people)
        timer.end("detect")

        skeletons = [
            track.update(time, one.measurement, views, room, self._options.smoothing)
            for one, track in zip(found, self._tracks_of(found), strict=True)
        ]
        self._check(views, [one.joints for one in found], skeletons)
        timer.end("fit")
        return self._tracking(sorted(skeletons, key=lambda skeleton: skeleton.id), timer)

    def _tracks_of(self, found: list[Found[Measurement]]) -> list[_Track[Measurement]]:
        """The assignment with the least distance between trunks, and new tracks for those who are left over."""
        gaps = np.array([[trunk_distance(one.joints, track.joints) for track in self._tracks] for one in found])
        gaps = gaps.reshape(len(found), len(self._tracks)).clip(max=_SAME_PERSON)
        pairs = zip(*linear_sum_assignment(gaps), strict=True)
        matched = {new: self._tracks[old] for new, old in pairs if gaps[new, old] < _SAME_PERSON}
        tracks = [matched.get(new) or _Track(next(self._ids), self._method.solver()) for new in range(len(found))]
        self._tracks += [track for track in tracks if track not in self._tracks]
        return tracks

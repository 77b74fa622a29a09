"""The `hybrid` tracker: detectors find people and their keypoints, and a body model is fitted to the depth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ..drivers.frame import Frame
from . import tuning
from .base import BaseTracker, StageTimer
from .detect.color import ColorDetector
from .detect.color_weights import weights_folder
from .detect.crop import CENTRE
from .detect.detector import Guess
from .detect.hand import HandDetector
from .detect.point_cloud import PointCloud, share_out
from .people.association import associate, point_clouds
from .people.color_keypoints import detect_in_color
from .people.crop_detector import CropDetector
from .people.observation import Observation
from .people.search import Search
from .people.silhouettes import silhouettes
from .people.track import Track
from .people.track_manager import TrackManager
from .scene.motion_detector import MotionDetector
from .scene.view import View, in_picture
from .tracker import TrackerOptions, Tracking
from .warm_up import warm_up


class HybridTracker(BaseTracker):
    def __init__(self, options: TrackerOptions, color: ColorDetector | None) -> None:
        self._color, self._hand_detector = color, HandDetector()
        super().__init__(options, CropDetector())

    def _reset(self) -> None:
        super()._reset()
        self._tracks = TrackManager(self._options.max_people, self._ids)
        self._search = Search(self._detector, self._color, self._in_zones)
        self._time = -np.inf
        self.views: list[View] = []
        """Those that the last moment was tracked in."""
        self.fitted: list[Track] = []
        """Those who were fitted in it."""

    @property
    def detectors(self) -> tuple[str, ...]:
        return ("color", "depth") if self._color else ("depth",)

    @property
    def floor_known(self) -> bool:
        return self._room.floor_known

    def update(self, frames: Sequence[Frame]) -> Tracking:
        time, timer = frames[0].elapsed, StageTimer()
        if time < self._time - 1:
            self._reset()  # the clock was set back: no schedule means anything now
        self._time = time = max(time, self._time)
        room, tracks = self._room, self._tracks
        views = room.update(frames)
        timer.end("scene")

        margin = tuning.tracks.ZONE_MARGIN
        expected = {track: track.fitter.expected_keypoints(time) for track in tracks.looked_for}
        expected = {track: pose for track, pose in expected.items() if self._in_zones(pose[CENTRE], margin)}
        observed = associate(self._detector, room, views, expected)
        timer.end("detect")

        self._find(views, observed)
        observed = {tracks.continued(track, time): observations for track, observations in observed.items()}
        timer.end("find")

        if self._color and self._search.last_in_color < time:
            detect_in_color(self._color, observed, time)
        timer.end("color")

        for track, clouds in point_clouds(observed).items():
            self._fit(track, observed[track], clouds)
        timer.end("fit")

        for track, observations in observed.items():
            seen_from, fitter = [observation.view for observation in observations], track.fitter
            track.hands.update(self._hand_detector, time, seen_from, fitter.keypoints, fitter.height)
        timer.end("hands")

        tracks.update(time)
        reported = [track for track in tracks.present if track.life_cycle.reported(time)]
        skeletons = [track.skeleton(time, room.tracking_to_world, self._options.smoothing) for track in reported]
        people = [track.fitter.expected_keypoints(time) for track in tracks.present]
        self.views, self.fitted = room.without_bumped(views), list(observed)
        self._check(self.views, people, skeletons)
        timer.end("people")
        outlines = partial(silhouettes, [observed.get(track, ()) for track in reported])
        return replace(self._tracking(skeletons, timer), silhouettes=outlines)

    def observe(self, view: View, expected: np.ndarray, height: float) -> Observation | None:
        """As `CropDetector.observe_expected`, within the zones. The view may be an earlier one; no track changes."""
        return self._detector.observe_expected(view, expected, height) if self._in_zones(expected[CENTRE]) else None

    def _find(self, views: list[View], observed: dict[Track, list[Observation]]) -> None:
        """Adds new and regained people to `observed`."""
        if len(observed) >= self._options.max_people:
            return
        # Someone who walked out of view must be known by their appearance, or the next to walk in would get their id.
        lost = [
            track
            for track in self._tracks.looked_for
            if track not in observed
            and any(in_picture(view, track.fitter.expected_keypoints(self._time)) for view in views)
        ]
        known = [clearest.keypoints for clearest, *_ in observed.values()]
        urgent = any(track.life_cycle.confirmed for track in lost)
        view = self._search.due(self._room.without_bumped(views), known, urgent)
        for candidate in self._search.run(view, known) if view else ():
            if track := self._tracks.admit(candidate.observation.keypoints, lost, self._time):
                observed[track], track.color_log_odds = [candidate.observation], candidate.color_log_odds
                track.life_cycle.finder_log_odds = candidate.finder_log_odds

    def _fit(self, track: Track, observations: list[Observation], clouds: list[PointCloud]) -> None:
        """Also weighs whether the track is a person and, if it surely is, lets it say where the floor is."""
        view, cloud, room, life_cycle = observations[0].view, clouds[0], self._room, track.life_cycle
        track.update(self._time, observations, clouds, room)
        log_odds = max(observation.log_odds for observation in observations) + track.color_log_odds
        if not life_cycle.confirmed:
            log_odds -= tuning.tracks.CONTESTED_PENALTY * cloud.contested
        life_cycle.update(self._time, log_odds)
        if life_cycle.confirmed and log_odds > tuning.floor.SURELY_A_PERSON:
            few = slice(tuning.floor.CHECKED_POINTS)
            room.check_floor(view, cloud.points[few][cloud.weights[few] > tuning.floor.CHECKED_WEIGHT])
            room.learn_floor(view, track.fitter.keypoints)


def create(options: TrackerOptions) -> HybridTracker:
    weights = weights_folder(options.models) if options.color else None
    color = ColorDetector(weights) if weights else None
    _warm_up(color)
    return HybridTracker(options, color)


def _warm_up(color: ColorDetector | None) -> None:
    (room, observation), motion, track = warm_up(), MotionDetector(), Track(0.0)
    view, detection = observation.view, observation.detection
    motion.remember(view)
    motion.largest_blob(view, [])
    cloud, _ = share_out([observation.point_cloud()] * 2, view.frame.camera)
    for time, shift in ((0.0, 0), (0.03, 0), (0.06, 5)):  # the last one is too far to follow, and so restarts
        moved = detection._replace(positions=detection.positions + np.float32(shift))
        track.update(time, [observation._replace(detection=moved)], [cloud], room)
    track.id = 0
    track.skeleton(0.06, room.tracking_to_world, smoothing=True)
    if color is not None:
        color.find(view.frame)
        color.detect(view.frame, Guess.around(detection.positions, view.up))

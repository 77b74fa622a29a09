"""What `hybrid` and the reference trackers share: the room, the warnings, timing, and the result of a moment."""

from itertools import count
from time import perf_counter

import numpy as np
from msgspec.structs import replace

from .checks.crowding import CrowdingCheck
from .checks.scale import ScaleCheck
from .people.crop_detector import CropDetector
from .scene.room import Room
from .scene.view import View
from .scene.zones import in_zones
from .tracker import Skeleton, TrackerOptions, Tracking, Zone


class StageTimer:
    def __init__(self) -> None:
        self.stage_ms: dict[str, float] = {}
        self._start = perf_counter()

    def end(self, stage: str) -> None:
        now = perf_counter()
        self.stage_ms[stage], self._start = 1000 * (now - self._start), now


class BaseTracker:
    """A subclass has `detectors` and `update`, which ends with `_check` and `_tracking`."""

    def __init__(self, options: TrackerOptions, detector: CropDetector) -> None:
        self._options, self._detector = options, detector
        self._room, self._ids = Room(options.color), count(1)
        self._reset()

    def set_zones(self, zones: tuple[Zone, ...]) -> None:
        self._options = replace(self._options, zones=zones)

    def _reset(self) -> None:
        """Forget all but which ids were given out, and where `world` was."""
        self._room.reset()
        self._crowding = CrowdingCheck(self._detector, self._options.max_people, self._in_zones)
        self._scale = ScaleCheck(self._detector)

    def _in_zones(self, point: np.ndarray, margin: float = 0.0) -> bool:
        """Whether people are tracked at, or within `margin` metres of, a point of the tracking frame."""
        zones, to_world = self._options.zones, self._room.tracking_to_world
        return not zones or in_zones(zones, to_world[:3, :3] @ point + to_world[:3, 3], margin)

    def _check(self, views: list[View], people: list[np.ndarray], skeletons: list[Skeleton]) -> None:
        """`people` has the joints, in the tracking frame, of all who count towards `max_people`."""
        self._crowding.update(views, people)
        self._scale.update(views, skeletons)

    def _tracking(self, skeletons: list[Skeleton], timer: StageTimer) -> Tracking:
        room = self._room
        return Tracking(
            skeletons=skeletons,
            camera_to_world=dict(room.camera_to_world),
            floor_found=room.floor_found,
            bumped=room.rig.bumped,
            stage_ms=timer.stage_ms,
            world_change=room.world_change,
            warnings=room.warnings + self._scale.warnings + self._crowding.warnings,
        )

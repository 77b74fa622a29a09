"""What one camera saw during a calibration, in its own frame."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from ...drivers.undistortion import undistorted
from ...protocol.transforms import transform_points
from ...trackers.tracker import Tracker

_MOST_STILLS = 32


class Trajectory(NamedTuple):
    """One person's joints over time."""

    times: np.ndarray
    joints: np.ndarray
    """(times, 23, 3); NaN where a joint was only inferred."""


class CameraLog:
    """Tracks one camera by itself, and keeps a few of its depth images, spread evenly over the time."""

    def __init__(self, name: str, tracker: Tracker) -> None:
        self.name, self._tracker = name, tracker
        self.stills: list[Frame] = []
        self.camera_to_floor = np.eye(4)
        """The `world` that this camera has on its own."""
        self.floor_found = False
        self.people = 0
        """In the newest frame."""
        self._seen: dict[int, list[tuple[float, np.ndarray]]] = defaultdict(list)
        self._frames, self._stride = 0, 1

    def add(self, frame: Frame) -> None:
        tracking = self._tracker.update([replace(frame, view=0, camera_to_world=None)])
        self.camera_to_floor, self.floor_found = tracking.camera_to_world[0], tracking.floor_found
        self.people = len(tracking.skeletons)
        for skeleton in tracking.skeletons:
            joints = transform_points(skeleton.raw_pose.positions, np.linalg.inv(self.camera_to_floor))
            self._seen[skeleton.id].append((frame.elapsed, np.where(skeleton.tracked[:, None], joints, np.nan)))
        if self._frames % self._stride == 0:
            self.stills.append(undistorted(replace(frame, color=None)))
        if len(self.stills) > _MOST_STILLS:
            self.stills, self._stride = self.stills[::2], 2 * self._stride
        self._frames += 1

    @property
    def trajectories(self) -> list[Trajectory]:
        return [Trajectory(*map(np.array, zip(*seen, strict=True))) for seen in self._seen.values() if len(seen) > 1]

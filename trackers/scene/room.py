"""The cameras of one source and the frames that they share.

People are tracked in the world of a rig or of odometry or, with neither, in the camera's own frame, so that a floor
which is found late or which moves disturbs no track.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...drivers.frame import Frame
from ...drivers.undistortion import undistorted
from .floor import Floor, camera_to_world
from .odometry_monitor import OdometryMonitor
from .rig_monitor import RigMonitor
from .view import View

_IDENTITY = np.eye(4, dtype=np.float32)


class Room:
    def __init__(self, color: bool = True) -> None:
        """Without `color`, no view has any."""
        self.camera_to_world: dict[int, np.ndarray] = {}
        self.tracking_to_world = _IDENTITY
        self.world_change: np.ndarray | None = None
        """As `Tracking.world_change`, since the last `update`."""
        self._color, self._first_moment = color, True
        self.reset()

    def reset(self) -> None:
        """Forget the floor and the rig's state."""
        self.rig = RigMonitor()
        self._odometry: OdometryMonitor | None = None
        self._floor: Floor | None = None
        self._placed_on, self._corrections = None, -1

    @property
    def floor_found(self) -> bool:
        return self._floor.found if self._floor else (self._odometry or self.rig).sees_floor

    @property
    def floor_known(self) -> bool:
        """Found, or given by a pose or by the feet of someone who stood."""
        return self._floor.known if self._floor else not (self._odometry and self._odometry.warnings)

    @property
    def warnings(self) -> tuple[str, ...]:
        return (self._odometry or self.rig).warnings

    @property
    def rejected_floors(self) -> int:
        return self._floor.rejections if self._floor else 0

    def update(self, frames: Sequence[Frame]) -> list[View]:
        self.world_change, self._first_moment = None, not self.camera_to_world
        views = []
        for given in frames:
            frame = undistorted(given if self._color else replace(given, color=None))
            if frame.camera_to_world is None:
                self._floor = self._floor or Floor()
                self._floor.update(frame)
                self._place(frame.view, self._floor)
                return [View(frame, _IDENTITY, self.tracking_to_world[1, :3])]
            if frame.first_camera_to_world is not None:
                self.camera_to_world.setdefault(0, frame.first_camera_to_world)
            self.camera_to_world[frame.view] = frame.camera_to_world
            pose = frame.camera_to_world.astype(np.float32)
            views.append(View(frame, pose, pose[1, :3]))
        if frames[0].odometry:
            self._odometry = self._odometry or OdometryMonitor()
            self._odometry.update(views[0])
        else:
            self.rig.update(views)
        return views

    def without_bumped(self, views: list[View]) -> list[View]:
        """The first stays, if all are bumped."""
        return [view for view in views if view.frame.view not in self.rig.bumped] or views[:1]

    def check_floor(self, view: View, points: np.ndarray) -> None:
        """Against points (N, 3), in the tracking frame, that surely lie on a person."""
        if self._floor and len(points):
            self._floor.check_against(view.frame, points)
            self._place(view.frame.view, self._floor)

    def learn_floor(self, view: View, keypoints: np.ndarray) -> None:
        """Let a well-tracked person, in the tracking frame, show which way is up."""
        if self._floor:
            self._floor.learn_from(view.frame, keypoints)
            self._place(view.frame.view, self._floor)

    def _place(self, view: int, floor: Floor) -> None:
        if floor.plane is self._placed_on:
            return
        pose = camera_to_world(floor.plane)
        if floor.corrections != self._corrections and not self._first_moment:
            earlier = np.eye(4) if self.world_change is None else self.world_change
            self.world_change = pose @ np.linalg.inv(self.camera_to_world.get(view, pose)) @ earlier
        self._placed_on, self._corrections = floor.plane, floor.corrections
        self.camera_to_world[view], self.tracking_to_world = pose, pose.astype(np.float32)

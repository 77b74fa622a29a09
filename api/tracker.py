"""`posewire.Tracker`: arrays in, the stream's frame message out."""

from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from ..drivers.driver import SourceError
from ..drivers.frame import Camera, Frame
from ..drivers.json_file import rigid_pose
from ..protocol.coordinates import AXES
from ..protocol.errors import InputError
from ..protocol.messages import Coordinates, FrameMessage
from ..service.tracking.guard import GuardedTracker
from .clock import Clock
from .host import HeldSignals, one_thread, while_compiling
from .images import Images
from .options import Settings, stream_options, tracker_options

_FARTHEST = 10_000
"""Metres from the origin, where the tracker's 32-bit floats still hold a millimetre."""


class Tracker:
    """Follows the people in one camera's images. Use it from one thread at a time.

    `fps` spaces the frames that come without a time. The keywords are the `[tracker]` settings. Wrong input raises
    `InputError`. The first tracker on a machine compiles for up to a minute.
    """

    def __init__(
        self,
        camera: Camera,
        *,
        coordinates: Coordinates = "world",
        fps: float = 30.0,
        silhouettes: bool = False,
        **settings: Unpack[Settings],
    ) -> None:
        self._images, self._clock = Images(camera), Clock(fps)
        self._stream_options, options = stream_options(coordinates, silhouettes), tracker_options(settings)
        self._count = 0
        self._has_poses = False
        self._warnings: tuple[str, ...] = ()
        with while_compiling():
            self._tracker = GuardedTracker(options, own_process=False)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Why the last frame's skeletons may be wrong or incomplete. Each is also logged, once."""
        return self._clock.warnings + self._warnings

    def update(
        self,
        depth: ArrayLike,
        color: ArrayLike | None = None,
        time: float | None = None,
        camera_to_world: ArrayLike | None = None,
    ) -> FrameMessage:
        """Tracks the next frame. The arrays are neither changed nor kept.

        `depth` (height, width) is integers in the camera's `depth_scale`, or floats in metres; 0 or NaN is no reading.
        `color` (height, width, 3) is RGB in uint8, registered to it. `time` is the capture time in seconds.
        `camera_to_world` (4, 4) takes a point from the camera (x right, y down, z forward) to the tracker's
        `coordinates`, or for `camera` and `image` to `world`. Give it with every frame or with none.
        """
        with HeldSignals(), one_thread:
            units, camera = self._images.depth(depth)
            rgb = None if color is None else self._images.color(color)
            pose = None if camera_to_world is None else self._pose(camera_to_world)
            if self._count and self._has_poses != (pose is not None):
                raise InputError("give camera_to_world with every frame or with none")
            (elapsed, unix), self._has_poses = self._clock.tick(time), pose is not None
            frame = Frame(
                units, rgb, camera, self._count, elapsed, unix, camera_to_world=pose, odometry=self._has_poses
            )
            self._count += 1
            moment = self._tracker.track([frame])
            if moment is None:
                raise RuntimeError(f"the tracker failed on frame {frame.index}, as logged; later frames may work")
            self._warnings = moment.tracking.warnings
            return moment.message(self._stream_options)

    def _pose(self, camera_to_world: ArrayLike) -> np.ndarray:
        """In `world`."""
        pose = np.array(camera_to_world, float)
        if pose.shape != (4, 4) or not abs(pose).max() <= _FARTHEST:
            raise InputError(f"camera_to_world must be a 4x4 matrix in metres, within {_FARTHEST:,} m of the origin")
        if (coordinates := self._stream_options.coordinates) in ("ros", "unity"):
            pose[:3] = AXES[coordinates].T @ pose[:3]
        try:
            return rigid_pose(pose, "camera_to_world")
        except SourceError as error:
            raise InputError(str(error)) from None

"""One tracked moment, and its frame message."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from ...drivers.frame import Camera, Frame
from ...protocol.coordinates import from_world
from ...protocol.events import BodyState, People
from ...protocol.messages import VERSION, Floor, FrameMessage, SceneEvent, StreamOptions
from ...trackers.tracker import Skeleton, Tracking
from .message import Measures, body_message, camera_message, placement_message, plain_measures
from .screen import Mirror, in_picture

DEFAULT = StreamOptions()
_LARGEST = 1e6
"""No real position, speed or score comes near this, and nothing computed from smaller ones overflows."""


class TrackedMoment:
    """Holds finite numbers only: a skeleton with a NaN in it is left out, and counted in `rejected`."""

    def __init__(
        self,
        frames: Sequence[Frame],
        tracking: Tracking,
        compute_ms: float,
        world: int = 0,
        first_world: np.ndarray | None = None,
        first_camera: Camera | None = None,
        measures: Measures = plain_measures,
    ) -> None:
        first = frames[0]
        transforms = [each for each in (*tracking.camera_to_world.values(), first_world) if each is not None]
        if not (_sound(*transforms) and math.isfinite(first.elapsed + (first.time or 0))):
            raise FloatingPointError("a camera's pose or the frame's time is not a finite number")
        self.frames = frames
        self.tracking = tracking
        self.compute_ms = compute_ms
        self.world = world
        """How often `world` has jumped in this run."""
        self.first_world = first_world
        """(4, 4) all those jumps together; None before the first."""
        self.first_camera = first_camera or first.camera
        self.skeletons = [skeleton for skeleton in tracking.skeletons if _sound_skeleton(skeleton)]
        self.rejected = len(tracking.skeletons) - len(self.skeletons)
        self.ids = frozenset(int(skeleton.id) for skeleton in self.skeletons)
        self.floor: Floor = "found" if tracking.floor_found else "assumed"
        self._measures = measures
        self._default: FrameMessage | None = None
        self._labels: dict[int, np.ndarray] = {}
        """The tracker's silhouettes in those views that were asked for."""

    def message(self, options: StreamOptions = DEFAULT) -> FrameMessage:
        if options != DEFAULT:
            return self._build(options)
        self._default = self._default or self._build(options)
        return self._default

    def scene(self) -> SceneEvent:
        bumped, warnings = list(self.tracking.bumped), list(self.tracking.warnings)
        return SceneEvent(floor=self.floor, bumped=bumped, world=self.world, warnings=warnings)

    def people(self) -> People:
        return {
            int(each.id): BodyState.of(each.hands, each.posture, each.gestures, each.zones) for each in self.skeletons
        }

    def silhouettes(self, frame: Frame, shown: Sequence[Skeleton] | None = None) -> np.ndarray | None:
        """For one of `frames`: n on the nth skeleton, of all or of `shown`. None if the tracker has none."""
        if self.tracking.silhouettes is None:
            return None
        if frame.view not in self._labels:
            self._labels[frame.view] = self.tracking.silhouettes(frame)
        renumbered = np.zeros(256, np.uint8)
        for label, skeleton in enumerate(self.skeletons if shown is None else shown, 1):
            renumbered[self.tracking.skeletons.index(skeleton) + 1] = label
        return cv2.LUT(self._labels[frame.view], renumbered)

    def _png(self, shown: Sequence[Skeleton], mirror: bool) -> bytes | None:
        first = self.frames[0]
        if first.view != min(self.tracking.camera_to_world) or (labels := self.silhouettes(first, shown)) is None:
            return None
        return cv2.imencode(".png", cv2.flip(labels, 1) if mirror else labels)[1].tobytes()

    def _build(self, options: StreamOptions) -> FrameMessage:
        shown = [each for each in self.skeletons if options.person == "all" or each.id == self.tracking.nearest]
        message = self._in_metres(shown, options)
        if options.coordinates == "image":
            message = in_picture(message, self.first_camera)
        if options.silhouettes:
            message.silhouettes = self._png(shown, options.mirror)
        if options.joints:
            for body in message.bodies:
                body.joints = {name: body.joints[name] for name in options.joints}
        return Mirror(options.coordinates).frame(message) if options.mirror else message

    def _in_metres(self, skeletons: Sequence[Skeleton], options: StreamOptions) -> FrameMessage:
        first, cameras = self.frames[0], self.tracking.camera_to_world
        conversion = from_world(options.coordinates, cameras[min(cameras)])
        jumps = None if options.coordinates in ("camera", "image") else self.first_world
        return FrameMessage(
            version=VERSION,
            frame=int(first.index),
            time=None if first.time is None else round(float(first.time), 6),
            elapsed=round(float(first.elapsed), 6),
            compute_ms=round(self.compute_ms, 3),
            coordinates=options.coordinates,
            simulated=any(frame.simulated for frame in self.frames),
            refined=self.tracking.refined,
            floor=self.floor,
            world=self.world,
            first_world=placement_message(jumps, conversion),
            layout=options.layout,
            rotations=options.rotations,
            bodies=[body_message(skeleton, options, conversion, self.floor, self._measures) for skeleton in skeletons],
            cameras=[
                camera_message(each, cameras[each.view], conversion) for each in self.frames if each.view in cameras
            ],
        )


def _sound(*values: np.ndarray | float) -> bool:
    return bool(np.abs(np.concatenate(values, axis=None)).max() < _LARGEST)


def _sound_skeleton(skeleton: Skeleton) -> bool:
    poses = (skeleton.pose.positions, skeleton.pose.rotations, skeleton.raw_pose.positions, skeleton.raw_pose.rotations)
    return _sound(*poses, skeleton.joint_confidence, skeleton.velocity, skeleton.confidence, skeleton.height)

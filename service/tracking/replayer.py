"""Stands in the tracker's place for a skeleton file, so that all who take tracked moments can take stored ones."""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ...drivers.frame import Camera, Frame
from ...protocol import quaternions
from ...protocol.coordinates import AXES, Conversion, from_world, to_world
from ...protocol.joints import JOINTS
from ...protocol.layouts import REST_HEIGHT
from ...protocol.messages import UNKNOWN_HANDS, Body, FrameMessage, Placement, StreamOptions
from ...trackers.interaction.interpreter import Interpreter
from ...trackers.tracker import Pose, Skeleton, Tracking
from ..capture.skeleton_source import StoredFrame
from .moment import TrackedMoment

LEVEL_CAMERA = np.block([[AXES["camera"], np.array([[0], [1], [0]])], [np.array([0, 0, 0, 1])]])
"""(4, 4) camera to `world`, 1 m up, as the tracker assumes where it sees no floor."""
NO_CAMERA = "the file has no camera pose: camera and image coordinates are a guess"


class ReplayedMoment(TrackedMoment):
    stored: FrameMessage

    def _build(self, options: StreamOptions) -> FrameMessage:
        """What no option changes is given as it was stored, not worked out again from rounded joints."""
        message, stored = super()._build(options), {body.id: body for body in self.stored.bodies}
        bodies = [
            replace(body, lengths=old.lengths, angles=old.angles, inferred_angles=old.inferred_angles)
            if (old := stored[body.id]).angles and old.lengths
            else body
            for body in message.bodies
        ]
        return replace(message, replay=True, bodies=bodies, cameras=message.cameras if self.stored.cameras else None)


class Replayer:
    detectors: tuple[str, ...] = ()

    def __init__(self) -> None:
        self._cameras: dict[int, np.ndarray] = {}
        self._lenses: dict[int, Camera] = {}
        self._interpreter, self._elapsed = Interpreter(), -math.inf
        self._world: int | None = None
        self._place: object = None
        """What tells one `world` of the file from another."""

    def track(self, frames: Sequence[Frame]) -> TrackedMoment | None:
        """None for a frame whose numbers cannot be real."""
        assert isinstance(frames[0], StoredFrame)
        message = frames[0].message
        # Camera coordinates keep no floor.
        floorless = message.coordinates == "camera"
        conversion = from_world("camera", LEVEL_CAMERA).inverse() if floorless else to_world(message.coordinates)
        for camera in message.cameras or ():
            pose = np.array(camera.camera_to_world)
            pose[:3] = conversion.vector_map @ pose[:3]
            pose[:3, 3] += conversion.origin
            self._cameras[camera.view] = pose
        tracking = Tracking(
            skeletons=[_skeleton(body, conversion) for body in message.bodies],
            camera_to_world=dict(self._cameras) or {0: LEVEL_CAMERA},
            floor_found=message.floor == "found" and not floorless,
            warnings=() if self._cameras or floorless else (NO_CAMERA,),
            refined=message.refined,
        )
        self._lenses |= {frame.view: frame.camera for frame in frames}
        lens, world = self._lenses.get(min(tracking.camera_to_world)), self._count_world(message)
        first_world = _matrix(message.first_world, conversion) if message.first_world else None
        if world and (floorless or message.world == 0):
            first_world = np.eye(4)
        try:
            moment = ReplayedMoment(
                frames, self._interpreted(tracking, message), message.compute_ms, world, first_world, lens
            )
        except FloatingPointError:
            return None
        moment.stored = message
        return moment

    def _interpreted(self, tracking: Tracking, message: FrameMessage) -> Tracking:
        """Finds who is nearest, and the postures and gestures of a file that is too old to hold them."""
        if message.elapsed < self._elapsed:
            self._interpreter = Interpreter()  # The jump to the file's start is no gesture.
        self._elapsed = message.elapsed
        found = self._interpreter.update(tracking, message.elapsed)
        choices = zip(message.bodies, tracking.skeletons, found.skeletons, strict=True)
        return dataclasses.replace(found, skeletons=[stored if body.posture else new for body, stored, new in choices])

    def _count_world(self, message: FrameMessage) -> int:
        """Goes on counting where the file starts again. In files without the counter, a jump changes `floor`."""
        before, self._place = self._place, message.floor if message.world is None else message.world
        self._world = (message.world or 0) if self._world is None else self._world + (self._place != before)
        return self._world


def _skeleton(body: Body, conversion: Conversion) -> Skeleton:
    joints = [body.joints[name] for name in JOINTS]
    pose = Pose(
        conversion.positions(np.array([joint.position for joint in joints])),
        conversion.rotations(np.array([joint.rotation for joint in joints])),
    )
    return Skeleton(
        id=body.id,
        confidence=body.confidence,
        pose=pose,
        raw_pose=pose,
        joint_confidence=np.array([joint.confidence for joint in joints]),
        tracked=np.array([joint.state == "tracked" for joint in joints]),
        velocity=conversion.vectors(np.array(body.velocity or (0.0, 0.0, 0.0))),
        height=body.height or REST_HEIGHT,
        foot_contact=(body.foot_contact.left, body.foot_contact.right) if body.foot_contact else (False, False),
        hands=body.hands or UNKNOWN_HANDS,
        posture=body.posture or "unknown",
        gestures=tuple(body.gestures or ()),
        zones=tuple(body.zones or ()),
    )


def _matrix(placement: Placement, conversion: Conversion) -> np.ndarray:
    matrix = np.eye(4)
    matrix[:3, :3] = quaternions.to_matrix(conversion.rotations(np.array(placement.rotation)))
    matrix[:3, 3] = conversion.vectors(np.array(placement.position))
    return matrix

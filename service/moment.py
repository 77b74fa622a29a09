"""One tracked moment, and its frame message in whatever form a subscriber asks for."""

import math
from collections.abc import Sequence
from itertools import compress
from typing import Literal

import numpy as np

from ..drivers.frame import Frame
from ..protocol import quaternions
from ..protocol.anatomy import body_lengths, joint_angles
from ..protocol.coordinates import Conversion, from_world
from ..protocol.inferred import inferred_angles
from ..protocol.joints import JOINTS
from ..protocol.layouts import LAYOUTS, rest_rotations
from ..protocol.messages import (
    VERSION,
    Body,
    Floor,
    FootContact,
    FrameMessage,
    Joint,
    Placement,
    SceneEvent,
    StreamOptions,
)
from ..trackers.tracker import Skeleton, Tracking

DEFAULT = StreamOptions()
_STATES: tuple[Literal["inferred"], Literal["tracked"]] = ("inferred", "tracked")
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
        self.skeletons = [skeleton for skeleton in tracking.skeletons if _sound_skeleton(skeleton)]
        self.rejected = len(tracking.skeletons) - len(self.skeletons)
        self.ids = frozenset(int(skeleton.id) for skeleton in self.skeletons)
        self.floor: Floor = "found" if tracking.floor_found else "assumed"
        self.nao: dict[int, dict[str, float]] = {}
        """Motor angles by the id of the person whom the robot copies; the hub fills it in while anyone wants them."""
        self._default: FrameMessage | None = None

    def message(self, options: StreamOptions = DEFAULT) -> FrameMessage:
        if options != DEFAULT:
            return self._build(options)
        self._default = self._default or self._build(options)
        return self._default

    def scene(self) -> SceneEvent:
        bumped, warnings = list(self.tracking.bumped), list(self.tracking.warnings)
        return SceneEvent(floor=self.floor, bumped=bumped, world=self.world, warnings=warnings)

    def _build(self, options: StreamOptions) -> FrameMessage:
        first, cameras = self.frames[0], self.tracking.camera_to_world
        conversion = from_world(options.coordinates, cameras[min(cameras)])
        return FrameMessage(
            version=VERSION,
            frame=int(first.index),
            time=None if first.time is None else round(float(first.time), 6),
            elapsed=round(float(first.elapsed), 6),
            compute_ms=round(self.compute_ms, 3),
            coordinates=options.coordinates,
            simulated=any(frame.simulated for frame in self.frames),
            floor=self.floor,
            world=self.world,
            first_world=None if options.coordinates == "camera" else _placement(self.first_world, conversion),
            layout=options.layout,
            rotations=options.rotations,
            bodies=[self._body(skeleton, options, conversion) for skeleton in self.skeletons],
        )

    def _body(self, skeleton: Skeleton, options: StreamOptions, conversion: Conversion) -> Body:
        pose = skeleton.raw_pose if options.pose == "raw" else skeleton.pose
        positions, rotations = pose.positions.astype(float), pose.rotations.astype(float)
        nao = self.nao.get(skeleton.id) if options.nao else None
        return Body(
            id=int(skeleton.id),
            confidence=round(float(skeleton.confidence), 3),
            joints=_joints(skeleton, positions, rotations, options, conversion),
            velocity=tuple(conversion.vectors(skeleton.velocity).round(3).tolist()),
            height=round(float(skeleton.height), 3),
            foot_contact=FootContact(*map(bool, skeleton.foot_contact)),
            lengths=_rounded(body_lengths(positions), 4),
            angles=_rounded(joint_angles(positions, rotations), 2),
            inferred_angles=inferred_angles(set(compress(JOINTS, skeleton.tracked.tolist())), self.floor == "assumed"),
            nao=_rounded(nao, 4) if nao else None,
        )


def _placement(transform: np.ndarray | None, conversion: Conversion) -> Placement | None:
    if transform is None:
        return None
    shift, turn = conversion.vectors(transform[:3, 3]), conversion.rotations(quaternions.from_matrix(transform[:3, :3]))
    return Placement(tuple(shift.round(5).tolist()), tuple(turn.round(6).tolist()))


def _joints(
    skeleton: Skeleton, positions: np.ndarray, rotations: np.ndarray, options: StreamOptions, conversion: Conversion
) -> dict[str, Joint]:
    layout = LAYOUTS[options.layout]
    confidence, tracked = skeleton.joint_confidence.astype(float), skeleton.tracked.astype(bool)
    turns = conversion.rotations(rotations)
    if options.layout != "posewire":
        positions = layout.positions(positions, rotations, skeleton.height)
        turns = quaternions.multiply(turns[layout.sources], rest_rotations(options.layout, options.coordinates))
        confidence, tracked = confidence[layout.sources], tracked[layout.sources] & layout.measured
    if options.rotations == "parent":
        turns = layout.relative(turns)
    columns = (
        map(tuple, conversion.positions(positions).round(5).tolist()),
        map(tuple, turns.round(6).tolist()),
        confidence.round(3).tolist(),
        [_STATES[supported] for supported in tracked.tolist()],
    )
    joints = dict(zip(layout.names, map(Joint, *columns), strict=True))
    return {name: joints[name] for name in options.joints} if options.joints else joints


def _rounded(values: dict[str, float], digits: int) -> dict[str, float]:
    return dict(zip(values, np.array(list(values.values())).round(digits).tolist(), strict=True))


def _sound(*values: np.ndarray | float) -> bool:
    return bool(np.abs(np.concatenate(values, axis=None)).max() < _LARGEST)


def _sound_skeleton(skeleton: Skeleton) -> bool:
    poses = (skeleton.pose.positions, skeleton.pose.rotations, skeleton.raw_pose.positions, skeleton.raw_pose.rotations)
    return _sound(*poses, skeleton.joint_confidence, skeleton.velocity, skeleton.confidence, skeleton.height)

"""The parts of a frame message, in whatever form a subscriber asks for."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress
from typing import Literal

import numpy as np

from ...drivers.frame import Camera, Frame
from ...protocol import quaternions
from ...protocol.anatomy import body_lengths, joint_angles
from ...protocol.coordinates import Conversion
from ...protocol.inferred import inferred_angles
from ...protocol.joints import JOINTS
from ...protocol.layouts import LAYOUTS, rest_rotations
from ...protocol.messages import Body, CameraView, Floor, FootContact, Joint, Placement, StreamOptions
from ...protocol.transforms import parent_relative_rotations
from ...trackers.tracker import Skeleton

_STATES: tuple[Literal["inferred"], Literal["tracked"]] = ("inferred", "tracked")


Measures = Callable[[np.ndarray, np.ndarray], tuple[dict[str, float], dict[str, float]]]
"""A body's lengths and angles, rounded, from contiguous float64 positions (23, 3) and rotations (23, 4)."""


def plain_measures(positions: np.ndarray, rotations: np.ndarray) -> tuple[dict[str, float], dict[str, float]]:
    """For where Numba is not loaded, as in a replay."""
    return _rounded(body_lengths(positions), 4), _rounded(joint_angles(positions, rotations), 2)


def body_message(
    skeleton: Skeleton, options: StreamOptions, conversion: Conversion, floor: Floor, measures: Measures
) -> Body:
    """With all of the layout's joints. `conversion` is from `world` to the options' coordinates."""
    pose = skeleton.raw_pose if options.pose == "raw" else skeleton.pose
    positions, rotations = pose.positions.astype(float, "C"), pose.rotations.astype(float, "C")
    lengths, angles = measures(positions, rotations)
    return Body(
        id=int(skeleton.id),
        confidence=round(float(skeleton.confidence), 3),
        joints=_joints(skeleton, positions, rotations, options, conversion),
        velocity=tuple(conversion.vectors(skeleton.velocity).round(3).tolist()),
        height=round(float(skeleton.height), 3),
        foot_contact=FootContact(*map(bool, skeleton.foot_contact)),
        lengths=lengths,
        angles=angles,
        inferred_angles=inferred_angles(set(compress(JOINTS, skeleton.tracked.tolist())), floor == "assumed"),
        hands=skeleton.hands,
        posture=skeleton.posture,
        gestures=list(skeleton.gestures),
        zones=list(skeleton.zones),
    )


def placement_message(transform: np.ndarray | None, conversion: Conversion) -> Placement | None:
    if transform is None:
        return None
    shift, turn = conversion.vectors(transform[:3, 3]), conversion.rotations(quaternions.from_matrix(transform[:3, :3]))
    return Placement(tuple(shift.round(5).tolist()), tuple(turn.round(6).tolist()))


def camera_message(frame: Frame, camera_to_world: np.ndarray, conversion: Conversion) -> CameraView:
    return _camera_message(frame.camera, frame.view, camera_to_world.astype(float).tobytes(), conversion)


@lru_cache(maxsize=32)
def _camera_message(camera: Camera, view: int, camera_to_world: bytes, conversion: Conversion) -> CameraView:
    """Most cameras stand still, so one frame's serves the next."""
    pose = conversion.vector_map @ np.frombuffer(camera_to_world).reshape(4, 4)[:3]
    pose[:, 3] += conversion.origin
    x, y, z = map(tuple, (pose.round(6) + 0.0).tolist())  # + 0.0 clears a negative zero
    return CameraView(
        view=int(view),
        width=int(camera.width),
        height=int(camera.height),
        fx=float(camera.fx),
        fy=float(camera.fy),
        cx=float(camera.cx),
        cy=float(camera.cy),
        distortion=tuple(map(float, camera.distortion)),
        camera_to_world=(x, y, z, (0.0, 0.0, 0.0, 1.0)),
    )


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
        turns = parent_relative_rotations(turns, layout.parents)
    columns = (
        map(tuple, conversion.positions(positions).round(5).tolist()),
        map(tuple, turns.round(6).tolist()),
        confidence.round(3).tolist(),
        [_STATES[supported] for supported in tracked.tolist()],
    )
    return dict(zip(layout.names, map(Joint, *columns), strict=True))


def _rounded(values: dict[str, float], digits: int) -> dict[str, float]:
    return dict(zip(values, np.array(list(values.values())).round(digits).tolist(), strict=True))

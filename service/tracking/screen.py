"""Frame messages for a screen: placed in the camera's picture, and mirrored."""

import numpy as np
from msgspec.structs import replace

from ...drivers.frame import Camera
from ...drivers.undistortion import lens_reach
from ...protocol.messages import (
    Body,
    CameraView,
    Coordinates,
    FrameMessage,
    Joint,
    Placement,
    Quaternion,
    RestJoint,
    Vector,
)

NEAREST = 0.05
"""Metres. A joint nearer than this, or behind the camera, is projected as if it were here."""
_MOMENT = 0.01
"""Seconds over which a velocity is followed into the picture."""


def in_picture(frame: FrameMessage, camera: Camera) -> FrameMessage:
    """From `camera` coordinates to `image`. Bodies have all of a layout's joints, whose first is the pelvis."""
    return replace(frame, coordinates="image", bodies=[_body_in_picture(body, camera) for body in frame.bodies])


def _body_in_picture(body: Body, camera: Camera) -> Body:
    positions = np.array([joint.position for joint in body.joints.values()])
    later = positions[0] + _MOMENT * np.array(body.velocity or (0, 0, 0))
    places = project(np.vstack([positions, later]), camera)
    joints = {
        name: Joint(tuple(place), joint.rotation, joint.confidence, joint.state)
        for (name, joint), place in zip(body.joints.items(), places[:-1].round(5).tolist(), strict=True)
    }
    velocity = ((places[-1] - places[0]) / _MOMENT).round(3).tolist()
    return replace(body, joints=joints, velocity=body.velocity and tuple(velocity))


def project(points: np.ndarray, camera: Camera) -> np.ndarray:
    """Points (n, 3) from `camera` coordinates to `image`."""
    rays = points[:, :2] / points[:, 2:].clip(NEAREST)
    # Far off its axis a lens model folds back, and would put a hand that is outside the picture into it.
    beyond = (np.linalg.norm(rays, axis=1, keepdims=True) / lens_reach(camera)).clip(1)
    centre = np.array([camera.cx, camera.cy])
    pixels = centre + beyond * (camera.project(np.column_stack([rays / beyond, np.ones(len(rays))])) - centre)
    return np.column_stack([(pixels + 0.5) / (camera.width, camera.height), points[:, 2]])


class Mirror:
    """Reverses the axis that runs across the picture. Rotations then turn the mirrored rest pose."""

    def __init__(self, coordinates: Coordinates) -> None:
        self._across_is_y, self._width = coordinates == "ros", float(coordinates == "image")

    def frame(self, frame: FrameMessage) -> FrameMessage:
        jumps = frame.first_world
        first_world = jumps and Placement(self._vector(jumps.position), self._rotation(jumps.rotation))
        bodies, cameras = [*map(self._body, frame.bodies)], frame.cameras and [*map(self._camera, frame.cameras)]
        return replace(frame, mirror=True, first_world=first_world, bodies=bodies, cameras=cameras)

    def rest_joint(self, joint: RestJoint) -> RestJoint:
        return replace(joint, position=self._vector(joint.position), rotation=self._rotation(joint.rotation))

    def _body(self, body: Body) -> Body:
        joints = {
            name: Joint(
                self._vector(joint.position, self._width), self._rotation(joint.rotation), joint.confidence, joint.state
            )
            for name, joint in body.joints.items()
        }
        return replace(body, joints=joints, velocity=body.velocity and self._vector(body.velocity))

    def _camera(self, camera: CameraView) -> CameraView:
        rows = [*camera.camera_to_world]
        x, y, z, shift = rows[self._across_is_y]
        rows[self._across_is_y] = -x, -y, -z, -shift
        return replace(camera, camera_to_world=tuple(rows))

    def _vector(self, vector: Vector, width: float = 0.0) -> Vector:
        x, y, z = vector
        return (x, -y, z) if self._across_is_y else (round(width - x, 5), y, z)

    def _rotation(self, rotation: Quaternion) -> Quaternion:
        x, y, z, w = rotation
        return (-x, y, -z, w) if self._across_is_y else (x, -y, -z, w)

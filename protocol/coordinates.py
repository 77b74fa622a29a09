"""The coordinate systems, as conversions from and to `world`."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from . import quaternions
from .messages import Coordinates

AXES: dict[Coordinates, np.ndarray] = {
    "world": np.eye(3),
    "camera": np.diag([1.0, -1.0, -1.0]),
    "ros": np.array([[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]),
    "unity": np.diag([-1.0, 1.0, 1.0]),
    "image": np.diag([1.0, -1.0, -1.0]),
}
"""Takes `world` directions, and the rest pose, into each system. For `camera` and `image`, those of a level camera."""


@dataclass(frozen=True, eq=False)
class Conversion:
    """A change of coordinates. Both maps are linear, and act on the last axis of arrays of any shape."""

    vector_map: np.ndarray
    """(3, 3)"""
    origin: np.ndarray
    """(3,) the old origin in the new coordinates."""
    rotation_map: np.ndarray
    """(4, 4) on xyzw quaternions that turn a bone from the rest pose."""

    def positions(self, positions: np.ndarray) -> np.ndarray:
        return positions @ self.vector_map.T + self.origin

    def vectors(self, vectors: np.ndarray) -> np.ndarray:
        return vectors @ self.vector_map.T

    def rotations(self, rotations: np.ndarray) -> np.ndarray:
        return rotations @ self.rotation_map.T

    def inverse(self) -> "Conversion":
        return Conversion(self.vector_map.T, -self.origin @ self.vector_map, self.rotation_map.T)


def from_world(coordinates: Coordinates, camera_to_world: np.ndarray | None = None) -> Conversion:
    """Only `camera` uses the camera's pose (4, 4); without one, it is a level camera at the origin.

    For `image` this gives `camera`, from which it is projected.
    """
    if coordinates not in ("camera", "image") or camera_to_world is None:
        return _RENAMINGS[coordinates]
    return _to_camera(camera_to_world.astype(float).tobytes())


@lru_cache(maxsize=1)
def _to_camera(pose: bytes) -> Conversion:
    """Most cameras stand still, so one frame's serves the next."""
    camera_to_world, renaming = np.frombuffer(pose).reshape(4, 4), _RENAMINGS["camera"]
    world_to_camera = camera_to_world[:3, :3].T
    # The rest pose stays upright before the camera, so the camera's tilt is part of every rotation.
    tilt = quaternions.from_matrix(world_to_camera @ renaming.vector_map.T)
    rotation_map = quaternions.multiply(tilt, renaming.rotation_map.T).T
    return Conversion(world_to_camera, -world_to_camera @ camera_to_world[:3, 3], rotation_map)


def to_world(coordinates: Coordinates) -> Conversion:
    """For `camera`, which keeps no camera pose, this is the upright frame at the camera: the floor is not at y = 0."""
    return _RENAMINGS[coordinates].inverse()


def _rename_axes(axes: np.ndarray) -> Conversion:
    rotation_map = np.eye(4)
    rotation_map[:3, :3] = axes * np.sign(np.linalg.det(axes))  # A mirror reverses the sense of a rotation.
    return Conversion(axes, np.zeros(3), rotation_map)


_RENAMINGS = {name: _rename_axes(axes) for name, axes in AXES.items()}

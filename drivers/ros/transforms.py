"""TF's tree of coordinate frames, as last published."""

from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from .messages import frame_name


class TransformTree:
    def __init__(self) -> None:
        self._links: dict[str, tuple[str, Any]] = {}
        """By child: its parent, and its pose in that."""

    def add(self, message: Any) -> None:
        for each in message.transforms:
            self._links[frame_name(each.child_frame_id)] = frame_name(each.header.frame_id), each.transform

    def between(self, origin: str, target: str) -> np.ndarray | None:
        """(4, 4) that takes a point in `origin` to `target`; None if nothing links them."""
        from_origin, from_target = self._to_ancestors(origin), self._to_ancestors(target)
        common = next((frame for frame in from_origin if frame in from_target), None)
        return None if common is None else np.linalg.inv(from_target[common]) @ from_origin[common]

    def _to_ancestors(self, frame: str) -> dict[str, np.ndarray]:
        poses = {frame: np.eye(4)}
        while frame in self._links:
            parent, transform = self._links[frame]
            if parent in poses or (step := _matrix(transform)) is None:
                break
            poses[parent], frame = step @ poses[frame], parent
        return poses


def _matrix(transform: Any) -> np.ndarray | None:
    turn, shift = transform.rotation, transform.translation
    quaternion, pose = np.array([turn.x, turn.y, turn.z, turn.w]), np.eye(4)
    pose[:3, 3] = shift.x, shift.y, shift.z
    if not ((np.abs(pose) < 1e9).all() and 0.1 < np.abs(quaternion).max() < 1.1):
        return None
    pose[:3, :3] = Rotation.from_quat(quaternion).as_matrix()
    return pose

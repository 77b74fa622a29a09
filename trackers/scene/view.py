"""One camera's frame and pose, and what it can see of a person whose keypoints are given in the tracking frame."""

from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from ..body.skeleton import KEYPOINT
from ..detect.crop import CENTRE

TRUNK = np.array([KEYPOINT[name] for name in ("pelvis", "spine", "chest", "neck", "head")])


class View(NamedTuple):
    frame: Frame
    """Without lens distortion."""
    camera_to_tracking: np.ndarray
    up: np.ndarray
    """Against gravity, in the camera's frame."""

    def to_camera(self, points: np.ndarray) -> np.ndarray:
        return (points - self.camera_to_tracking[:3, 3]) @ self.camera_to_tracking[:3, :3]

    def to_tracking(self, points: np.ndarray) -> np.ndarray:
        return points @ self.camera_to_tracking[:3, :3].T + self.camera_to_tracking[:3, 3]


def in_image(view: View, points: np.ndarray) -> np.ndarray:
    """For each point, hidden or not."""
    camera = view.frame.camera
    columns, rows = camera.project(view.to_camera(points).clip((-99, -99, 0.1))).T
    return (columns >= 0) & (columns < camera.width) & (rows >= 0) & (rows < camera.height)


def in_picture(view: View, keypoints: np.ndarray) -> bool:
    """Whether a person's neck or middle is in the image."""
    return bool(in_image(view, keypoints[[KEYPOINT["neck"], CENTRE]]).any())


def is_occluded(view: View, keypoints: np.ndarray) -> bool:
    """Whether something stands between the camera and most of a trunk."""
    before = _behind_trunk(view, keypoints) < -tuning.detection.OWN_SURFACE
    return bool(np.count_nonzero(before) > len(TRUNK) / 2)


def sees_through(view: View, keypoints: np.ndarray) -> bool:
    """Whether the camera sees empty space where nearly all of a trunk should be."""
    behind = _behind_trunk(view, keypoints) > tuning.detection.OWN_SURFACE
    return bool(np.count_nonzero(behind) >= len(TRUNK) - 1)


def _behind_trunk(view: View, keypoints: np.ndarray) -> np.ndarray:
    """Metres by which the reading at each of a trunk's keypoints lies behind it, where there is one."""
    camera, trunk = view.frame.camera, view.to_camera(keypoints[TRUNK])
    columns, rows = camera.project(trunk.clip((-99, -99, 0.1))).round().astype(int).T
    inside = (columns >= 0) & (columns < camera.width) & (rows >= 0) & (rows < camera.height) & (trunk[:, 2] > 0)
    measured = view.frame.depth[rows[inside], columns[inside]] * camera.depth_scale
    return (measured - trunk[inside, 2])[measured > 0]

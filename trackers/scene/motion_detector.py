"""Whether anything has moved that the tracked people do not account for."""

import numpy as np

from .. import tuning
from ..body.vectors import at, dot, put, sub
from ..intrinsics import Intrinsics, back_project
from ..kernel import kernel
from .view import View


class MotionDetector:
    """Compares each view with how it looked when people were last searched for in it."""

    def __init__(self) -> None:
        self._before: dict[int, np.ndarray] = {}

    def remember(self, view: View) -> None:
        self._before[view.frame.view] = _sample(view.frame.depth)

    def largest_blob(self, view: View, people: list[np.ndarray]) -> np.ndarray | None:
        """The middle of the largest thing that has come into view, in the camera's frame."""
        now, before = _sample(view.frame.depth), self._before.get(view.frame.view)
        if before is None or before.shape != now.shape:
            return None
        keypoints = view.to_camera(np.array(people, np.float32).reshape(-1, 3))
        tuned, lens = tuning.search, Intrinsics.of(view.frame.camera)
        points = _moving_points(now, before, _step(view.frame.depth), lens, keypoints, tuned.PERSONAL_SPACE)
        if len(points) < tuned.LEAST_MOVING_CELLS:
            return None
        points = points[:: len(points) // 60 + 1]
        near = np.linalg.norm(points[:, None] - points, axis=2) < tuned.BLOB_RADIUS
        largest = near[near.sum(1).argmax()]
        return points[largest].mean(0) if largest.sum() >= tuned.LEAST_MOVING_CELLS else None


def _step(depth: np.ndarray) -> int:
    return max(max(depth.shape) // tuning.search.MOTION_COLUMNS, 1)


def _sample(depth: np.ndarray) -> np.ndarray:
    return depth[:: _step(depth), :: _step(depth)].copy()


@kernel
def _moving_points(
    now: np.ndarray, before: np.ndarray, step: int, lens: Intrinsics, keypoints: np.ndarray, personal_space: float
) -> np.ndarray:
    """Cells that have come nearer than all that was around them, so that flickering edges do not count."""
    points, count = np.empty((now.size, 3)), 0
    for row in range(1, now.shape[0] - 1):
        for column in range(1, now.shape[1] - 1):
            z, nearest = now[row, column] * lens.depth_scale, 7.0
            for y in range(row - 1, row + 2):
                for x in range(column - 1, column + 2):
                    if before[y, x] > 0:
                        nearest = min(nearest, before[y, x] * lens.depth_scale)
            if z == 0 or z > nearest - 0.1 - 0.015 * z * z:
                continue
            point = back_project(lens, column * step, row * step, z)
            explained = False
            for index in range(len(keypoints)):
                gap = sub(point, at(keypoints, index))
                explained |= dot(gap, gap) < personal_space**2
            put(points, count, point)
            count += not explained
    return points[:count]

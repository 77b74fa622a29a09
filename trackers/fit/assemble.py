"""Gathers what the cameras saw of one person into the arrays that a fit takes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..detect.crop import SIZE, Window
from ..detect.detector import UNKNOWN, Detection
from ..detect.readings import Readings
from ..kernel import kernel
from ..scene.view import View
from .evidence import DepthViews, Targets

_LEAST_ERROR = 0.006
"""Metres added to every detector's own estimate."""


class Observation(NamedTuple):
    """One person in one view."""

    view: View
    detection: Detection
    window: Window
    readings: Readings
    contested: float = 0.0
    """Share of the readings that went to neighbours."""


def depth_views(observations: Sequence[Observation], noise: Sequence[float]) -> DepthViews:
    poses = [seen.view.camera_to_tracking for seen in observations]
    return DepthViews(
        np.array([pose[:3, 3] for pose in poses]),
        np.array([seen.window.axes @ pose[:3, :3].T for seen, pose in zip(observations, poses, strict=True)]),
        np.array([SIZE / 2 * seen.window.distance / seen.window.reach for seen in observations], np.float32),
        np.array([seen.readings.clear for seen in observations]),
        np.array(noise, np.float32),
        np.concatenate([seen.readings.points for seen in observations]),
        np.cumsum([0, *(len(seen.readings.points) for seen in observations)]),
    )


def no_views() -> DepthViews:
    shapes = (0, 3), (0, 3, 3), (0,), (0, SIZE, SIZE), (0,), (0, 4)
    return DepthViews(*(np.zeros(shape, np.float32) for shape in shapes), starts=np.zeros(1, int))


def targets_of(view: View, detection: Detection) -> Targets:
    return _targets(detection.positions, detection.errors, view.camera_to_tracking)


def joined(parts: Sequence[Targets]) -> Targets:
    return parts[0] if len(parts) == 1 else Targets(*map(np.concatenate, zip(*parts, strict=True)))


@kernel
def _targets(positions: np.ndarray, errors: np.ndarray, pose: np.ndarray) -> Targets:
    count, f32 = len(positions), np.float32
    keypoints, places = np.empty(count, np.int32), np.empty((count, 3), f32)
    rays, kept_errors, kept = np.empty((count, 3), f32), np.empty((count, 2), f32), 0
    for keypoint in range(count):
        x, y, z = positions[keypoint, 0], positions[keypoint, 1], positions[keypoint, 2]
        if not errors[keypoint, 0] < UNKNOWN:
            continue
        for axis in range(3):
            turned = pose[axis, 0] * x + pose[axis, 1] * y + pose[axis, 2] * z
            places[kept, axis], rays[kept, axis] = (
                turned + pose[axis, 3],
                turned / np.sqrt(x * x + y * y + z * z + 1e-9),
            )
        kept_errors[kept, 0], kept_errors[kept, 1] = (
            errors[keypoint, 0] + _LEAST_ERROR,
            errors[keypoint, 1] + _LEAST_ERROR,
        )
        keypoints[kept] = keypoint
        kept += 1
    return Targets(keypoints[:kept], places[:kept], rays[:kept], kept_errors[:kept])

"""Gathers what the cameras saw of one person into the arrays that a fit takes."""

from collections.abc import Sequence

import numpy as np

from .. import tuning
from ..detect.crop import SIZE
from ..detect.detector import ACROSS, ALONG, UNKNOWN, Detection
from ..detect.point_cloud import PointCloud
from ..fit.evidence import DepthViews, FloorPlane, Targets
from ..kernel import kernel
from ..scene.room import Room
from ..scene.view import View
from .observation import Observation


def depth_views(
    observations: Sequence[Observation], clouds: Sequence[PointCloud], noise: Sequence[float]
) -> DepthViews:
    poses = [observation.view.camera_to_tracking for observation in observations]
    windows = [observation.segmentation.crop.window for observation in observations]
    return DepthViews(
        origins=np.array([pose[:3, 3] for pose in poses]),
        axes=np.array([window.axes @ pose[:3, :3].T for window, pose in zip(windows, poses, strict=True)]),
        focals=np.array([SIZE / 2 * window.distance / window.reach for window in windows], np.float32),
        free_depth=np.array([cloud.free_depth for cloud in clouds]),
        noise=np.array(noise, np.float32),
        points=np.concatenate([cloud.points for cloud in clouds]),
        weights=np.concatenate([cloud.weights for cloud in clouds]),
        starts=np.cumsum([0, *(len(cloud.points) for cloud in clouds)]),
    )


def floor_plane(room: Room) -> FloorPlane:
    """Where y = 0 in `world`, whether that floor was found or is assumed."""
    return FloorPlane(room.tracking_to_world[1, :3], room.tracking_to_world[1, 3])


def targets_of(view: View, detection: Detection) -> Targets:
    """The keypoints whose error is not `UNKNOWN`."""
    return _targets(detection.positions, detection.errors, view.camera_to_tracking, tuning.fitter.LEAST_TARGET_ERROR)


@kernel
def _targets(positions: np.ndarray, errors: np.ndarray, pose: np.ndarray, least_error: float) -> Targets:
    count, f32 = len(positions), np.float32
    keypoints, places, rays = np.empty(count, np.int32), np.empty((count, 3), f32), np.empty((count, 3), f32)
    across, along, kept = np.empty(count, f32), np.empty(count, f32), 0
    for keypoint in range(count):
        x, y, z = positions[keypoint, 0], positions[keypoint, 1], positions[keypoint, 2]
        if not errors[keypoint, ACROSS] < UNKNOWN:
            continue
        for axis in range(3):
            turned = pose[axis, 0] * x + pose[axis, 1] * y + pose[axis, 2] * z
            places[kept, axis], rays[kept, axis] = (
                turned + pose[axis, 3],
                turned / np.sqrt(x * x + y * y + z * z + 1e-9),
            )
        across[kept], along[kept] = errors[keypoint, ACROSS] + least_error, errors[keypoint, ALONG] + least_error
        keypoints[kept] = keypoint
        kept += 1
    return Targets(keypoints[:kept], places[:kept], rays[:kept], across[:kept], along[:kept])

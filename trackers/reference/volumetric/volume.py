"""The volume that a person occupies: what is left of a box around them once every camera has carved its free space."""

from typing import NamedTuple

import numpy as np

from ...body.vectors import at, scale, sub
from ...intrinsics import Intrinsics
from ...kernel import kernel
from ...scene.view import View
from ..surface import f32

VOXEL = 0.025
_MARGIN, _LARGEST = 0.25, 3.0
"""Metres around the keypoints, and along a side."""
_SURELY_FREE = 0.05
"""Metres before a reading over which a voxel goes from occupied to free."""


class Volume(NamedTuple):
    corner: np.ndarray
    """(3,) the middle of the first voxel."""
    free: np.ndarray
    """(x, y, z) from 0 where occupied or unseen to 1 where some camera sees through."""


def carve(views: list[View], keypoints: np.ndarray) -> Volume:
    corner = keypoints.min(0).astype(np.float32) - np.float32(_MARGIN)
    sides = (np.ptp(keypoints, axis=0) + 2 * _MARGIN).clip(max=_LARGEST)
    free = np.zeros((sides / VOXEL).astype(int) + 2, np.float32)
    for view in views:
        steps = view.camera_to_tracking[:3, :3] * np.float32(VOXEL)
        _carve(free, view.to_camera(corner), steps, view.frame.depth, Intrinsics.of(view.frame.camera))
    return Volume(corner, free)


@kernel
def _carve(free: np.ndarray, corner: np.ndarray, steps: np.ndarray, depth: np.ndarray, lens: Intrinsics) -> None:
    """`corner` and the `steps` (3, 3) along the volume's axes are in the camera's frame."""
    fx, fy, cx, cy, unit = lens.fx, lens.fy, lens.cx + 0.5, lens.cy + 0.5, lens.depth_scale
    for i in range(free.shape[0]):
        for j in range(free.shape[1]):
            x0 = corner[0] + i * steps[0, 0] + j * steps[1, 0]
            y0 = corner[1] + i * steps[0, 1] + j * steps[1, 1]
            z0 = corner[2] + i * steps[0, 2] + j * steps[1, 2]
            for k in range(free.shape[2]):
                z = z0 + k * steps[2, 2]
                u, v = cx + fx * (x0 + k * steps[2, 0]) / z, cy + fy * (y0 + k * steps[2, 1]) / z
                if z > 0.1 and 0 <= u < depth.shape[1] and 0 <= v < depth.shape[0]:
                    before = (depth[int(v), int(u)] * unit - z) / _SURELY_FREE
                    free[i, j, k] = max(free[i, j, k], min(before, 1.0))


@kernel
def in_free_space(volume: Volume, points: np.ndarray) -> float:
    """The sum over points (N, 3) of the square of `free`, interpolated; a point outside the box counts 1."""
    free, corner, one, total = volume.free, volume.corner, f32(1), f32(0)
    for index in range(len(points)):
        x, y, z = scale(sub(at(points, index), (corner[0], corner[1], corner[2])), f32(1 / VOXEL))
        if not (0 <= x < free.shape[0] - 1 and 0 <= y < free.shape[1] - 1 and 0 <= z < free.shape[2] - 1):
            total += one
            continue
        i, j, k = np.uint32(x), np.uint32(y), np.uint32(z)
        x, y, z, value = x - f32(i), y - f32(j), z - f32(k), f32(0)
        for a in range(2):
            for b in range(2):
                near, far = free[i + a, j + b, k], free[i + a, j + b, k + 1]
                value += (x if a else one - x) * (y if b else one - y) * (near + z * (far - near))
        total += value * value
    return total

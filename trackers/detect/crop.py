"""A person's crop of a depth image: what a virtual camera sees that is aimed at them and upright to their body.

A crop has the same metric size at any distance, so the network never has to learn scale or roll.
"""

from typing import NamedTuple

import numpy as np

from ...drivers.frame import Camera
from ..body.skeleton import KEYPOINT
from ..body.vectors import Real, cross, norm, scale
from ..intrinsics import Intrinsics
from ..kernel import kernel

SIZE = 96
ADULT_HEIGHT = 1.7
REACH = 1.2
"""Metres from the middle of an adult's crop to its edge."""
CENTRE = KEYPOINT["spine"]
NEARNESS, MISSING, RELIEF = range(3)
"""A crop's channels."""
_NEAREST = 0.5
_AXIS_WEIGHTS = np.zeros(len(KEYPOINT), np.float32)
_AXIS_WEIGHTS[[KEYPOINT[name] for name in ("neck", "pelvis", "left_ankle", "right_ankle")]] = 1, -0.5, -0.25, -0.25


class Window(NamedTuple):
    axes: np.ndarray
    """(3, 3) the virtual camera's x, y and z as rows, in the real camera's frame."""
    distance: float
    reach: float

    def encode(self, points: np.ndarray) -> np.ndarray:
        """Camera points (N, 3) as places in the crop, from -1 to 1, and depth behind its middle in reaches."""
        turned = points @ self.axes.T
        z = turned[:, 2:]
        return np.concatenate([turned[:, :2] * self.distance / z.clip(0.2), z - self.distance], axis=1) / self.reach

    def decode(self, coded: np.ndarray) -> np.ndarray:
        turned = coded * np.float32(self.reach / self.distance)
        z = (1 + turned[:, 2:]) * np.float32(self.distance)
        turned[:, 2] = 1
        return turned * z @ self.axes


class Crop(NamedTuple):
    window: Window
    channels: np.ndarray
    """(3, size, size): `NEARNESS`; `MISSING`, 1 for no reading and -1 outside the image; and local `RELIEF`."""
    pixels: np.ndarray
    """(size, size) flat index of the depth pixel that each shows; -1 outside the image."""


def body_up(keypoints: np.ndarray, up: np.ndarray) -> np.ndarray:
    """The top of a person's crop: along the body, and against gravity where the body is folded."""
    return _AXIS_WEIGHTS @ keypoints + 0.35 * up


def aim(centre: np.ndarray, up: np.ndarray, height: float = ADULT_HEIGHT) -> Window:
    axes, distance = _aim(centre.astype(np.float64), up.astype(np.float64))
    return Window(axes, distance, REACH * float(height) / ADULT_HEIGHT)


def cut(depth: np.ndarray, camera: Camera, window: Window, size: int = SIZE) -> Crop:
    return Crop(window, *_cut(depth, Intrinsics.of(camera), window, size))


@kernel
def _aim(centre: np.ndarray, up: np.ndarray) -> tuple[np.ndarray, float]:
    distance = norm((centre[0], centre[1], centre[2]))
    forward = centre[0] / distance, centre[1] / distance, centre[2] / distance
    right = cross(forward, (up[0], up[1] - 1e-4, up[2]))
    right = scale(right, 1 / norm(right))
    return np.array((right, cross(forward, right), forward), np.float32), max(distance, _NEAREST)


@kernel
def _cut(depth: np.ndarray, lens: Intrinsics, window: Window, size: int) -> tuple[np.ndarray, np.ndarray]:
    f32 = np.float32
    fx, fy, cx, cy, unit = f32(lens.fx), f32(lens.fy), f32(lens.cx + 0.5), f32(lens.cy + 0.5), f32(lens.depth_scale)
    height, width = depth.shape
    flat, axes = depth.ravel(), window.axes
    step = f32(2 * window.reach / window.distance / size)
    per_reach, furthest = f32(1 / window.reach), f32(window.distance + window.reach)
    channels, pixels = np.zeros((3, size, size), f32), np.empty((size, size), np.int32)
    stretch = np.empty(size, f32)
    for row in range(size):
        down = (f32(row) - f32(size / 2 - 0.5)) * step
        x0, y0, z0 = axes[2, 0] + down * axes[1, 0], axes[2, 1] + down * axes[1, 1], axes[2, 2] + down * axes[1, 2]
        dx, dy, dz = axes[0, 0], axes[0, 1], axes[0, 2]
        for column in range(size):
            across = (f32(column) - f32(size / 2 - 0.5)) * step
            z = z0 + across * dz
            inverse = f32(1) / (z if z > f32(1e-3) else f32(1e-3))
            u, v = cx + fx * (x0 + across * dx) * inverse, cy + fy * (y0 + across * dy) * inverse
            inside = (u >= 0) & (u < f32(width)) & (v >= 0) & (v < f32(height))
            pixels[row, column] = np.int32(v) * np.int32(width) + np.int32(u) if inside else np.int32(-1)
            stretch[column] = inverse * unit
        for column in range(size):
            pixel = pixels[row, column]
            if pixel < 0:
                channels[MISSING, row, column] = -1
            elif flat[pixel] == 0:
                channels[MISSING, row, column] = 1
            else:
                nearness = (furthest - f32(flat[pixel]) * stretch[column]) * per_reach
                channels[NEARNESS, row, column] = f32(0) if nearness < 0 else f32(2) if nearness > 2 else nearness
    _relief(channels[NEARNESS], channels[RELIEF])
    return channels, pixels


@kernel
def _small(step: Real) -> Real:
    limit = np.float32(0.06)
    return limit if step > limit else -limit if step < -limit else step


@kernel
def _relief(near: np.ndarray, relief: np.ndarray) -> None:
    """How far each pixel stands out from those around it, which shows an arm in front of a chest."""
    size = len(near)
    for row in range(size - 4):
        above, line, below, out = near[row], near[row + 2], near[row + 4], relief[row + 2]
        for column in range(size - 4):
            middle = line[column + 2]
            vertical = _small(middle - above[column + 2]) + _small(middle - below[column + 2])
            out[column + 2] = np.float32(8) * (
                vertical + _small(middle - line[column]) + _small(middle - line[column + 4])
            )

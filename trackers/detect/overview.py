"""A whole depth image at low resolution, as the person finder sees it."""

import numpy as np

from ...drivers.frame import Camera
from ..kernel import kernel

WIDTH, HEIGHT = 160, 128
CELL = 8
"""Overview pixels to a cell of the finder's output."""
TYPICAL_PIXEL = 0.02
"""Metres that an overview pixel covers at a typical distance; sizes are given as logarithms relative to it."""
_LOG_SIZE, _HAS_READING, _STEP_ACROSS, _STEP_DOWN = range(4)


def stride(camera: Camera) -> float:
    """Image pixels to an overview pixel."""
    return max(camera.width / WIDTH, camera.height / HEIGHT)


def overview(depth: np.ndarray, camera: Camera) -> np.ndarray:
    """(4, HEIGHT, WIDTH): a pixel's log size, whether it has data, and the steps in depth across and down."""
    step = stride(camera)
    return _overview(depth, step, float(camera.depth_scale), step / camera.fx / TYPICAL_PIXEL)


@kernel
def _overview(depth: np.ndarray, step: float, unit: float, size_per_metre: float) -> np.ndarray:
    f32 = np.float32
    metres = np.zeros((HEIGHT + 1, WIDTH + 1), f32)
    for row in range(min(HEIGHT, int(depth.shape[0] / step))):
        line = depth[int((row + 0.5) * step)]
        for column in range(min(WIDTH, int(depth.shape[1] / step))):
            metres[row, column] = line[int((column + 0.5) * step)] * unit
    channels = np.zeros((4, HEIGHT, WIDTH), f32)
    for row in range(HEIGHT):
        for column in range(WIDTH):
            z, right, below = metres[row, column], metres[row, column + 1], metres[row + 1, column]
            if z > 0:
                channels[_LOG_SIZE, row, column] = np.log(z * f32(size_per_metre))
                channels[_HAS_READING, row, column] = 1
            # No reading counts as far, so that a person against no background still has an outline.
            z, right, below = z if z > 0 else f32(9), right if right > 0 else f32(9), below if below > 0 else f32(9)
            channels[_STEP_ACROSS, row, column] = (right - z) / (abs(right - z) + f32(0.1))
            channels[_STEP_DOWN, row, column] = (below - z) / (abs(below - z) + f32(0.1))
    return channels


def crop_guess(output: np.ndarray, row: int, column: int, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """The centre and the up of the crop that one cell of the finder's output (6, rows, columns) proposes."""
    _, across, down, log_size, up_x, up_y = output[:, row, column].tolist()
    step = stride(camera)
    z = np.exp(log_size) * TYPICAL_PIXEL * camera.fx / step
    x = ((column + 0.5) * CELL * step - 0.5 - camera.cx) * z / camera.fx + across
    y = ((row + 0.5) * CELL * step - 0.5 - camera.cy) * z / camera.fy + down
    return np.array([x, y, z]), np.array([up_x, up_y, 0])

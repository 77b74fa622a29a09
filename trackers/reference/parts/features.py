"""Histograms of oriented gradients, on colour and on depth, in a window of fixed metric size.

Depth says how large a person appears, so one window takes the place of an image pyramid.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from ....drivers.frame import Frame
from ...detect.crop import Window
from ...kernel import kernel

GRID, CELL = 48, 4
"""Cells along a window's side (5 cm each), and pixels along a cell's."""
SIZE = GRID * CELL
TEMPLATE = 7
"""Cells along a part filter's side."""
SLAB = 0.8
"""Metres before and behind the window's middle; anything further is background."""
WIDTHS = {"color": 9, "depth": 21}
"""Features a cell. Colour edges have no sign, as clothes may be lighter or darker than the room. Depth has 18 signed
directions, and then the cell's share of foreground, its nearness, and how far it stands out from its neighbours."""

_FOREGROUND = 18
"""Which of depth's features is the share of foreground."""
_DEPTH_EDGE = 0.06
"""Metres at which a step in depth counts half, so that a body's outline does not drown the arm in front of it."""
_MIRRORED = {"color": (9 - np.arange(9)) % 9, "depth": np.r_[(9 - np.arange(18)) % 18, 18:21]}


class Features(NamedTuple):
    channels: dict[str, np.ndarray]
    """(GRID, GRID, width) uint8 for `depth` and, where there is an image, `color`."""
    open_cells: np.ndarray
    """(GRID, GRID) where a part may lie: on or beside the foreground."""

    def mirrored(self) -> "Features":
        channels = {name: cells[:, ::-1, _MIRRORED[name]] for name, cells in self.channels.items()}
        return Features(channels, self.open_cells[:, ::-1])


class WindowImage(NamedTuple):
    window: Window
    behind: np.ndarray
    """(SIZE, SIZE) metres behind the window's middle; `SLAB` for background and where there is no reading."""
    features: Features


def to_cells(window: Window, points: np.ndarray) -> np.ndarray:
    """Camera points (N, 3) as column, row, and metres behind the window's middle."""
    return window.encode(points) * (GRID / 2, GRID / 2, window.reach) + (GRID / 2 - 0.5, GRID / 2 - 0.5, 0)


def from_cells(window: Window, places: np.ndarray) -> np.ndarray:
    return window.decode((places - (GRID / 2 - 0.5, GRID / 2 - 0.5, 0)) / (GRID / 2, GRID / 2, window.reach))


def window_image(frame: Frame, window: Window, color: bool = True) -> WindowImage:
    """What the window shows of a frame that has no lens distortion."""
    step, middle = 2 * window.reach / window.distance / SIZE, SIZE / 2 - 0.5
    to_rays = window.axes.T @ np.array([[step, 0, -middle * step], [0, step, -middle * step], [0, 0, 1]])

    def warp(image: np.ndarray, interpolation: int) -> np.ndarray:
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(image, frame.camera.matrix @ to_rays, (SIZE, SIZE), flags=flags)

    line = np.arange(SIZE)
    ray_z = (to_rays[2, 0] * line + (to_rays[2, 1] * line + to_rays[2, 2])[:, None]).astype(np.float32)
    depth = warp(frame.depth, cv2.INTER_NEAREST)
    behind = depth * np.float32(frame.camera.depth_scale) / ray_z.clip(1e-3) - np.float32(window.distance)
    behind[(depth == 0) | (abs(behind) > SLAB)] = SLAB
    behind = cv2.medianBlur(behind, 3)

    channels = {"depth": _depth_cells(behind)}
    if color and frame.color is not None:
        image = warp(frame.color, cv2.INTER_LINEAR).astype(np.float32)
        channels["color"] = _to_bytes(gradient_histograms(image, 9, False, 0.0, 60.0))
    open_cells = cv2.dilate(channels["depth"][..., _FOREGROUND], np.ones((3, 3), np.uint8)) > 30
    return WindowImage(window, behind, Features(channels, open_cells))


def _depth_cells(behind: np.ndarray) -> np.ndarray:
    def pooled(image: np.ndarray) -> np.ndarray:
        return cv2.resize(image, (GRID, GRID), interpolation=cv2.INTER_AREA)

    share, nearness = pooled((behind < SLAB).astype(np.float32)), pooled((SLAB - behind) / np.float32(2 * SLAB))
    around = cv2.blur(nearness, (7, 7)) / (cv2.blur(share, (7, 7)) + 1e-3)
    relief = 0.5 + 0.5 * np.tanh(10 * (nearness - share * around))
    return _to_bytes(
        np.dstack([gradient_histograms(behind[..., None], 18, True, _DEPTH_EDGE, 5.0), share, nearness, relief])
    )


def _to_bytes(cells: np.ndarray) -> np.ndarray:
    return (255 * cells + 0.5).astype(np.uint8)


@kernel
def gradient_histograms(image: np.ndarray, bins: int, signed: bool, half_edge: float, floor: float) -> np.ndarray:
    """Cells (rows, columns, bins), from 0 to 1, of an image (height, width, planes).

    Each pixel's strongest gradient votes for two directions in four cells. Magnitudes saturate around `half_edge`
    unless it is 0. A cell is divided by the root of `floor`² plus the mean energy of the 3 x 3 cells around it.
    """
    height, width, planes = image.shape
    rows, columns = height // CELL, width // CELL
    votes = np.zeros((rows + 2, columns + 2, bins), np.float32)
    per_radian = bins / (2 * math.pi if signed else math.pi)
    for y in range(1, height - 1):
        row, down = divmod((y + 0.5) / CELL + 0.5, 1.0)
        for x in range(1, width - 1):
            squared, dx, dy = 0.0, 0.0, 0.0
            for plane in range(planes):
                gx, gy = (
                    image[y, x + 1, plane] - image[y, x - 1, plane],
                    image[y + 1, x, plane] - image[y - 1, x, plane],
                )
                if gx * gx + gy * gy > squared:
                    squared, dx, dy = gx * gx + gy * gy, gx, gy
            if squared == 0:
                continue
            magnitude = squared / (squared + half_edge**2) if half_edge > 0 else math.sqrt(squared)
            direction = math.atan2(dy, dx) * per_radian + 2 * bins
            first, onward = int(direction) % bins, direction - int(direction)
            second = first + 1 if first + 1 < bins else 0
            column = (x + CELL // 2) // CELL
            right = (x + 0.5) / CELL + 0.5 - column
            for i in range(2):
                for j in range(2):
                    vote = magnitude * (down if i else 1 - down) * (right if j else 1 - right)
                    votes[int(row) + i, column + j, first] += vote * (1 - onward)
                    votes[int(row) + i, column + j, second] += vote * onward
    return _normalised(votes, floor)


@kernel
def _normalised(votes: np.ndarray, floor: float) -> np.ndarray:
    rows, columns, bins = votes.shape
    energy = np.zeros((rows, columns), np.float32)
    for row in range(rows):
        for column in range(columns):
            for k in range(bins):
                energy[row, column] += votes[row, column, k] ** 2
    cells = np.empty((rows - 2, columns - 2, bins), np.float32)
    for row in range(rows - 2):
        for column in range(columns - 2):
            total = 0.0
            for i in range(3):
                for j in range(3):
                    total += energy[row + i, column + j]
            gain = 1 / math.sqrt(total / 9 + floor**2)
            for k in range(bins):
                cells[row, column, k] = min(votes[row + 1, column + 1, k] * gain, 1.0)
    return cells

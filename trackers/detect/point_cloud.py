"""From a segmentation to what a fit needs: the points on the person, and the space around them that is seen empty."""

from typing import NamedTuple

import numpy as np

from ...drivers.frame import Camera, Frame
from .. import tuning
from ..intrinsics import Intrinsics, back_project
from ..kernel import kernel
from .crop import MISSING, NEARNESS, SIZE, Window
from .segmentation import Segmentation, outline_logit, surface_logit

_FAR = 100.0
"""Metres; further than any body."""


def _even_order() -> np.ndarray:
    """The crop's pixels in Bayer order, so that every leading part is spread evenly."""
    rank = np.zeros((1, 1), int)
    while len(rank) < SIZE:
        rank = np.block([[4 * rank, 4 * rank + 2], [4 * rank + 3, 4 * rank + 1]])
    return np.stack(np.divmod(np.argsort(rank[:SIZE, :SIZE], axis=None), SIZE), axis=1).astype(np.uint8)


_ORDER = _even_order()


class PointCloud(NamedTuple):
    """Of one person in one view."""

    points: np.ndarray
    """(N, 3) in the tracking frame; any leading part is spread evenly."""
    weights: np.ndarray
    """(N,) from 0 to 1."""
    pixels: np.ndarray
    """(N,) flat index in the depth image."""
    free_depth: np.ndarray
    """(SIZE, SIZE) metres along the crop's z up to which space is seen to be empty; 0 where that is unknown."""
    contested: float = 0.0
    """Share of the weight that went to neighbours."""


class _Thresholds(NamedTuple):
    least_logit: float
    half_weight_logit: float
    same_surface: float


def point_cloud(frame: Frame, segmentation: Segmentation, camera_to_tracking: np.ndarray) -> PointCloud:
    (window, channels, pixels), logits, _ = segmentation
    lens, tuned = Intrinsics.of(frame.camera), tuning.detection
    thresholds = _Thresholds(tuned.LEAST_LOGIT, tuned.HALF_WEIGHT_LOGIT, tuned.SAME_SURFACE)
    points, weights, chosen = _points(frame.depth, lens, window, pixels, logits, camera_to_tracking, _ORDER, thresholds)
    return PointCloud(points, weights, chosen, _free_depth(window, channels, logits))


def share_out(clouds: list[PointCloud], camera: Camera) -> list[PointCloud]:
    """Where people of one view claim the same pixels, each weight is multiplied by its odds over the sum of all."""
    cell = max(camera.width // tuning.detection.CLAIM_COLUMNS, 1)
    claims = np.zeros((len(clouds), camera.height // cell + 1, camera.width // cell + 1), np.float32)
    for own, cloud in zip(claims, clouds, strict=True):
        _claim(own, cloud.weights, cloud.pixels, camera.width, cell)
    shared = []
    for index, cloud in enumerate(clouds):
        weights = _kept_weights(claims, index, cloud.weights, cloud.pixels, camera.width, cell)
        kept = weights.sum() / (cloud.weights.sum() + 1e-6)
        shared.append(cloud._replace(weights=weights, contested=float(1 - kept)))
    return shared


@kernel
def _points(
    depth: np.ndarray,
    lens: Intrinsics,
    window: Window,
    pixels: np.ndarray,
    logits: np.ndarray,
    pose: np.ndarray,
    order: np.ndarray,
    thresholds: _Thresholds,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point is the mean of up to 3 x 3 readings, spread over its crop pixel, that lie on one surface."""
    (height, width), unit = depth.shape, lens.depth_scale
    tap = max(1, int(lens.fx * 2 * window.reach / window.distance / SIZE / 3 + 0.5))
    points, weights = np.empty((SIZE * SIZE, 3), np.float32), np.empty(SIZE * SIZE, np.float32)
    chosen, count = np.empty(SIZE * SIZE, np.int32), 0
    for index in range(len(order)):
        row, column = order[index, 0], order[index, 1]
        logit, pixel = surface_logit(logits, row, column), pixels[row, column]
        if logit < thresholds.least_logit or pixel < 0:
            continue
        v, u = divmod(pixel, width)
        middle = np.int64(depth[v, u])
        if middle == 0 or abs(middle * unit - window.distance * window.axes[2, 2]) > 1.5 * window.reach:
            continue
        tolerance, taps, across, down, total = int(thresholds.same_surface / unit + 0.01 * middle), 0, 0, 0, 0
        for y in range(v - tap if v >= tap else v, min(v + tap + 1, height), tap):
            for x in range(u - tap if u >= tap else u, min(u + tap + 1, width), tap):
                same = abs(np.int64(depth[y, x]) - middle) < tolerance
                taps, across, down, total = taps + same, across + same * x, down + same * y, total + same * depth[y, x]
        x, y, z = back_project(lens, across / taps, down / taps, total * unit / taps)
        for axis in range(3):
            points[count, axis] = pose[axis, 0] * x + pose[axis, 1] * y + pose[axis, 2] * z + pose[axis, 3]
        weights[count], chosen[count] = 1 / (1 + np.exp(thresholds.half_weight_logit - logit)), pixel
        count += 1
    return points[:count].copy(), weights[:count].copy(), chosen[:count].copy()


@kernel
def _free_depth(window: Window, channels: np.ndarray, logits: np.ndarray) -> np.ndarray:
    # No reading means unknown, unless there is hardly any: then the background is out of range or was removed.
    void = (channels[MISSING] > 0).sum() > 3 * (channels[MISSING] == 0).sum()
    free = np.zeros((SIZE, SIZE), np.float32)
    for row in range(SIZE):
        for column in range(SIZE):
            if channels[MISSING, row, column] == 0:
                free[row, column] = window.distance + window.reach * (1 - channels[NEARNESS, row, column])
            elif void and channels[MISSING, row, column] > 0 and outline_logit(logits, row, column) < -1:
                free[row, column] = _FAR
    return free


@kernel
def _odds(weight: float) -> float:
    return weight / (1.001 - weight)


@kernel
def _claim(claims: np.ndarray, weights: np.ndarray, pixels: np.ndarray, width: int, cell: int) -> None:
    for index in range(len(pixels)):
        v, u = divmod(pixels[index], width)
        claims[v // cell, u // cell] = max(claims[v // cell, u // cell], _odds(weights[index]))


@kernel
def _kept_weights(
    claims: np.ndarray, own: int, weights: np.ndarray, pixels: np.ndarray, width: int, cell: int
) -> np.ndarray:
    kept = weights.copy()
    for index in range(len(pixels)):
        v, u = divmod(pixels[index], width)
        others = 0.0
        for other in range(len(claims)):
            others += claims[other, v // cell, u // cell] * (other != own)
        kept[index] *= _odds(weights[index]) / (_odds(weights[index]) + others)
    return kept

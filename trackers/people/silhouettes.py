"""Which pixels of a camera's picture are whose: the network's coarse outlines, sharpened on the full depth image."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from ...drivers.frame import Camera, Frame
from .. import tuning
from ..detect.crop import SIZE, Window
from .observation import Observation

_AROUND, _BESIDE = np.ones((5, 5), np.uint8), np.ones((3, 3), np.uint8)
_FAR = np.float32(1e6)


def silhouettes(people: Sequence[Sequence[Observation]], frame: Frame) -> np.ndarray:
    """(height, width) of `frame`, as its camera took it: n on `people[n - 1]`, and 0 elsewhere."""
    seen = [(label, each) for label, own in enumerate(people, 1) for each in own if each.view.frame.view == frame.view]
    if not seen:
        return np.zeros(frame.depth.shape, np.uint8)
    pinhole = seen[0][1].view.frame
    labels, best = np.zeros(pinhole.depth.shape, np.uint8), np.zeros(pinhole.depth.shape, np.float32)
    for label, observation in seen:
        if found := _log_odds(observation):
            box, odds = found
            np.copyto(labels[box], label, where=odds > best[box])
            np.maximum(best[box], odds, out=best[box])
    if pinhole.camera == frame.camera:
        return labels
    return cv2.remap(labels, *_distortion_maps(frame.camera, pinhole.camera), cv2.INTER_NEAREST)


def _log_odds(observation: Observation) -> tuple[tuple[slice, slice], np.ndarray] | None:
    """That each pixel in a box round the person is theirs."""
    frame, segmentation, tuned = observation.view.frame, observation.segmentation, tuning.silhouettes
    (outline, surface), pixels = segmentation.images(), segmentation.crop.pixels
    near = (outline > -tuned.DEPTH_EVIDENCE) & (pixels >= 0)
    if not near.any():
        return None
    rows, columns = np.divmod(
        pixels[cv2.dilate(near.view(np.uint8), _BESIDE).view(bool) & (pixels >= 0)], frame.camera.width
    )
    top, left = int(rows.min()), int(columns.min())
    box = slice(top, rows.max() + 1), slice(left, columns.max() + 1)
    depth = frame.depth[box].astype(np.float32)
    to_crop = _homography(frame.camera, segmentation.crop.window) @ [[1, 0, left], [0, 1, top], [0, 0, 1]]

    def spread(image: np.ndarray, interpolation: int) -> np.ndarray:
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(image, to_crop, depth.shape[::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)

    # The range of the readings nearby that surely are the person's.
    readings = frame.depth.ravel()[pixels].astype(np.float32)
    theirs, margin = (surface > 0) & (readings > 0) & (pixels >= 0), np.float32(tuned.MARGIN / frame.camera.depth_scale)
    nearest = cv2.erode(np.where(theirs, readings - margin, _FAR), _AROUND)
    furthest = cv2.dilate(np.where(theirs, readings + margin, -_FAR), _AROUND)
    # Where something else lies in that range too, as the floor does at the feet, depth says nothing for the person.
    rival = (outline < -tuned.DEPTH_EVIDENCE) & (readings >= nearest) & (readings <= furthest)
    support = np.where(cv2.dilate(rival.view(np.uint8), _AROUND), 0, np.float32(tuned.DEPTH_EVIDENCE))
    nearest, furthest, support = (spread(each, cv2.INTER_NEAREST) for each in (nearest, furthest, support))
    evidence = np.where((depth >= nearest) & (depth <= furthest), support, np.float32(-tuned.AGAINST))
    return box, spread(outline, cv2.INTER_LINEAR) + evidence * (depth > 0)


def _homography(camera: Camera, window: Window) -> np.ndarray:
    """From a pixel of the picture to one of the crop."""
    focal, middle = SIZE * window.distance / (2 * window.reach), (SIZE - 1) / 2
    return np.array([[focal, 0, middle], [0, focal, middle], [0, 0, 1]]) @ window.axes @ np.linalg.inv(camera.matrix)


@lru_cache(maxsize=8)
def _distortion_maps(camera: Camera, pinhole: Camera) -> tuple[np.ndarray, np.ndarray]:
    """For each of the camera's pixels, the pinhole's column and its row."""
    rows, columns = np.mgrid[: camera.height, : camera.width]
    pixels = pinhole.project(camera.rays(np.dstack([columns, rows])))
    return pixels[..., 0].astype(np.float32), pixels[..., 1].astype(np.float32)

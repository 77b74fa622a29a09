"""The report's pictures: skeletons drawn over frames."""

import cv2
import numpy as np

from ...drivers.frame import Frame
from ...protocol.joints import JOINTS, PARENTS
from ..datasets.labels import Skeletons
from .matching import project

_TILE = 240
_LEFT, _RIGHT, _UNSURE, _TRUTH = (255, 70, 220), (0, 225, 255), (150, 150, 150), (60, 255, 60)


def overlay(frame: Frame, people: np.ndarray, predicted: Skeletons) -> bytes:
    """JPEG of the square around the labelled people: their joints as dots, and the skeletons as lines."""
    camera = frame.camera
    image = frame.color
    if image is None:
        metres = frame.depth * camera.depth_scale
        image = np.dstack([np.where(metres > 0, 255 - 40 * metres, 0).clip(0, 255).astype(np.uint8)] * 3)
    true_pixels, size = project(camera, people).reshape(-1, 2), np.array([camera.width, camera.height])
    true_pixels = true_pixels[((true_pixels >= 0) & (true_pixels < size)).all(1)]
    low, high = (true_pixels.min(0), true_pixels.max(0)) if len(true_pixels) > 1 else (0 * size, size)
    zoom = _TILE / (1.25 * (high - low).max() + 10)
    shift = _TILE / 2 - zoom * (low + high) / 2
    tile = cv2.warpAffine(image, np.column_stack([zoom * np.eye(2), shift]), (_TILE, _TILE))
    for pixels, tracked in zip(project(camera, predicted.positions) * zoom + shift, predicted.tracked, strict=True):
        known = (abs(pixels) < 1e4).all(1)
        for joint in np.flatnonzero(known):
            parent = PARENTS[joint]
            while parent >= 0 and not known[parent]:
                parent = PARENTS[parent]
            color = (_LEFT if JOINTS[joint].startswith("left") else _RIGHT) if tracked[joint] else _UNSURE
            start, end = pixels[[joint, parent if parent >= 0 else joint]].round().astype(int).tolist()
            cv2.line(tile, start, end, color, 2, cv2.LINE_AA)
    for dot in (true_pixels * zoom + shift).round().astype(int).tolist():
        cv2.circle(tile, dot, 2, _TRUTH, -1, cv2.LINE_AA)
    return cv2.imencode(".jpg", tile[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()

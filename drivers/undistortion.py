"""A distorted camera's whole view, as the image of a pinhole camera."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from .frame import Camera, Frame

_CORNERS, _WIDEST = np.tan(np.radians([60, 75]))
"""How far off the axis an image's corners are kept, and its sides. The widest lenses leave the corners empty."""
_LONGEST_SIDE = 900
"""Pixels to which an image may grow. Beyond that the focal length shrinks instead, to bound the time a frame."""
_OUTSIDE = -10


def undistorted(frame: Frame) -> Frame:
    if not any(frame.camera.distortion):
        return frame if frame.depth.flags.c_contiguous else replace(frame, depth=np.ascontiguousarray(frame.depth))
    camera = pinhole(frame.camera)
    color = None if frame.color is None else resampled(frame.color, frame.camera, camera)
    return replace(frame, depth=resampled(frame.depth, frame.camera, camera), color=color, camera=camera)


@lru_cache(maxsize=32)
def pinhole(camera: Camera) -> Camera:
    """The camera without distortion that sees all that this one sees."""
    if not any(camera.distortion):
        return camera
    radii = np.linspace(0, lens_reach(camera), 400)
    angles = np.radians(np.arange(0, 360, 5))
    rays = radii[:, None, None] * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    pixels = camera.project(np.dstack([rays, np.ones(rays.shape[:2])]))
    columns, rows = pixels[..., 0] + 0.5, pixels[..., 1] + 0.5
    seen = (columns >= 0) & (columns <= camera.width) & (rows >= 0) & (rows <= camera.height)
    seen[0] = True
    sides = radii[seen[:, ::18].any(1)].max()
    seen[radii > max(sides, _CORNERS)] = False
    places = rays[seen] * (camera.fx, camera.fy) + (camera.cx, camera.cy)
    (left, top), (right, bottom) = np.floor(places.min(0)).tolist(), np.ceil(places.max(0)).tolist()
    width, height = int(right - left) + 1, int(bottom - top) + 1
    whole = replace(camera, width=width, height=height, cx=camera.cx - left, cy=camera.cy - top, distortion=())
    return shrunk(whole, max(_LONGEST_SIDE, camera.width, camera.height))


def shrunk(camera: Camera, side: int) -> Camera:
    """The same view in an image whose longer side has at most that many pixels."""
    factor = min(1.0, side / max(camera.width, camera.height))
    width, height = max(1, round(camera.width * factor)), max(1, round(camera.height * factor))
    x, y = width / camera.width, height / camera.height
    fx, fy, cx, cy = camera.fx * x, camera.fy * y, (camera.cx + 0.5) * x - 0.5, (camera.cy + 0.5) * y - 0.5
    return replace(camera, width=width, height=height, fx=float(fx), fy=float(fy), cx=float(cx), cy=float(cy))


def resampled(image: np.ndarray, camera: Camera, target: Camera, smooth: bool = False) -> np.ndarray:
    """`camera`'s image as a pinhole `target` sees it; 0 outside its view.

    Never `smooth` depth: that would put points in the air between a person and the wall behind.
    """
    whole, fractions = _maps(camera, target, smooth)
    return cv2.remap(image, whole, fractions, cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST)


@lru_cache(maxsize=48)
def _maps(camera: Camera, target: Camera, smooth: bool) -> tuple[np.ndarray, np.ndarray]:
    lens, size = np.array(camera.distortion or (0.0,) * 4), (target.width, target.height)
    columns, rows = cv2.initUndistortRectifyMap(camera.matrix, lens, np.eye(3), target.matrix, size, cv2.CV_32FC1)
    if any(camera.distortion):
        y, x = np.ogrid[: target.height, : target.width]
        columns[np.hypot((x - target.cx) / target.fx, (y - target.cy) / target.fy) > lens_reach(camera)] = _OUTSIDE
    return cv2.convertMaps(columns, rows, cv2.CV_16SC2, nninterpolation=not smooth)


@lru_cache(maxsize=32)
def lens_reach(camera: Camera) -> float:
    """The distance from the axis, at z = 1, beyond which the lens model folds back into the image."""
    radii = np.linspace(0, _WIDEST, 1000)
    columns = camera.project(np.column_stack([radii, 0 * radii, np.ones_like(radii)]))[:, 0]
    folds = np.flatnonzero(~(np.diff(columns) > 0))
    return float(radii[folds[0]] if len(folds) else _WIDEST)

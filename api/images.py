"""A caller's camera and arrays, checked, and in the form that drivers deliver."""

from dataclasses import asdict, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..drivers.camera_file import Lens
from ..drivers.frame import Camera
from ..drivers.kernel_cache import cached_njit
from ..protocol.errors import InputError
from .options import checked

_MILLIMETRE = 0.001
_UNITS = 1e-4, _MILLIMETRE
"""Metres: the finest unit whose 16 bits span a room, and the coarsest that loses nothing of a sensor's depth."""
_FARTHEST = 60.0
"""Metres. Floats that are mostly beyond this are in some other unit."""


class Images:
    """Of one camera. The methods raise `InputError`, and copy only what is not in the right form already."""

    def __init__(self, camera: Camera) -> None:
        if not isinstance(camera, Camera):
            raise InputError(f"camera is a {type(camera).__name__}; give a posewire.Camera")
        lens = checked(asdict(camera) | {"distortion": np.ravel(camera.distortion)}, Lens, "camera")
        if not 0 < camera.depth_scale < np.inf:
            raise InputError(f"camera: depth_scale is {camera.depth_scale}; it counts metres a unit, such as 0.001")
        self._given = lens.camera(float(camera.depth_scale))
        fits = _UNITS[0] <= camera.depth_scale <= _UNITS[1]
        self._converted = self._given if fits else replace(self._given, depth_scale=_MILLIMETRE)
        self._shape = lens.height, lens.width
        self._floats_are_metres = False

    def depth(self, image: ArrayLike) -> tuple[NDArray[np.uint16], Camera]:
        """With the camera whose `depth_scale` it is in."""
        depth = np.ma.filled(image, 0) if isinstance(image, np.ma.MaskedArray) else np.asarray(image)
        if depth.shape != self._shape:
            if depth.shape != (*self._shape, 1):
                raise self._wrong_shape("depth", depth, self._shape)
            depth = depth[..., 0]
        if depth.dtype.kind == "f":
            self._check_metres(depth)
            return self._convert(depth, 1.0)
        if depth.dtype.kind not in "iu" or depth.itemsize == 1:
            raise InputError(f"depth is {depth.dtype}; give integers of 16 bits or more, or floats in metres")
        if (scale := self._given.depth_scale) > 0.1:
            raise InputError(f"camera: depth_scale is {scale:g}, but counts metres a unit: 0.001 for millimetres")
        return (_plain(depth), self._given) if depth.dtype == np.uint16 else self._convert(depth, scale)

    def color(self, image: ArrayLike) -> NDArray[np.uint8]:
        color = np.asarray(image)
        if color.shape != (*self._shape, 3):
            raise self._wrong_shape("color", color, (*self._shape, 3))
        if color.dtype != np.uint8:
            raise InputError(f"color is {color.dtype}; give RGB as uint8")
        return _plain(color)

    def _convert(self, depth: np.ndarray, metres_a_unit: float) -> tuple[NDArray[np.uint16], Camera]:
        floats = _plain(depth if depth.dtype == np.float64 else depth.astype(np.float32, copy=False))
        factor = floats.dtype.type(metres_a_unit / self._converted.depth_scale)
        return _to_units(floats.reshape(-1), factor).reshape(self._shape), self._converted

    def _check_metres(self, depth: np.ndarray) -> None:
        if self._floats_are_metres or not len(readings := depth[(depth > 0) & (depth < np.inf)]):
            return
        if (near := np.quantile(readings, 0.1)) > _FARTHEST:
            remedy = "divide millimetres by 1000, or give them as integers"
            raise InputError(f"depth is in floats, which count metres, but nearly all are over {near:.0f}; {remedy}")
        self._floats_are_metres = True

    def _wrong_shape(self, name: str, image: np.ndarray, shape: tuple[int, ...]) -> InputError:
        if image.ndim < 2:
            return InputError(f"{name} is not an image; give an array of shape {shape}")
        remedy = "width, height, fx, fy, cx and cy must be those of the depth image, and colour registered to it"
        hint = f": {remedy}" if image.shape[:2] != self._shape else ""
        return InputError(f"{name} has the shape {image.shape}, but the camera calls for {shape}{hint}")


def _plain(image: np.ndarray) -> np.ndarray:
    """Any other layout, or a read-only array, would have Numba compile the tracker again."""
    return image if image.flags.carray else np.array(image, order="C")


def _rounded_units(depth: np.ndarray, factor: float) -> np.ndarray:
    """0 for NaN, and for all that 16 bits cannot hold."""
    units = np.empty(len(depth), np.uint16)
    for index in range(len(depth)):
        value = depth[index] * factor + np.float32(0.5)
        units[index] = np.int32(value if (value >= 1) & (value < 65536) else np.float32(0))
    return units


_to_units = cached_njit(_rounded_units, nogil=True)

"""The pixels of an `Image` or a `CompressedImage`. What is neither depth nor colour raises `ValueError`."""

import struct
from typing import Any

import cv2
import numpy as np

from ..color_formats import to_rgb
from ..frame import MAX_SIDE

DEPTH_TYPES = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4", "64FC1": "f8"}
# By encoding: our name for it, and its bytes a pixel.
COLOR_TYPES = {
    "rgb8": ("rgb8", 3),
    "bgr8": ("bgr8", 3),
    "8UC3": ("bgr8", 3),
    "rgba8": ("rgba8", 4),
    "bgra8": ("bgra8", 4),
    "8UC4": ("bgra8", 4),
    "yuv422": ("uyvy", 2),
    "uyvy": ("uyvy", 2),
    "yuv422_yuy2": ("yuyv", 2),
    "yuyv": ("yuyv", 2),
}
MOSAICS = {
    "bayer_rggb8": cv2.COLOR_BayerRGGB2RGB,
    "bayer_bggr8": cv2.COLOR_BayerBGGR2RGB,
    "bayer_gbrg8": cv2.COLOR_BayerGBRG2RGB,
    "bayer_grbg8": cv2.COLOR_BayerGRBG2RGB,
}
QUANTIZATION = struct.Struct("<4xff")
"""Starts a compressedDepth image. Float depth is stored as the integer part of `A / metres + B`."""
RVL_SIZE = struct.Struct("<II")
PNG_SIGNATURE = b"\x89PNG"


def encoding_of(message: Any) -> str:
    return message.format if hasattr(message, "format") else message.encoding


def depth_of(message: Any) -> np.ndarray:
    """(height, width) of 16-bit integers or of floats. It may be a read-only view of the message."""
    if not hasattr(message, "format"):
        if message.encoding not in DEPTH_TYPES:
            raise ValueError(f"{message.encoding} is not an encoding of depth")
        kind = np.dtype((">" if message.is_bigendian else "<") + DEPTH_TYPES[message.encoding])
        return _rows(message, kind.itemsize).view(kind)
    encoding, _, method = message.format.partition(";")
    data = np.asarray(message.data, np.uint8)
    # The plugin's first releases name only the encoding, and plain `compressed` has no header.
    if encoding not in DEPTH_TYPES or "compressed " in method or data[:4].tobytes() == PNG_SIGNATURE:
        depth = _decoded(data)
        kinds = (np.float32,) if encoding == "32FC1" else (np.uint16, np.float32)
        if depth.ndim != 2 or depth.dtype not in kinds:
            raise ValueError(f"an image in the format {message.format!r} is not depth")
        return depth
    payload = data[QUANTIZATION.size :]
    depth = _from_rvl(payload) if "rvl" in method else _decoded(payload)
    if depth.ndim != 2 or depth.dtype != np.uint16:
        raise ValueError("a compressedDepth image does not have one channel of 16 bits")
    if DEPTH_TYPES[encoding] == "u2":
        return depth
    a, b = map(np.float32, QUANTIZATION.unpack_from(data.data))
    with np.errstate(all="ignore"):  # The half undoes the encoder's rounding down.
        return np.where(depth > 0, a / (depth + (np.float32(0.5) - b)), np.float32(0))


def color_of(message: Any) -> np.ndarray:
    """(height, width, 3) RGB."""
    try:
        if hasattr(message, "format"):
            return _compressed_color(message.format, _decoded(np.asarray(message.data, np.uint8)))
        if message.encoding in MOSAICS:
            return cv2.cvtColor(_rows(message, 1), MOSAICS[message.encoding])
        if message.encoding not in COLOR_TYPES:
            raise ValueError(f"{message.encoding} is not an encoding of 8-bit colour")
        name, size = COLOR_TYPES[message.encoding]
        return to_rgb(_rows(message, size), name, message.width, message.height)
    except cv2.error as error:
        raise ValueError(f"not a whole {encoding_of(message)} image") from error


def _compressed_color(stated: str, image: np.ndarray) -> np.ndarray:
    if image.dtype == np.uint8 and image.ndim == 2 and (encoding := stated.partition(";")[0]) in MOSAICS:
        return cv2.cvtColor(image, MOSAICS[encoding])
    if image.dtype != np.uint8 or image.ndim != 3:
        raise ValueError(f"an image in the format {stated!r} is not 8-bit colour")
    # The format ends in the order in which the channels were handed to OpenCV, which takes them for BGR.
    return image[..., :3].copy() if "compressed rgb" in stated else cv2.cvtColor(image, cv2.COLOR_BGR2RGB)


def _rows(message: Any, pixel_bytes: int) -> np.ndarray:
    """The bytes of each row, less its padding."""
    _check_size(message.width, message.height)
    row, data = message.width * pixel_bytes, np.asarray(message.data, np.uint8)
    step = row if len(data) == row * message.height else message.step  # Scripts leave `step` 0, or count pixels.
    if step < row or len(data) != step * message.height:
        raise ValueError(f"{len(data)} bytes are not {message.width}x{message.height} pixels of {message.encoding}")
    return np.ascontiguousarray(data.reshape(message.height, step)[:, :row])


def _decoded(data: np.ndarray) -> np.ndarray:
    try:
        image = cv2.imdecode(data, cv2.IMREAD_UNCHANGED)
    except cv2.error:
        image = None
    if image is None:
        raise ValueError("an image cannot be decompressed")
    _check_size(image.shape[1], image.shape[0])
    return image


def _from_rvl(data: np.ndarray) -> np.ndarray:
    from .rvl import decode

    if len(data) < RVL_SIZE.size:
        raise ValueError("an RVL image is empty")
    width, height = RVL_SIZE.unpack_from(data.data)
    _check_size(width, height)
    depth = np.zeros(height * width, np.uint16)
    if not decode(data[RVL_SIZE.size : len(data) // 4 * 4].copy().view("<u4"), depth):
        raise ValueError("an RVL image cannot be decompressed")
    return depth.reshape(height, width)


def _check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"an image has {width}x{height} pixels; a side may have 1 to {MAX_SIDE}")

"""Reads image files, and the arrays that tools save depth in."""

import warnings
from pathlib import Path
from tokenize import TokenError

import cv2
import numpy as np

from .driver import SourceError
from .frame import MAX_SIDE
from .nominal_lenses import REALSENSE_SIZES

DEPTH_ENDINGS = {".png", ".tif", ".tiff", ".pgm"}
COLOR_ENDINGS = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".ppm", ".tif", ".tiff"}
HEADERLESS = {".raw": np.dtype("<u2"), ".bin": np.dtype("<f4")}
"""As rs-convert writes them."""
HEADERLESS_SIZES = [*REALSENSE_SIZES, (1024, 768), (896, 504), (640, 400), (448, 252), (320, 240), (256, 144)]
MAX_CSV_BYTES = 64 << 20


def read_image(path: Path, flags: int) -> np.ndarray:
    try:
        image = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except cv2.error:
        image = None
    if image is None:
        raise SourceError(f"{path}: not a readable image")
    return image


def read_depth(path: Path, size: tuple[int, int] | None) -> np.ndarray:
    """(height, width) integers or floats, as stored. `size` (width, height) is for a file that has none of its own."""
    ending = path.suffix.lower()
    try:
        if ending == ".npy":
            depth = np.lib.format.open_memmap(path, "r")  # It never unpickles, nor trusts the size in the header.
        elif ending in HEADERLESS:
            depth = _read_headerless(path, HEADERLESS[ending], size)
        elif ending == ".csv":
            depth = _read_csv(path)
        else:
            depth = read_image(path, cv2.IMREAD_UNCHANGED)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except (ValueError, UserWarning, SyntaxError, TokenError, TypeError, OverflowError) as error:
        raise SourceError(f"{path}: not a readable array: {error}") from error
    if depth.ndim == 3 and 1 in (depth.shape[0], depth.shape[2]):
        depth = depth[0] if depth.shape[2] > 1 else depth[..., 0]
    if depth.ndim != 2 or depth.dtype.kind not in "uif" or depth.itemsize == 1:
        kind = f"an image of {8 * depth.itemsize}-bit {depth.dtype} values"
        if depth.ndim != 2:
            kind = f"an array of shape {depth.shape}" if ending == ".npy" else "a colour image"
        raise SourceError(f"{path}: {kind}; depth must be one channel of 16-bit or float distances, not a picture")
    if not 0 < min(depth.shape) <= max(depth.shape) <= MAX_SIDE:
        raise SourceError(f"{path}: {depth.shape[1]}x{depth.shape[0]} pixels; a side may have 1 to {MAX_SIDE}")
    return np.array(depth) if isinstance(depth, np.memmap) else depth


def fit_color(color: np.ndarray, width: int, height: int) -> np.ndarray | None:
    """Registered colour at the depth's size. None if it has another shape, and so cannot be registered."""
    color_height, color_width = color.shape[:2]
    if (color_height, color_width) == (height, width):
        return color
    if abs(color_width * height / color_height - width) >= 1:
        return None
    return cv2.resize(color, (width, height), interpolation=cv2.INTER_AREA)


def _read_headerless(path: Path, kind: np.dtype, size: tuple[int, int] | None) -> np.ndarray:
    stored = path.stat().st_size
    for width, height in [size] if size else HEADERLESS_SIZES:
        if width * height * kind.itemsize == stored:
            return np.fromfile(path, kind).reshape(height, width)
    expected = f"{size[0]}x{size[1]} pixels" if size else "the size of a RealSense's mode; give that in a camera.json"
    raise SourceError(f"{path}: {stored} bytes are not {expected}")


def _read_csv(path: Path) -> np.ndarray:
    if path.stat().st_size > MAX_CSV_BYTES:
        raise ValueError("it is larger than 64 MB")
    with warnings.catch_warnings(action="error", category=UserWarning):  # Of an empty file.
        return np.loadtxt(path, np.float32, delimiter=",", quotechar='"', encoding="utf-8-sig", ndmin=2)

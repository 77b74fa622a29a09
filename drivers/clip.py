"""A clip folder: `camera.json`, `depth/` with 16-bit images, and optionally `color/` or `rgb/`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from .camera_file import depth_to_color, read_camera_file
from .driver import SourceError
from .frame import Camera, Frame
from .frame_times import FrameTimes, frame_times, nearest_in_time
from .losses import Losses, require_readable
from .numbered_files import FrameNumber, numbered_files
from .registration import ColorRegistration

DEPTH_ENDINGS = {".png", ".tif", ".tiff", ".pgm"}
COLOR_ENDINGS = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".ppm", ".tif", ".tiff"}


class ClipDriver:
    live = False

    def __init__(self, folder: str | Path) -> None:
        folder = Path(folder)
        entries = {entry.name.lower(): entry for entry in sorted(folder.iterdir())}
        if "camera.json" not in entries or not (depth_folder := entries.get("depth")) or not depth_folder.is_dir():
            raise SourceError(f"{folder}: a clip folder needs camera.json and a folder named depth")
        described = read_camera_file(entries["camera.json"])
        self.fps = described.fps
        self.camera = described.camera(described.depth_scale)
        self.color_camera = described.color.camera() if described.color else None
        self._registration = None
        if described.color:
            pose = depth_to_color(described.color, entries["camera.json"])
            self._registration = ColorRegistration(self.camera, described.color.camera(), pose)
        self._mirrored = described.mirrored
        if self._mirrored:
            self.camera = _unmirrored(self.camera)

        # JPEG depth is listed only so that reading it names the fault.
        depths = numbered_files(depth_folder, DEPTH_ENDINGS) or numbered_files(depth_folder, COLOR_ENDINGS)
        if not depths:
            raise SourceError(f"{depth_folder}: no numbered images (16-bit PNG, TIFF or PGM)")
        color_folder = entries.get("color") or entries.get("rgb") or entries.get("colour")
        self._times = frame_times(depth_folder, depths, self.fps)
        self._depths = [depth_folder / name for name in depths.values()]
        self._colors = _pair_colors(depths, self._times, color_folder)
        self.length = len(depths)
        require_readable(self._depths, self._read_depth)
        require_readable([path for path in self._colors if path], self._read_color)
        self._frames = self._read_frames(folder)

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def skip_color(self) -> None:
        self._colors = [None] * self.length

    def close(self) -> None:
        pass

    def _read_frames(self, folder: Path) -> Iterator[Frame]:
        losses, count, times = Losses(), 0, self._times
        for depth_path, color_path, index, elapsed in zip(
            self._depths, self._colors, times.indices, times.elapsed, strict=True
        ):
            if (depth := losses.attempt(self._read_depth, depth_path)) is None:
                continue
            color = losses.attempt(self._read_color, color_path) if color_path else None
            if color is not None and self._registration:
                color = self._registration(depth, color)
            if self._mirrored:
                depth, color = depth[:, ::-1].copy(), None if color is None else cv2.flip(color, 1)
            count += 1
            time = None if times.started is None else times.started + elapsed
            yield Frame(depth, color, self.camera, index, elapsed, time)  # pyright: ignore[reportArgumentType]
        losses.report(folder, count, self.length)

    def _read_depth(self, path: Path) -> np.ndarray:
        depth = read_image(path, cv2.IMREAD_UNCHANGED)
        if depth.ndim != 2 or depth.dtype != np.uint16:
            kind = "a colour image" if depth.ndim != 2 else f"an image of {8 * depth.itemsize}-bit {depth.dtype} values"
            raise SourceError(f"{path}: {kind}; depth must be one channel of raw 16-bit distances, not a visualisation")
        _require_size(depth, self.camera.width, self.camera.height, str(path))
        return depth

    def _read_color(self, path: Path) -> np.ndarray:
        """RGB, of the colour camera's size where there is one, else of the depth's."""
        color = read_image(path, cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION)
        if self.color_camera:
            _require_size(color, self.color_camera.width, self.color_camera.height, str(path))
            return color
        height, width, (color_height, color_width) = self.camera.height, self.camera.width, color.shape[:2]
        if (color_height, color_width) == (height, width):
            return color
        if abs(color_width * height / color_height - width) >= 1:
            raise SourceError(
                f"{path}: {color_width}x{color_height} colour cannot be registered to {width}x{height} depth; "
                'describe the colour camera under "color" in camera.json'
            )
        return cv2.resize(color, (width, height), interpolation=cv2.INTER_AREA)


def _pair_colors(depths: dict[FrameNumber, str], times: FrameTimes, folder: Path | None) -> list[Path | None]:
    if not folder or not folder.is_dir() or not (colors := numbered_files(folder, COLOR_ENDINGS)):
        return [None] * len(depths)
    paired = nearest_in_time(times, colors) or [colors.get(number) for number in depths]
    if not any(paired):
        if len(colors) != len(depths):
            raise SourceError(f"{folder}: the images match the depth images by neither number, time nor count")
        paired = list(colors.values())
    return [folder / name if name else None for name in paired]


def _unmirrored(camera: Camera) -> Camera:
    distortion = tuple(-value if at == 3 else value for at, value in enumerate(camera.distortion))  # p2 acts along x.
    return replace(camera, cx=camera.width - 1 - camera.cx, distortion=distortion)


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


def _require_size(image: np.ndarray, width: int, height: int, path: str) -> None:
    if image.shape[:2] != (height, width):
        raise SourceError(f"{path}: {image.shape[1]}x{image.shape[0]} pixels, but camera.json says {width}x{height}")

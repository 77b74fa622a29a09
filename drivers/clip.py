"""A clip: a folder of depth images, and optionally colour, in any of the layouts in `folders/`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from .depth_units import MILLIMETRE, depth_unit
from .driver import SourceError
from .folders.layout import Series
from .folders.lookup import CAMERA_FILE, recognise
from .frame import Frame
from .frame_times import FrameTimes, frame_times, listed_times, nearest_in_time
from .images import fit_color, read_depth, read_image
from .losses import Losses, require_readable, spread_over, warn_once
from .mirroring import unmirrored
from .nominal_lenses import ASK_FOR_LENS, GivenLens, given_lens
from .registration import ColorRegistration
from .source_options import NO_OPTIONS, SourceOptions

OPTIONS = "sensor", "intrinsics", "depth_scale", "fps", "mirrored"
USUAL_FPS = 30


class ClipDriver:
    live = False

    def __init__(self, folder: str | Path, options: SourceOptions = NO_OPTIONS) -> None:
        self._folder = folder = Path(folder)
        options.allow_only(OPTIONS, folder, "a folder of images")
        layout, self._described = recognise(folder)
        self._depth_folder, self._depths = layout.depths.folder, list(layout.depths.files.values())
        self.length, self.losses = len(self._depths), Losses()
        self._mirrored = self._described.mirrored if options.mirrored is None else options.mirrored

        own = None if options.sensor or options.intrinsics else self._described.camera
        self._size = (own.width, own.height) if own else None
        self._size_origin = f"{self._described.origin} says" if own else "the first image has"
        first = require_readable([self._depth_folder / name for name in spread_over(self._depths)], self._read_stored)
        self._size = first.shape[1], first.shape[0]
        lens = GivenLens(own, layout.aligned) if own else given_lens(options, self._size, layout.aligned, folder)
        if not lens:
            raise SourceError(f"{folder}: has no camera.json or other intrinsics; {ASK_FOR_LENS}")
        stated, samples = self._described.depth_scale, chain([first], self._samples())
        self._unit = depth_unit(samples, options.depth_scale, stated, folder, layout.usual_scale)
        self._unit = self._unit._replace(exact=self._described.origin == CAMERA_FILE and not layout.depths.listed)
        self._camera = replace(lens.camera, depth_scale=self._unit.depth_scale)
        if not (options.depth_scale or stated) and not self._unit.floating and self._unit.metres != MILLIMETRE:
            warn_once(f"{folder}: a depth unit is taken to be {self._unit.metres:g} m; --depth-scale gives another")

        self._times = _times(layout.depths, options.fps or self._described.fps)
        self._registration, colors = None, layout.colors
        if self._described.color_camera and self._described.depth_to_color is not None:
            self._registration = ColorRegistration(
                self._camera, self._described.color_camera, self._described.depth_to_color
            )
        elif colors and lens.aligned is False:
            colors = None
            warn_once(
                f"{folder}: the colour is left out, since it is not registered to the depth; "
                'to use it, describe its camera under "color" in a camera.json'
            )
        self._color_folder = colors.folder if colors else folder
        self._colors = _pair_colors(layout.depths, self._times, colors) if colors else [None] * self.length
        if paired := [name for name in self._colors if name]:
            require_readable([self._color_folder / name for name in spread_over(paired)], self._read_color)
        self._frames = self._read_frames()

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def skip_color(self) -> None:
        self._colors = [None] * self.length

    def close(self) -> None:
        pass

    def _read_frames(self) -> Iterator[Frame]:
        losses, count, times = self.losses, 0, self._times
        for depth_name, color_name, index, elapsed in zip(
            self._depths, self._colors, times.indices, times.elapsed, strict=True
        ):
            if (depth := losses.attempt(self._read_depth, self._depth_folder / depth_name)) is None:
                continue
            color = losses.attempt(self._read_color, self._color_folder / color_name) if color_name else None
            if color is not None and self._registration:
                color = self._registration(depth, color)
            count += 1
            time = None if times.started is None else times.started + elapsed
            frame = Frame(depth, color, self._camera, index, elapsed, time)  # pyright: ignore[reportArgumentType]
            yield unmirrored(frame) if self._mirrored else frame
        losses.report(self._folder, count, self.length)

    def _samples(self) -> Iterator[np.ndarray]:
        for name in spread_over(self._depths):
            with suppress(SourceError):
                yield self._read_stored(self._depth_folder / name)

    def _read_stored(self, path: Path) -> np.ndarray:
        stored = read_depth(path, self._size)
        if self._size:
            _require_size(stored, self._size, path, self._size_origin)
        return stored

    def _read_depth(self, path: Path) -> np.ndarray:
        try:
            return self._unit.convert(self._read_stored(path))
        except ValueError as error:
            raise SourceError(f"{path}: {error}") from error

    def _read_color(self, path: Path) -> np.ndarray:
        """RGB, of the colour camera's size where there is one, else of the depth's."""
        color = read_image(path, cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION)
        if lens := self._described.color_camera:
            _require_size(color, (lens.width, lens.height), path, "camera.json says")
            return color
        width, height = self._camera.width, self._camera.height
        if (fitted := fit_color(color, width, height)) is None:
            raise SourceError(
                f"{path}: {color.shape[1]}x{color.shape[0]} colour cannot be registered to {width}x{height} depth; "
                'describe the colour camera under "color" in camera.json'
            )
        return fitted


def _times(depths: Series, fps: float | None) -> FrameTimes:
    if depths.listed:
        return listed_times(depths.folder, depths.files, fps)
    times = frame_times(depths.folder, depths.files, fps or USUAL_FPS)
    if not fps and times.first_stamp is None and len(depths.files) > 1:
        warn_once(f"{depths.folder}: has no times or frame rate, so {USUAL_FPS} is taken; --fps gives another")
    return times


def _pair_colors(depths: Series, times: FrameTimes, colors: Series) -> list[str | None]:
    paired = nearest_in_time(times, colors.files) or [colors.files.get(number) for number in depths.files]
    if any(paired):
        return paired
    if len(colors.files) != len(depths.files):
        raise SourceError(f"{colors.folder}: the colour images match the depth by neither number, time nor count")
    return list(colors.files.values())


def _require_size(image: np.ndarray, size: tuple[int, int], path: Path, origin: str) -> None:
    if image.shape[1::-1] != size:
        raise SourceError(f"{path}: {image.shape[1]}x{image.shape[0]} pixels, but {origin} {size[0]}x{size[1]}")

"""A folder that holds both the depth and the colour images."""

import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ..driver import SourceError
from ..frame import Camera, Frame
from ..images import read_image
from ..losses import Losses, require_readable, spread_over


class ImagePairs:
    """A driver for a folder whose depth images match a pattern, with colour under the same name but for one word."""

    live = False

    def __init__(self, folder: Path, camera: Camera, depth_name: str, color_name: str, first: int) -> None:
        """`depth_name` is a regular expression whose last group is the frame's number; `color_name` its replacement."""
        self.camera, self._folder, self._color_name = camera, folder, color_name
        self._matches: dict[int, re.Match[str]] = {}
        for path in sorted(folder.iterdir()):
            if match := re.fullmatch(depth_name, path.name):
                index = int(match.groups()[-1]) - first
                if index < 0:
                    raise SourceError(f"{path}: this data set numbers its frames from {first}")
                if (other := self._matches.setdefault(index, match)) is not match:
                    raise SourceError(f"{folder}: {other[0]} and {path.name} have the same frame number")
        self.indices = sorted(self._matches)
        self.length, self.losses = len(self.indices), Losses()
        if sample := [folder / self._matches[index][0] for index in spread_over(self.indices)]:
            require_readable(sample, self._read_depth)
        self._frames = self._read_frames()

    def frame(self, index: int, losses: Losses) -> Frame | None:
        match = self._matches[index]
        if (depth := losses.attempt(self._read_depth, self._folder / match[0])) is None:
            return None
        color_file = self._folder / match.expand(self._color_name)
        color = losses.attempt(self._read_color, color_file) if color_file.exists() else None
        return Frame(depth, color, self.camera, index, index / 30)

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def close(self) -> None:
        pass

    def _read_frames(self) -> Iterator[Frame]:
        losses, count = self.losses, 0
        for index in self.indices:
            if frame := self.frame(index, losses):
                count += 1
                yield frame
        losses.report(self._folder, count, self.length)

    def _read_depth(self, path: Path) -> np.ndarray:
        depth = read_image(path, cv2.IMREAD_UNCHANGED)
        if depth.dtype != np.uint16 or depth.shape != (self.camera.height, self.camera.width):
            raise SourceError(f"{path}: expected {self.camera.width}x{self.camera.height} pixels of 16-bit depth")
        return depth

    def _read_color(self, path: Path) -> np.ndarray:
        color = read_image(path, cv2.IMREAD_COLOR_RGB)
        if color.shape[:2] != (self.camera.height, self.camera.width):
            raise SourceError(f"{path}: expected {self.camera.width}x{self.camera.height} pixels")
        return color

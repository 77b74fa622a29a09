"""What the data sets' readers share: text files that may be missing, and a folder of image pairs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from ...drivers.clip import read_image
from ...drivers.driver import FramesLost, SourceError
from ...drivers.frame import Camera, Frame
from ...drivers.losses import Losses, require_readable, warn_once

MAX_TEXT_BYTES = 200_000_000

Item = TypeVar("Item")


@contextmanager
def parsing(path: Path, expected: str) -> Iterator[str]:
    """Gives the file's text, and turns whatever goes wrong with it into an error that names the file."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise SourceError(f"{path}: larger than {MAX_TEXT_BYTES // 10**6} MB")
        yield path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
    except (ValueError, IndexError, KeyError, StopIteration, SystemError, cv2.error):
        raise SourceError(f"{path}: expected {expected}") from None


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
        self.length = len(self.indices)
        require_readable([folder / self._matches[index][0] for index in self.indices], self._read_depth)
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
        losses, count = Losses(), 0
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


def despite_losses(items: Iterator[Item]) -> Iterator[Item]:
    """For scoring: labels go by frame number, so a lost frame is only left out, with a warning."""
    try:
        yield from items
    except FramesLost as lost:
        warn_once(f"{lost}; the rest is left out")

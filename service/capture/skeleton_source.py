"""A skeleton file as a source. Its frames have no images, and carry their skeletons ready made."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from ...drivers.driver import SourceError
from ...drivers.frame import Camera, Frame
from ...protocol.errors import InputError
from ...protocol.messages import CameraView, FrameMessage
from ...protocol.skeleton_file import read_frames

USUAL_LENS = Camera(width=640, height=480, fx=525.0, fy=525.0, cx=319.5, cy=239.5)
"""A Kinect v1's, for files that name none."""
_NO_IMAGE = np.zeros((0, 0), np.uint16)


@dataclass(frozen=True, eq=False, kw_only=True)
class StoredFrame(Frame):
    message: FrameMessage


def is_skeleton_file(source: str) -> bool:
    return source.lower().endswith(".jsonl")


class SkeletonSource:
    """Reads as it goes. Raises `SourceError`."""

    def __init__(self, path: Path) -> None:
        self.failures: dict[int, str] = {}
        self._messages = _messages(path)
        self.close = self._messages.close
        if (first := next(self._messages, None)) is None:
            raise SourceError(f"{path} has no frames in it")
        self._first = first

    def __iter__(self) -> Iterator[list[Frame]]:
        index, before = -1, self._first.frame
        for message in chain([self._first], self._messages):
            index, before = index + max(1, message.frame - before), message.frame  # Files may have been joined.
            lenses = {camera.view: _lens(camera) for camera in message.cameras or ()} or {0: USUAL_LENS}
            yield [
                StoredFrame(
                    _NO_IMAGE,
                    None,
                    lens,
                    index,
                    message.elapsed,
                    view=view,
                    simulated=message.simulated,
                    message=message,
                )
                for view, lens in lenses.items()
            ]


def _messages(path: Path) -> Generator[FrameMessage, None, None]:
    try:
        yield from read_frames(path)
    except InputError as error:
        raise SourceError(str(error)) from error
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error


def _lens(camera: CameraView) -> Camera:
    return Camera(camera.width, camera.height, camera.fx, camera.fy, camera.cx, camera.cy, distortion=camera.distortion)

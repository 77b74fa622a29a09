"""An OpenNI `.oni` file."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from ..driver import SourceError
from ..frame import Camera, Frame
from ..salvage import frames_lost, repaired_copy
from . import oni
from .lenses import at_size, color_lens_of, is_bridged_kinect_v2, lens_of, same_field
from .library import OpenNIError, initialize, openni2
from .streams import Streams

READ_SECONDS = 4.0
PATIENCE = 5
MAX_NAME = 255
FRAME_BY_FRAME = -1.0


class OniRecording:
    live = False

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            if file.read(4) != b"NI10":
                raise SourceError(f"{path}: not an .oni file")
        try:
            initialize()
        except SourceError as error:
            raise SourceError(f"{path}: {error}") from error
        self._damaged, self._stalled = not oni.is_whole(path), False
        with ExitStack() as opened:
            self._played = opened.enter_context(repaired_copy(path, oni.repair)) if self._damaged else path
            self._file = opened.enter_context(self._played.open("rb"))
            try:
                self._open()
            except OpenNIError as error:
                raise frames_lost(path, 0) from error
            # The library's objects are left to the end of the process: destroying them races with its player thread.
            self.close = opened.pop_all().close

    def read(self) -> Frame | None:
        pair, self._first = self._first or self._next_pair(), None
        if not pair and (self._damaged or self._streams.depths_read < self.length):
            raise frames_lost(self._path, self._streams.depths_read, None if self._damaged else self.length)
        return self._streams.frame(pair) if pair else None

    def _safe_name(self) -> bytes:
        """The library crashes on a path that is not ASCII, and cuts a long one."""
        name = str(self._played.absolute())
        if name.isascii() and len(name) <= MAX_NAME:
            return name.encode()
        if sys.platform == "linux":
            return f"/proc/self/fd/{self._file.fileno()}".encode()
        raise SourceError(f"{self._path}: OpenNI2 needs a path of at most {MAX_NAME} ASCII characters; move the file")

    def _open(self) -> None:
        self._device = openni2.Device.open_file(self._safe_name())
        self._device.playback.set_speed(FRAME_BY_FRAME)
        self._device.playback.set_repeat_enabled(False)
        depth, color = self._device.create_depth_stream(), self._device.create_color_stream()
        self.length = depth.get_number_of_frames() if depth else 0
        if self.length <= 0:
            raise frames_lost(self._path, 0) if self._damaged else SourceError(f"{self._path}: holds no depth frames")
        if not (lens := lens_of(depth)):
            raise SourceError(f"{self._path}: stores no field of view, so its depth cannot be turned into points")
        is_kinect_v2 = is_bridged_kinect_v2(lens)
        if is_kinect_v2 and color and color.get_video_mode().resolutionX != lens.width:
            color = None  # Unregistered, and the bridge gives no calibration to register it with.
        self._streams = Streams(str(self._path), depth, color, PATIENCE)
        self._colors = color.get_number_of_frames() if color and self._streams.has_color else 0
        if is_kinect_v2:
            self._streams.calibrate_kinect_v2()
        self._streams.start()
        self._first = self._next_pair()
        if self._first and not is_kinect_v2:
            color_lens = color_lens_of(color, lens) if self._streams.has_color else None
            self._calibrate(lens, color_lens, first_depth=self._first[1][0])

    def _calibrate(self, lens: Camera, color_lens: Camera | None, first_depth: np.ndarray) -> None:
        if not color_lens or same_field(color_lens, lens):
            self._streams.calibrate(lens)
        elif _has_registration_border(first_depth):
            self._streams.calibrate(at_size(color_lens, lens))
        else:
            self._streams.calibrate(lens, unregistered_color=color_lens)

    def _next_pair(self) -> Any:
        def ended() -> bool:
            streams = self._streams
            return self._stalled or (streams.last_depth >= self.length and streams.last_color >= self._colors)

        try:
            return self._streams.next_pair(READ_SECONDS, ended)
        except (TimeoutError, OpenNIError):
            self._stalled = True
            return self._streams.next_pair(READ_SECONDS, ended)


def _has_registration_border(depth: np.ndarray) -> bool:
    """A file does not say whether its depth was registered. If it was, it fills only the middle of colour's view."""
    height, width = depth.shape
    rims = depth[: height // 60], depth[:, : width // 160], depth[:, -(width // 160) :]
    # Rims that are empty because all is out of range there say nothing.
    reaches_them = depth[:, : width // 8].any() and depth[:, -(width // 8) :].any()
    return not any(rim.any() for rim in rims) and bool(reaches_them or np.count_nonzero(depth) > depth.size / 2)

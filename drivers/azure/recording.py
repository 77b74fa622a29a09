"""An Azure Kinect `.mkv`, through PyAV: the vendor's SDK is not needed."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import av
import av.logging
import numpy as np
from av.error import FFmpegError, InvalidDataError

from ..driver import SourceError
from ..frame import Frame
from ..pairing import Pairer
from ..salvage import frames_lost
from .calibration import CalibratedFrames

COLOR_WIDTH = 1280
"""Larger colour is scaled down to this, which is still finer than the depth."""
PATIENCE = 5
IMU_SAMPLE = struct.Struct("<Q3f20x")
"""Nanoseconds and acceleration, then the same of the gyroscope."""


class AzureRecording:
    live = False
    length = None

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            # Named outright: a file that only claims to be an .mkv could be a playlist of addresses to fetch.
            with _logged_errors() as errors:  # Opening reads the first frames.
                self._container: Any = av.open(str(path.absolute()), format="matroska")
        except FFmpegError as error:
            raise SourceError(f"{path}: not a readable .mkv file: {error.strerror}") from error
        # A recorder writes the duration as it ends.
        self._damaged = self._container.duration is None or any("matroska" in origin for _, origin, _ in errors)
        self._count = 0
        streams = self._container.streams
        tracks = {stream.metadata.get("title", "").upper(): stream for stream in streams}
        calibration = next((each.data for each in streams.attachments if each.name == "calibration.json"), None)
        self._depth: Any = tracks.get("DEPTH")
        self._color: Any = tracks.get("COLOR")
        self._imu = tracks.get("IMU")
        if self._depth not in streams.video or not calibration:
            raise SourceError(f"{path}: not an Azure Kinect recording: it lacks a depth track or calibration.json")
        self._depth.codec_context.thread_count = 1  # Only this thread's log is read.
        self._color_size = None
        if self._color in streams.video and self._color.width:
            width = min(self._color.width, COLOR_WIDTH)
            self._color_size = width, round(self._color.height * width / self._color.width)
        self._calibrated = CalibratedFrames(
            str(path), calibration, (self._depth.width, self._depth.height), self._color_size
        )
        self._frames = self._read_frames()

    def read(self) -> Frame | None:
        frame = next(self._frames, None)
        if frame is None and self._damaged:
            raise frames_lost(self._path, self._count)
        self._count += frame is not None
        return frame

    def close(self) -> None:
        self._container.close()

    def _read_frames(self) -> Iterator[Frame]:
        fps = float(self._depth.average_rate or 30)
        pairer: Pairer[tuple[np.ndarray, int], Any] = Pairer(fps, PATIENCE if self._color_size else 0)
        number, previous = 0, 0.0
        for packet in self._packets():
            seconds = float(packet.pts * packet.time_base)
            if packet.stream is self._imu:
                if packet.size >= IMU_SAMPLE.size:
                    self._calibrated.gravity.add(seconds, IMU_SAMPLE.unpack_from(bytes(packet))[1:])
            elif packet.stream is self._color:
                pairer.add_color(seconds, packet)
            elif (depth := self._decoded_depth(packet)) is not None:
                # The file numbers no frames, so those lost to damage are told from the time.
                number += max(1, round((seconds - previous) * fps)) if self._damaged else 1
                previous = seconds
                pairer.add_depth(seconds, (depth, number))
            while pair := pairer.pop():
                yield self._frame(*pair)
        while pair := pairer.pop(ended=True):
            yield self._frame(*pair)

    def _packets(self) -> Iterator[Any]:
        wanted = [self._depth, self._color if self._color_size else None, self._imu]
        packets = self._container.demux([stream for stream in wanted if stream is not None])
        while True:
            with _logged_errors() as errors:
                try:
                    packet = next(packets, None)
                except FFmpegError:
                    packet, self._damaged = None, True
            self._damaged |= bool(errors)
            if packet is None:
                return
            if packet.pts is not None:
                yield packet

    def _decoded_depth(self, packet: Any) -> np.ndarray | None:
        """A decoder may hide damage behind the image before."""
        with suppress(FFmpegError), _logged_errors() as errors:
            images = packet.decode()
            if images and not errors:
                return images[0].to_ndarray().astype(np.uint16)
        self._damaged = True
        return None

    def _frame(self, seconds: float, numbered_depth: tuple[np.ndarray, int], packet: Any | None) -> Frame:
        try:
            images = packet.decode() if packet else []
        except InvalidDataError:  # The camera now and then sends a broken JPEG.
            images = []
        color = None
        if images and self._color_size:
            color = images[0].to_ndarray(width=self._color_size[0], height=self._color_size[1], format="rgb24")
        depth, number = numbered_depth
        return self._calibrated.frame(seconds, depth, color, number)


@contextmanager
def _logged_errors() -> Iterator[list[tuple[int, str, str]]]:
    """FFmpeg skips damage and ends at a cut without failing; only its log tells."""
    level = av.logging.get_level()
    av.logging.set_level(av.logging.ERROR)
    av.logging.set_skip_repeated(False)
    try:
        with av.logging.Capture() as errors:
            yield errors
    finally:
        av.logging.set_level(level)

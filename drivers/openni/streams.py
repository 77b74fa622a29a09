"""Frames from an OpenNI2 device, live or played."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from ..clock import SensorClock
from ..color_formats import to_rgb
from ..driver import SourceError
from ..frame import Camera, Frame
from ..pairing import Pairer
from ..registration import ColorRegistration, side_by_side
from .lenses import KINECT_V2, KINECT_V2_COLOR
from .library import OpenNIError, openni2

DEPTH_SCALES = {int(openni2.PIXEL_FORMAT_DEPTH_1_MM): 0.001, int(openni2.PIXEL_FORMAT_DEPTH_100_UM): 0.0001}
COLOR_FORMATS = {
    int(openni2.PIXEL_FORMAT_RGB888): "rgb8",
    int(openni2.PIXEL_FORMAT_YUV422): "uyvy",
    int(openni2.PIXEL_FORMAT_YUYV): "yuyv",
    int(openni2.PIXEL_FORMAT_GRAY8): "y8",
}
COLOR_LENS_METRES = 0.025
"""How far a PrimeSense design has its colour lens to the right of its depth lens."""


class Streams:
    """Call `calibrate` before `frame`, or `calibrate_kinect_v2` before `start`."""

    def __init__(self, source: str, depth: Any, color: Any | None, patience: int) -> None:
        mode = depth.get_video_mode()
        if int(mode.pixelFormat) not in DEPTH_SCALES:
            raise SourceError(f"{source}: its depth is raw disparity, not distance")
        if color and int(color.get_video_mode().pixelFormat) not in COLOR_FORMATS:
            color = None
        self._depth, self.has_color = depth, bool(color)
        self._streams = [stream for stream in (depth, color) if stream]
        self._modes = {stream: stream.get_video_mode() for stream in self._streams}
        self._mirrored = {stream: _is_mirrored(stream) for stream in self._streams}
        self._scale = DEPTH_SCALES[int(mode.pixelFormat)]
        self._pairer: Pairer[tuple[np.ndarray, int], np.ndarray] = Pairer(mode.fps, patience if color else 0)
        self._clock = SensorClock()
        self._register: Callable[[np.ndarray, np.ndarray], np.ndarray] = _resized
        self.depths_read = self.last_depth = self.last_color = 0
        """The last two are frame numbers, which in a file count from 1."""

    def calibrate(self, lens: Camera, unregistered_color: Camera | None = None) -> None:
        self._camera = replace(lens, depth_scale=self._scale)
        if unregistered_color:
            self._register = ColorRegistration(self._camera, unregistered_color, side_by_side(COLOR_LENS_METRES))

    def calibrate_kinect_v2(self) -> None:
        self.calibrate(KINECT_V2)
        self._register = ColorRegistration(self._camera, KINECT_V2_COLOR, np.eye(4))
        # What its bridge calls mirroring is applied on top of the sensor's own.
        self._mirrored = {stream: not mirrored for stream, mirrored in self._mirrored.items()}

    def start(self) -> None:
        for stream in self._streams:
            stream.start()

    def next_pair(self, timeout: float, ended: Callable[[], bool] = lambda: False) -> Any:
        """What `frame` takes; None once `ended` and drained. Raises `TimeoutError`."""
        deadline = time.perf_counter() + timeout
        while not (pair := self._pairer.pop(ended())) and not ended():
            # Reading a stream that has no frame never returns.
            ready = openni2.wait_for_any_stream(self._streams, max(0.001, deadline - time.perf_counter()))
            if ready is None or time.perf_counter() > deadline + 0.1:
                raise TimeoutError
            self._take(ready)
        return pair

    def frame(self, pair: Any) -> Frame:
        seconds, (depth, number), color = pair
        color = None if color is None else self._register(depth, color)
        return Frame(depth, color, self._camera, *self._clock.place(seconds, number))

    def _take(self, stream: Any) -> None:
        frame = stream.read_frame()
        try:
            # Copied while the frame is held: its buffer is reused afterwards.
            rows = np.frombuffer(frame.get_buffer_as_uint8(), np.uint8)[: frame.height * frame.stride]
            if stream is self._depth:
                image = rows.view(np.uint16).reshape(frame.height, -1)[:, : frame.width].copy()
                self._pairer.add_depth(frame.timestamp / 1e6, (self._upright(stream, frame, image), frame.frameIndex))
                self.depths_read, self.last_depth = self.depths_read + 1, frame.frameIndex
            else:
                image = to_rgb(rows, COLOR_FORMATS[int(self._modes[stream].pixelFormat)], frame.width, frame.height)
                self._pairer.add_color(frame.timestamp / 1e6, self._upright(stream, frame, image))
                self.last_color = frame.frameIndex
        finally:
            frame.close()

    def _upright(self, stream: Any, frame: Any, image: np.ndarray) -> np.ndarray:
        """Undoes cropping, then mirroring."""
        if frame.croppingEnabled:
            mode, left, top = self._modes[stream], frame.cropOriginX, frame.cropOriginY
            right, bottom = mode.resolutionX - left - frame.width, mode.resolutionY - top - frame.height
            image = cv2.copyMakeBorder(image, top, bottom, left, right, cv2.BORDER_CONSTANT)
        return cv2.flip(image, 1) if self._mirrored[stream] else image


def _is_mirrored(stream: Any) -> bool:
    try:
        return stream.get_mirroring_enabled()
    except OpenNIError:  # A file that does not say.
        return False


def _resized(depth: np.ndarray, color: np.ndarray) -> np.ndarray:
    if color.shape[:2] == depth.shape:
        return color
    return cv2.resize(color, (depth.shape[1], depth.shape[0]), interpolation=cv2.INTER_AREA)

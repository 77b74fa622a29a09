"""Frames from a RealSense device's sensors, live or played.

The library's pipeline is not used: it blocks for 15 s with the GIL when a camera goes, pairs fresh depth with stale
colour, and drops or repeats frames of a file.
"""

import queue
import time
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from ..clock import SensorClock
from ..color_formats import to_rgb
from ..driver import SourceError
from ..frame import Frame
from ..gravity import GravityFilter
from ..pairing import Pairer
from ..registration import ColorRegistration
from .library import camera_of, pose_between, rs
from .modes import Choice

QUEUED_SAMPLES = 8
FILE_PATIENCE = 5


class Sample(NamedTuple):
    kind: Any
    seconds: float
    clock: Any
    number: int
    data: Any


class Streams:
    def __init__(self, choice: Choice, source: str, live: bool) -> None:
        self._source, self._live = source, live
        self.depth, self.color, self._accelerometer = choice
        self.depths_received = 0
        self._camera = camera_of(self.depth.profile, source, _depth_scale(self.depth.sensor, source))
        self._register = None
        if self.color:
            depth_to_color = pose_between(self.depth.profile, self.color.profile)
            self._register = ColorRegistration(self._camera, camera_of(self.color.profile, source), depth_to_color)
        to_depth = pose_between(self._accelerometer.profile, self.depth.profile) if self._accelerometer else np.eye(4)
        self._gravity = GravityFilter(to_depth[:3, :3])
        patience = 0 if not self.color else 1 if live else FILE_PATIENCE
        self._pairer: Pairer[Sample, np.ndarray] = Pairer(self.depth.profile.fps(), patience)
        self._clock = SensorClock()
        self._samples: queue.Queue[Sample | None] = queue.Queue(QUEUED_SAMPLES)
        self._last: dict[Any, Sample] = {}
        self._opened: list[Any] = []
        self._ended = self._closed = False

    def open(self) -> None:
        # A D405 has depth and colour on one sensor, which must be opened once, with both.
        together = self.color and self.color.sensor is self.depth.sensor
        self._open(self.depth.sensor, [self.depth.profile, *([self.color.profile] if self.color and together else [])])
        if self.color and not together:
            self._open(self.color.sensor, [self.color.profile])

    def start(self) -> None:
        for sensor in self._opened:
            sensor.start(self._receive)
        if self._accelerometer:
            with suppress(RuntimeError):  # The IMU needs permissions of its own, and tracking can do without it.
                self._open(self._accelerometer.sensor, [self._accelerometer.profile])
                self._accelerometer.sensor.start(self._receive)

    def end(self) -> None:
        self._enqueue(None)

    def read(self, timeout: float) -> Frame | None:
        """None after `end`. Raises `TimeoutError`."""
        deadline = time.perf_counter() + timeout
        while not (pair := self._pairer.pop(self._ended)):
            if self._ended:
                return None
            try:
                sample = self._samples.get(timeout=max(0, deadline - time.perf_counter()) if self._live else timeout)
            except queue.Empty:
                raise TimeoutError from None
            self._take(sample)
        seconds, depth, color = pair
        if depth.data.shape != (self._camera.height, self._camera.width):
            raise SourceError(f"{self._source}: a depth image is not the size that its calibration is for")
        if color is not None and self._register:
            color = self._register(depth.data, color)
        unix = None if depth.clock == rs.timestamp_domain.hardware_clock else seconds
        index, elapsed = self._clock.place(seconds, depth.number)
        return Frame(depth.data, color, self._camera, index, elapsed, time=unix, gravity=self._gravity.down())

    def close(self) -> None:
        self._closed = True
        while self._opened:
            sensor = self._opened.pop()
            for step in (sensor.stop, sensor.close):
                with suppress(RuntimeError):  # It was never started, or has been unplugged.
                    step()

    def _open(self, sensor: Any, profiles: list[Any]) -> None:
        sensor.open(profiles)
        self._opened.append(sensor)

    def _receive(self, frame: Any) -> None:
        """On the library's threads. Pixels are copied: it stops delivering once 15 of its frames are held."""
        profile = frame.get_profile()
        kind = profile.stream_type()
        if kind == rs.stream.accel:
            motion = frame.as_motion_frame().get_motion_data()
            data = (motion.x, motion.y, motion.z)
        elif kind == rs.stream.depth:
            data = np.array(frame.get_data())
        else:
            image = frame.as_video_frame()
            data = to_rgb(np.asarray(image.get_data()), profile.format().name, image.width, image.height)
        self._enqueue(Sample(kind, frame.timestamp / 1000, frame.frame_timestamp_domain, frame.frame_number, data))

    def _enqueue(self, sample: Sample | None) -> None:
        """A file waits for its reader; a camera drops its oldest sample."""
        while not self._closed:
            try:
                return self._samples.put(sample, block=not self._live, timeout=0.05)
            except queue.Full:
                if self._live:
                    with suppress(queue.Empty):
                        self._samples.get_nowait()

    def _take(self, sample: Sample | None) -> None:
        if sample is None:
            self._ended = True
            return
        self.depths_received += sample.kind == rs.stream.depth
        last, self._last[sample.kind] = self._last.get(sample.kind), sample
        if last and (last.seconds, last.number) == (sample.seconds, sample.number):
            return
        if sample.kind == rs.stream.accel:
            self._gravity.add(sample.seconds, sample.data)
        elif sample.kind == rs.stream.depth:
            self._pairer.add_depth(sample.seconds, sample)
        else:
            # Without the kernel's metadata support the two sensors can run on different clocks.
            depth = self._last.get(rs.stream.depth, sample)
            self._pairer.add_color((sample if sample.clock == depth.clock else depth).seconds, sample.data)


def _depth_scale(sensor: Any, source: str) -> float:
    scale = sensor.get_option(rs.option.depth_units) if sensor.supports(rs.option.depth_units) else 0
    if not scale > 0:
        raise SourceError(f"{source}: does not say what its depth units are")
    return float(f"{scale:.6g}")  # Stored in single precision.

"""Counts and times frames, for the status, the health check and Prometheus."""

import statistics
import time
from collections import deque
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from ...drivers.frame import Frame
from ...protocol.api import Health
from ...protocol.messages import CameraEvent
from ..tracking.moment import TrackedMoment

WINDOW_SECONDS = 2.0
"""The status describes this much of the past."""
STOPPED_SECONDS = 3.0
"""Frames or skeletons have stopped when there has been none for this long."""
_BUCKETS = (0.001, 0.002, 0.003, 0.005, 0.0075, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 1.0)


class Recent(NamedTuple):
    fps: float
    compute_ms: float | None
    latency_ms: float | None


class _Sample(NamedTuple):
    at: float
    compute_ms: float
    latency_ms: float


class Monitor:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._captured = Counter("posewire_frames_captured", "Frames that the source gave.", registry=registry)
        self._tracked = Counter("posewire_frames_tracked", "Frames that gave a result.", registry=registry)
        self._dropped = Counter("posewire_frames_dropped", "Frames skipped for a newer one.", registry=registry)
        self._errors = Counter("posewire_tracker_errors", "Frames on which the tracker failed.", registry=registry)
        self._compute = Histogram(
            "posewire_compute_seconds", "Images to skeletons.", registry=registry, buckets=_BUCKETS
        )
        self._latency = Histogram("posewire_latency_seconds", "Capture to send.", registry=registry, buckets=_BUCKETS)
        self.people = Gauge("posewire_people", "People in the latest frame.", registry=registry)
        self.subscribers = Gauge("posewire_subscribers", "Open skeleton streams.", registry=registry)
        self.healthy = Gauge("posewire_healthy", "1 while /healthz succeeds.", registry=registry)
        self.recording = Gauge("posewire_recording", "1 while a recording runs.", registry=registry)
        self._started = time.monotonic()
        self._last_frame = self._last_result = -float("inf")
        self._last_index: int | None = None
        self._samples: deque[_Sample] = deque(maxlen=1000)

    @property
    def uptime(self) -> float:
        return time.monotonic() - self._started

    def total(self, counter: str) -> int:
        return int(self.registry.get_sample_value(f"posewire_{counter}_total") or 0)

    def captured(self, frames: list[Frame]) -> None:
        self._last_frame = time.monotonic()
        self._captured.inc()

    def tracked(self, frames: list[Frame], moment: TrackedMoment | None) -> None:
        if self._last_index is not None:
            self._dropped.inc(max(0, frames[0].index - self._last_index - 1))
        self._last_index = frames[0].index
        if moment is None or moment.rejected:
            self._errors.inc()
        if moment is not None:
            self._tracked.inc()
            self._compute.observe(moment.compute_ms / 1000)
            if moment.skeletons or not moment.rejected:
                self._last_result = time.monotonic()

    def sent(self, moment: TrackedMoment, latency: float) -> None:
        self._latency.observe(latency)
        self._samples.append(_Sample(time.monotonic(), moment.compute_ms, 1000 * latency))

    def recent(self) -> Recent:
        since = time.monotonic() - WINDOW_SECONDS
        samples = [sample for sample in self._samples if sample.at >= since]
        if not samples:
            return Recent(0.0, None, None)
        times, compute_ms, latency_ms = zip(*samples, strict=True)
        fps = (len(times) - 1) / (times[-1] - times[0]) if times[-1] > times[0] else 0.0
        return Recent(round(fps, 1), round(statistics.median(compute_ms), 2), round(statistics.median(latency_ms), 2))

    def health(self, ready: bool, camera: CameraEvent) -> Health:
        now = time.monotonic()
        if not ready:
            return Health(False, "the tracker is loading or compiling")
        if camera.state != "running":
            return Health(False, f"no frames: the camera's state is {camera.state}")
        if now - self._last_frame > STOPPED_SECONDS:
            return Health(False, "no frames: the source has gone silent")
        if now - self._last_result > STOPPED_SECONDS:
            return Health(False, "no skeletons: frames arrive, but the tracker gives no result")
        return Health(True, "ok")

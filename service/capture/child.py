"""What runs in a capture process: the only place where a vendor's library is loaded."""

import faulthandler
import os
import signal
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.shared_memory import SharedMemory
from typing import Any

import cv2
import numpy as np
import psutil

from ...drivers.clock import ArrivalClock
from ...drivers.discovery import open_camera, with_suspicion
from ...drivers.driver import (
    FIRST_FRAME_SECONDS,
    STALL_SECONDS,
    CameraMissing,
    Driver,
    SourceError,
    slow_start_listeners,
)
from ...drivers.frame import Frame
from ...drivers.registry import check_path, is_device, open_path
from .failures import Failures
from .messages import TROUBLE_KINDS, Busy, Delivery, End, NeedMemory, Opened, Trouble, details_of
from .shared_frames import SLOTS, ring_bytes, write_images

# How long the process may stay silent in each step before it counts as hung, in seconds.
CAMERA_OPEN_SECONDS = 15.0
FRAME_SECONDS = STALL_SECONDS + 0.5
CLOSE_SECONDS = 6.0
"""Stopping a RealSense can take 4 s."""
FILE_SECONDS = 7.0
FILE_BYTES_PER_SECOND = 100e6
"""Opening a large file reads its index, which gets this much more time."""
SLOW_START_SECONDS = 60.0
ORPHAN_SECONDS = 20.0
"""This long after it is overdue the process ends itself, since a parent that was killed cannot end it."""

RETRY_SECONDS = (0.5, 1.5)
"""The pause before looking again for a missing camera, and the longest for one that will not open."""
LEAK_BYTES = 8e6
"""A process that has grown by this much in looking for its camera is replaced."""


class ParentGone(BaseException):
    pass


def run(source: str, connection: Connection, failures: Failures, scratch: str | None) -> None:
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the parent decides.
    cv2.setNumThreads(1)
    with open(os.devnull, "w") as nowhere, suppress(ParentGone):
        os.dup2(nowhere.fileno(), 1)  # Vendor libraries chatter, and the parent's output may be data.
        parent = ParentPipe(source, connection, nowhere.fileno())
        if is_device(source):
            _keep_camera_running(source, parent, failures)
        else:
            _read_recording(source, parent)
    os._exit(0)  # The camera is closed; what vendor libraries do as Python exits is slow, and can hang.


class ParentPipe:
    """The child's end of the pipe and of the shared memory."""

    def __init__(self, source: str, connection: Connection, nowhere: int) -> None:
        self._source, self._connection, self._nowhere = source, connection, nowhere
        self._memory: SharedMemory | None = None
        self._shape: tuple[int, ...] = ()
        self._sequence = 0
        self._unread = 0
        self._armed_at = -np.inf

    def send(self, message: object) -> None:
        self._postpone_self_destruction(message.seconds if isinstance(message, Busy) else 0)
        try:
            self._connection.send(message)
        except OSError:
            raise ParentGone from None

    def begin_opening(self, seconds: float) -> None:
        slow_start_listeners[:] = [lambda slow: self.send(Busy(SLOW_START_SECONDS if slow else seconds))]
        self.send(Busy(seconds))

    def pause(self, seconds: float) -> None:
        self.send(Busy(seconds + FRAME_SECONDS))
        with suppress(OSError):
            self._connection.poll(seconds)  # Wakes as soon as the parent closes its end.

    def deliver(self, frame: Frame, **changes: object) -> None:
        self._check(frame)
        if self._memory is None or frame.depth.shape != self._shape:
            self._wait_until_unread(0)
            self.send(NeedMemory(ring_bytes(frame.depth.size)))
            self._memory, self._shape = SharedMemory(self._receive()), frame.depth.shape
        self._sequence += 1
        slot = write_images(self._memory, self._sequence, frame.depth, frame.color)
        self.send(Delivery(slot, details_of(frame) | changes))

    def deliver_without_loss(self, frame: Frame) -> None:
        self._wait_until_unread(SLOTS - 1)
        self.deliver(frame)
        self._unread += 1

    def finish(self, message: End | Trouble) -> None:
        self._wait_until_unread(0)
        self.send(message)

    def _wait_until_unread(self, most: int) -> None:
        while self._unread > most:
            self._receive()
            self._unread -= 1

    def _receive(self) -> Any:
        try:
            while not self._connection.poll(1):
                self._postpone_self_destruction()
            return self._connection.recv()
        except (EOFError, OSError):
            raise ParentGone from None

    def _postpone_self_destruction(self, busy_seconds: float = 0) -> None:
        # This timer runs without the GIL, which a hung library may hold.
        if busy_seconds or time.perf_counter() > self._armed_at + 1:
            self._armed_at = time.perf_counter()
            faulthandler.dump_traceback_later(busy_seconds + ORPHAN_SECONDS, file=self._nowhere, exit=True)

    def _check(self, frame: Frame) -> None:
        size = (frame.camera.height, frame.camera.width)
        if frame.depth.shape != size or frame.depth.dtype != np.uint16:
            raise SourceError(f"{self._source}: its driver gave depth that is not {size[1]}x{size[0]} of uint16")
        if frame.color is not None and (frame.color.shape != (*size, 3) or frame.color.dtype != np.uint8):
            raise SourceError(f"{self._source}: its driver gave colour that is not {size[1]}x{size[0]}x3 of uint8")


def _read_recording(source: str, parent: ParentPipe) -> None:
    parent.begin_opening(FILE_SECONDS + check_path(source).stat().st_size / FILE_BYTES_PER_SECOND)
    try:
        with closing(open_path(source)) as driver:
            parent.send(Opened(driver.length))
            for frame in iter(driver.read, None):
                parent.deliver_without_loss(frame)
            parent.finish(End())
    except Exception as error:
        parent.finish(_trouble(source, error))


def _keep_camera_running(source: str, parent: ParentPipe, failures: Failures) -> None:
    """Reopens a camera that fails, then resets it, then leaves it to the parent to start a fresh process."""
    while driver := _await_camera(source, parent):
        reset = getattr(driver, "reset", None)
        with closing(driver):
            if not (reset and failures.call_for_reset):  # Or else the last process died before it could.
                failures = _stream(source, driver, parent, failures)
            if reset and failures.call_for_reset:
                parent.send(failures := replace(failures, was_reset=True))
                parent.send(Busy(CLOSE_SECONDS))
                reset()
            parent.send(Busy(CLOSE_SECONDS))
        if failures.call_for_restart:
            break
    parent.send(End())


def _await_camera(source: str, parent: ParentPipe) -> Driver | None:
    """None once a library has leaked too much."""
    pause, least_bytes = RETRY_SECONDS[0], np.inf
    while True:
        parent.begin_opening(CAMERA_OPEN_SECONDS)
        try:
            return open_camera(source)
        except Exception as error:
            trouble = _trouble(source, error)
        parent.send(trouble)
        resident_bytes = psutil.Process().memory_info().rss
        least_bytes = min(least_bytes, resident_bytes)
        if resident_bytes > least_bytes + LEAK_BYTES:
            return None
        pause = RETRY_SECONDS[0] if trouble.kind is CameraMissing else min(pause * 1.5, RETRY_SECONDS[1])
        parent.pause(pause)


def _stream(source: str, driver: Driver, parent: ParentPipe, failures: Failures) -> Failures:
    """Delivers frames until the camera fails."""
    step_down = getattr(driver, "step_down", None) if failures.call_for_step_down else None
    parent.send(failures := failures.after(frames=0))
    clock = ArrivalClock()
    try:
        if step_down:
            parent.begin_opening(CLOSE_SECONDS + CAMERA_OPEN_SECONDS)
            step_down()
        parent.send(Opened(None, getattr(driver, "warning", None)))
        parent.send(Busy(FIRST_FRAME_SECONDS + FRAME_SECONDS))
        for count, frame in enumerate(iter(driver.read, None), 1):
            parent.deliver(frame, elapsed=clock.stamp(float(frame.elapsed), time.perf_counter()))
            if failures.after(count) != failures:
                parent.send(failures := failures.after(count))
        raise SourceError(f"{source}: the camera stopped")
    except Exception as error:
        trouble = _trouble(source, error)
        parent.send(replace(trouble, text=with_suspicion(trouble.text)))
    return failures


def _trouble(source: str, error: Exception) -> Trouble:
    if isinstance(error, SourceError):
        return Trouble(str(error), next(kind for kind in TROUBLE_KINDS if isinstance(error, kind)))
    return Trouble(f"{source}: {type(error).__name__} in its driver: {error}")

"""The parent's end of a capture process, with its watchdog."""

import multiprocessing
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.shared_memory import SharedMemory
from tempfile import TemporaryDirectory

from ...drivers.driver import FramesLost, SourceError
from ...drivers.frame import Frame
from ...drivers.registry import is_device
from . import child, spawning
from .failures import Failures
from .messages import Busy, Delivery, End, NeedMemory, Opened, Trouble
from .shared_frames import read_images

START_SECONDS = 30.0
"""For Python to start and import, on a machine that is still booting."""
POLL_SECONDS = 0.1
EXIT_SECONDS = 1.0


class CaptureProcess:
    """One source in a spawned process. Use it from one thread; another may set `stopping`."""

    def __init__(self, source: str, stopping: threading.Event | None = None, failures: Failures | None = None) -> None:
        self.failures = failures or Failures()
        """A camera's, kept up to date for the process that will replace this one."""
        self._source = source
        self._stopping = stopping or threading.Event()
        self._lossless = not is_device(source)
        self._usual_patience = child.FILE_SECONDS if self._lossless else child.FRAME_SECONDS
        self._patience = START_SECONDS
        self._memory: SharedMemory | None = None
        self._named = False
        # Vendor libraries give no frames in a forked child.
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        # For the repaired copy of a recording, which a process that is killed could not remove.
        self._scratch = TemporaryDirectory(prefix="posewire-", ignore_cleanup_errors=True) if self._lossless else None
        arguments = source, theirs, self.failures, self._scratch and self._scratch.name
        self._process = context.Process(target=child.run, args=arguments, name="capture", daemon=True)
        spawning.start(self._process)
        theirs.close()

    def receive(self) -> Frame | Opened | Trouble | End:
        """The next event; `End` once stopping. Raises `SourceError` when the process has hung or died."""
        try:
            while self._wait():
                message = self._connection.recv()
                self._patience = message.seconds if isinstance(message, Busy) else self._usual_patience
                if isinstance(message, NeedMemory):
                    self._connection.send(self._replace_memory(message.size))
                elif isinstance(message, Failures):
                    self.failures = message
                elif isinstance(message, Delivery):
                    if frame := self._take(message):
                        return frame
                elif not isinstance(message, Busy):
                    return message
        except (EOFError, ConnectionError):
            raise SourceError(f"{self._source}: {self._cause_of_death()}") from None
        except OSError as error:
            raise SourceError(f"{self._source}: {error}") from error
        return End()

    def close(self) -> None:
        self._connection.close()  # The child closes its camera and exits when it finds the pipe closed.
        self._process.join(EXIT_SECONDS if self._lossless else child.CLOSE_SECONDS)
        self._process.kill()
        self._process.join(EXIT_SECONDS)
        self._release_memory()
        if self._scratch:
            self._scratch.cleanup()

    def _wait(self) -> bool:
        waited = 0.0
        while not self._stopping.is_set():
            began = time.perf_counter()
            if self._connection.poll(POLL_SECONDS):
                return True
            # Time in which this process was itself suspended says nothing about the other.
            waited += min(time.perf_counter() - began, 2 * POLL_SECONDS)
            if waited > self._patience:
                self._process.kill()
                cause = "; the file is probably damaged" if self._lossless else ""
                raise SourceError(f"{self._source}: its driver hung for {self._patience:g} s{cause}")
        return False

    def _take(self, delivery: Delivery) -> Frame | None:
        assert self._memory is not None
        self._unname_memory()
        images = read_images(self._memory, delivery.slot)
        if self._lossless:
            with suppress(OSError):  # Frames sent before a crash still count.
                self._connection.send(None)
        return Frame(*images, **delivery.details) if images else None

    def _replace_memory(self, size: int) -> str:
        self._release_memory()
        self._memory, self._named = SharedMemory(create=True, size=size), True
        return self._memory.name

    def _unname_memory(self) -> None:
        # Once both ends have mapped it, the block needs no name, and without one not even SIGKILL can leak it.
        if self._memory and self._named:
            self._memory.unlink()
            self._named = False

    def _release_memory(self) -> None:
        self._unname_memory()
        if self._memory:
            self._memory.close()
            self._memory = None

    def _cause_of_death(self) -> str:
        self._process.join(EXIT_SECONDS)
        code = self._process.exitcode
        if code is not None and code < 0:
            return f"its driver crashed ({signal.strsignal(-code)})"
        return f"its driver crashed (exit status {code})" if code else "its driver ended its process"


class IsolatedRecording:
    """A driver for a file, whose own driver runs in a capture process. No frame is dropped."""

    live = False

    def __init__(self, source: str) -> None:
        self._process = CaptureProcess(source)
        self._ended = False
        self._count = 0
        try:
            opened = self._next()
        except BaseException:
            self.close()
            raise
        self.length = opened.length if isinstance(opened, Opened) else None

    def read(self) -> Frame | None:
        event = None if self._ended else self._next()
        self._ended = not isinstance(event, Frame)
        self._count += not self._ended
        return event if isinstance(event, Frame) else None

    def close(self) -> None:
        self._process.close()

    def _next(self) -> Frame | Opened | End:
        try:
            event = self._process.receive()
        except SourceError as error:
            if not self._count:
                raise
            raise FramesLost(f"{error}; all after frame {self._count} is lost") from error
        if isinstance(event, Trouble):
            raise event.kind(event.text)
        return event

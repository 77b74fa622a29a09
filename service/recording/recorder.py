"""Records a live source on a thread of its own, so that a slow disk delays nothing else."""

import queue
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from ..safety.claim import Claim

IDLE_SECONDS = 0.2
"""What is written is flushed once nothing has come for this long."""
QUEUED_IMAGES, QUEUED_SKELETONS = 30, 300
"""Moments that may wait for the disk."""
Moment = TypeVar("Moment", contravariant=True)


class Writer(Protocol[Moment]):
    """Leaves a file that opens, whatever it raises."""

    size: int
    """Bytes that are safely in the file."""
    moments: int
    """Moments that are."""

    def write(self, moment: Moment, /) -> None: ...

    def flush(self) -> None: ...

    def close(self) -> None: ...


class Recorder(Generic[Moment]):
    """Writes a claimed file in place, and commits the claim as soon as the file holds something."""

    def __init__(self, claim: Claim, open_writer: Callable[[Path], Writer[Moment]], room: int) -> None:
        self._claim = claim
        self._writer = open_writer(claim.in_place())
        self._committed = False
        self._commit()
        self.lost = 0
        """Moments that found no room, because the disk or the machine was too slow."""
        self.error: str | None = None
        """What stopped the recording, such as a full disk. The file is closed then, and opens."""
        self._moments: queue.Queue[Moment] = queue.Queue(room)
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="recorder", daemon=True)
        self._thread.start()

    @property
    def written(self) -> int:
        return self._writer.moments

    @property
    def size(self) -> int:
        return self._writer.size

    def add(self, moment: Moment, wait: bool = False) -> None:
        """Never blocks, unless told to `wait` for room."""
        while not self._closing:
            try:
                return self._moments.put(moment, wait, IDLE_SECONDS)
            except queue.Full:
                if not wait:
                    self.lost += 1
                    return

    def close(self) -> None:
        """Writes what is queued and finishes the file."""
        self._closing = True
        self._thread.join()

    def _run(self) -> None:
        try:
            with closing(self._writer):
                while not (self._closing and self._moments.empty()):
                    self._write_next()
        except OSError as error:
            self.error = f"{self._claim.path}: {error.strerror or error}"
        except Exception as error:
            self.error = f"{self._claim.path}: a frame could not be stored ({type(error).__name__}: {error})"
        self._closing = True

    def _write_next(self) -> None:
        try:
            moment = self._moments.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            return self._writer.flush() if self._committed else None
        self._writer.write(moment)
        self._commit()

    def _commit(self) -> None:
        if self._writer.size and not self._committed:
            self._committed = True
            self._claim.commit()

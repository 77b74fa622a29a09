"""A RealSense `.bag` or `.db3`."""

import math
import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from ..driver import SourceError, still_working
from ..frame import Frame
from ..salvage import frames_lost, repaired_copy
from . import bag, db3
from .library import new_context, rs
from .modes import as_recorded, offer_of
from .streams import Streams

READ_SECONDS = 5.0


class RealSenseRecording:
    """Where the library stops short of the frames that the file lists, the rest come from a repaired copy."""

    live = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self._container = db3 if path.suffix.lower() == ".db3" else bag
        self.length = self._container.depth_frames(path)
        if self.length == 0:  # The library would hang for good.
            raise SourceError(f"{path}: holds no depth frames")
        self._count, self._elapsed, self._failure = 0, -math.inf, ""
        self._frames = self._read_frames()
        self._first: Frame | None = next(self._frames, None)

    def read(self) -> Frame | None:
        frame, self._first = self._first or next(self._frames, None), None
        return frame

    def close(self) -> None:
        self._frames.close()

    def _read_frames(self) -> Generator[Frame]:
        if self.length and (yield from self._play(self._path)) >= self.length:
            return
        with repaired_copy(self._path, self._container.repair) as copy:
            if self._container.depth_frames(copy):
                yield from self._play(copy)
        if self._failure and not self._count:
            raise SourceError(f"{self._path}: not a readable RealSense recording: {self._failure}")
        raise frames_lost(self._path, self._count, self.length)

    def _play(self, path: Path) -> Generator[Frame, None, int]:
        """The frames that have not come yet. Returns how many the library gave, or 0 if it failed."""
        try:
            with closing(Player(path, str(self._path))) as player:
                for frame in player:
                    if frame.elapsed > self._elapsed:
                        self._count, self._elapsed = self._count + 1, frame.elapsed
                        yield frame
                    else:
                        still_working()
                return player.streams.depths_received
        except (RuntimeError, TimeoutError) as error:
            self._failure = self._failure or str(error)
            return 0


class Player:
    """The library's playback. Raises `RuntimeError`, or `TimeoutError` when it stalls."""

    def __init__(self, path: Path, source: str) -> None:
        self._context = new_context()
        self._playback = self._context.load_device(str(path))
        self._playback.set_real_time(False)
        self.streams = Streams(as_recorded(offer_of(self._playback, source)), source, live=False)
        self.streams.open()
        self._playback.set_status_changed_callback(self._status_changed)
        # Playback begins with the first sensor, and the others would lose their first frames.
        self._playback.pause()
        self.streams.start()
        # `resume` can wait for frames to be delivered, and those wait for `read`.
        threading.Thread(target=self._playback.resume, daemon=True).start()

    def __iter__(self) -> Iterator[Frame]:
        return iter(lambda: self.streams.read(READ_SECONDS), None)

    def close(self) -> None:
        self.streams.close()

    def _status_changed(self, status: object) -> None:
        if status == rs.playback_status.stopped:
            self.streams.end()

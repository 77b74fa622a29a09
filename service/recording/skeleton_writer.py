"""Writes the skeleton file of a live run, so that every line is safe at once."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...protocol.messages import FrameMessage, RecordingHeader, SceneEvent
from ...protocol.skeleton_file import encode_line

SYNC_SECONDS = 0.4
"""A power cut loses this much. A killed process loses nothing that was written."""


class Entry(NamedTuple):
    frame: FrameMessage
    scene: SceneEvent


class SkeletonWriter:
    """Where `world` jumps, the scene event comes before the frame, as on the stream."""

    def __init__(self, path: Path, header: RecordingHeader | None = None) -> None:
        self._file = path.open("wb", buffering=0)
        self.size = self.moments = 0
        self._world: int | None = None
        self._synced_size, self._synced_at = 0, time.monotonic()
        try:
            self._append(encode_line(header) if header else b"")
        except OSError:
            self._file.close()
            raise

    def write(self, entry: Entry) -> None:
        jumped = self._world not in (None, entry.scene.world)
        self._append((encode_line(entry.scene) if jumped else b"") + encode_line(entry.frame))
        self._world = entry.scene.world
        self.moments += 1
        if time.monotonic() >= self._synced_at + SYNC_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self.size > self._synced_size:
            os.fsync(self._file.fileno())
            self._synced_size, self._synced_at = self.size, time.monotonic()

    def close(self) -> None:
        with self._file:
            self.flush()

    def _append(self, lines: bytes) -> None:
        """All of them, or none."""
        written = 0
        try:
            while written < len(lines):
                written += self._file.write(lines[written:])
        except OSError:
            with suppress(OSError):
                self._file.truncate(self.size)
            raise
        self.size += written

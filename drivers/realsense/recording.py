"""A RealSense `.bag` or `.db3`."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from ..driver import SourceError
from ..frame import Frame
from .library import new_context, rs
from .modes import as_recorded, offer_of
from .streams import Streams

READ_SECONDS = 5.0
DEPTH_MESSAGES = """
    SELECT count(*) FROM messages WHERE topic_id IN (SELECT id FROM topics WHERE name LIKE '%/Depth_%/image/data%')
"""


class RealSenseRecording:
    live = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self.length = _depth_frames(path) if path.suffix.lower() == ".db3" else None
        try:
            self._context = new_context()
            self._playback = self._context.load_device(str(path))
            self._playback.set_real_time(False)
            self._streams = Streams(as_recorded(offer_of(self._playback, str(path))), str(path), live=False)
            self._streams.open()
            self._playback.set_status_changed_callback(self._status_changed)
            # Playback begins with the first sensor, and the others would lose their first frames.
            self._playback.pause()
            self._streams.start()
            # `resume` can wait for frames to be delivered, and those wait for `read`.
            threading.Thread(target=self._playback.resume, daemon=True).start()
        except RuntimeError as error:
            cut = " (`rosbag reindex` repairs a bag that was cut short)" if "unindexed" in str(error) else ""
            raise SourceError(f"{path}: not a readable RealSense recording: {error}{cut}") from error

    def read(self) -> Frame | None:
        try:
            return self._streams.read(READ_SECONDS)
        except TimeoutError:
            raise SourceError(f"{self._path}: playback stalled; the file is probably damaged") from None

    def close(self) -> None:
        self._streams.close()

    def _status_changed(self, status: object) -> None:
        if status == rs.playback_status.stopped:
            self._streams.end()


def _depth_frames(path: Path) -> int:
    """Asked of SQLite first, because the library hangs for good on a recording with no frames."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            (count,) = database.execute(DEPTH_MESSAGES).fetchone()
    except sqlite3.Error as error:
        raise SourceError(f"{path}: not a readable RealSense recording: {error}") from error
    if count == 0:
        raise SourceError(f"{path}: holds no depth frames")
    return count

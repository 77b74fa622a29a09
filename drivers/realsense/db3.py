"""The SQLite database of a `.db3`: counts its frames, and copies what is readable of a damaged one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import cv2
import numpy as np

from ..bags.sqlite_rows import open_database, readable_rows

DEPTH_MESSAGES = """
    SELECT count(*) FROM messages WHERE topic_id IN (SELECT id FROM topics WHERE name LIKE '%/Depth_%/image/data%')
"""
PNG_SIGNATURE = b"\x89PNG"


def depth_frames(path: Path) -> int | None:
    """None where the database is damaged."""
    with suppress(sqlite3.Error, UnicodeError), closing(_open(path)) as database:
        return database.execute(DEPTH_MESSAGES).fetchone()[0]
    return None


def repair(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as whole, suppress(sqlite3.DatabaseError, UnicodeError):
        whole.executescript("""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            CREATE TABLE topics(id INTEGER PRIMARY KEY, name, type, serialization_format, offered_qos_profiles);
            CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
            CREATE INDEX timestamp_idx ON messages (timestamp ASC);
        """)
        with closing(open_database(path)) as damaged:
            size = path.stat().st_size
            topics = (row[:5] for row in readable_rows(damaged, "topics", size))
            messages = (row[:4] for row in readable_rows(damaged, "messages", size) if _decodes(row[-1]))
            try:
                whole.executemany("INSERT INTO topics VALUES (?, ?, ?, ?, ?)", topics)
                whole.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", messages)
            except sqlite3.OperationalError as error:
                raise OSError(str(error)) from error
        whole.commit()


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _decodes(message: object) -> bool:
    """SQLite has no checksums, and the library's playback ends at the first image that it cannot decode."""
    if not isinstance(message, bytes) or not any(message[:8]):
        return False
    if (start := message.find(PNG_SIGNATURE, 0, 256)) < 0:
        return b" png" not in message[:256]  # Its format, as in `16UC1; compressedDepth png`.
    with suppress(cv2.error):
        return cv2.imdecode(np.frombuffer(message, np.uint8, offset=start), cv2.IMREAD_UNCHANGED) is not None
    return False

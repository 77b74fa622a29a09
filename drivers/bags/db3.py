"""A ROS 2 `.db3`."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from .sqlite_rows import open_database, readable_rows
from .storage import Stored, Topic

DAMAGE = (sqlite3.Error, UnicodeError, MemoryError)


def topic_names(path: Path) -> list[str]:
    with suppress(*DAMAGE), closing(open_database(path)) as database:
        return [str(name) for [name] in database.execute("SELECT name FROM topics")]
    return []


class Db3Storage:
    def __init__(self, path: Path) -> None:
        self.topics: dict[str, Topic] = {}
        self.damage: str | None = None
        self._database, size = None, path.stat().st_size
        try:
            self._database = database = open_database(path)
            described = database.execute("SELECT id, name, type FROM topics WHERE serialization_format = 'cdr'")
            by_id = {key: self.topics.setdefault(str(name), Topic(str(kind), False)) for key, name, kind in described}
        except DAMAGE:
            self.damage = "cut short or damaged"
            return
        last = 0
        try:
            # The images lie in pages of their own, which this does not read.
            for last, key in database.execute("SELECT id, topic_id FROM messages ORDER BY id"):
                if key in by_id:
                    by_id[key].add(last)
        except DAMAGE:
            self.damage = "cut short or damaged"
            for place, key in readable_rows(database, "messages", size, "id, topic_id"):
                if place > last and key in by_id:
                    by_id[key].add(place)

    def read(self, topic: str, place: int) -> list[Stored]:
        assert self._database
        with suppress(*DAMAGE):
            row = self._database.execute("SELECT timestamp, data FROM messages WHERE id = ?", (place,)).fetchone()
            if row and isinstance(row[0], int) and isinstance(row[1], bytes):
                return [Stored(*row)]
        raise ValueError("a row is damaged")

    def close(self) -> None:
        if self._database:
            self._database.close()

"""A ROS 1 `.bag`."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..losses import warn_once
from ..salvage import mapped
from . import ros1_records as records
from .ros1_records import DAMAGE, PAIR
from .storage import CACHED_CHUNKS, Stored, Topic


def topic_names(path: Path) -> list[str]:
    """Some of them, without reading far: those that its first whole chunk begins."""
    names: dict[bytes, str] = {}
    with mapped(path) as bag, suppress(*DAMAGE):
        for _, contents in records.whole_chunks(bag):
            for connection in contents.connections.values():
                records.add_connection(connection, records.record_at(connection, 0), names, {})
            if names:
                return list(names.values())
        return list(records.read_index(bag))
    return []


class Ros1Storage:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._names: dict[bytes, str] = {}
        self._chunk = lru_cache(CACHED_CHUNKS)(self._read_chunk)
        self.damage: str | None = None
        try:
            with mapped(path) as bag:
                self.topics = records.read_index(bag, self._names)
        except DAMAGE:
            self.topics = self._scan()

    def read(self, topic: str, place: int) -> list[Stored]:
        return [message for name, message in self._chunk(place) if name == topic]

    def close(self) -> None:
        self._chunk.cache_clear()

    def _read_chunk(self, place: int) -> list[tuple[str | None, Stored]]:
        try:
            with mapped(self._path) as bag:  # Mapped anew, or every page that was read would stay resident.
                data = records.unpacked(bag, records.record_at(bag, place))
            messages = []
            for record in records.records_from(data, 0):
                if record.fields[b"op"] != records.CONNECTION:
                    seconds, nanoseconds = PAIR.unpack(record.fields[b"time"])
                    message = Stored(seconds * 10**9 + nanoseconds, data[record.data_start : record.end])
                    messages.append((self._names.get(record.fields[b"conn"]), message))
            return messages
        except DAMAGE as error:
            raise ValueError("a chunk is damaged") from error

    def _scan(self) -> dict[str, Topic]:
        topics: dict[str, Topic] = {}
        self._names.clear()
        self.damage, found = "cut short or damaged", 0
        with mapped(self._path) as bag:
            for chunk, contents in records.whole_chunks(bag):
                found += 1
                for connection in contents.connections.values():
                    with suppress(*DAMAGE):
                        records.add_connection(connection, records.record_at(connection, 0), self._names, topics)
                for key, messages in contents.messages.items():
                    if key in self._names:
                        topics[self._names[key]].add(chunk.start, len(messages))
            with suppress(*DAMAGE):
                if found == records.chunk_count(bag):
                    self.damage = None
                    warn_once(f"{self._path}: its index is cut or damaged, but every message is there")
        return topics

"""A ROS 2 `.mcap`, or a ROS 1 bag that was converted to one."""

import re
import struct
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.records import Channel, Schema, Statistics

from ..losses import warn_once
from ..mcap.records import Gap, Record, RecordFile
from .storage import CACHED_CHUNKS, Stored, Topic

DAMAGE = (ValueError, struct.error, McapError, OverflowError)
ENCODINGS = "cdr", "ros1"
ROS_HEADER = re.compile(rb"\x89MCAP0\r\n\x01.{8}\x04\0\0\0ros[12]", re.DOTALL)
MESSAGE_HEAD = struct.Struct("<H4xQ8x")
"""Its channel and its log time."""
CHUNK_INDEX_HEAD = struct.Struct("<16xq8xI")
"""Where the chunk is, and the bytes in its list of channels."""
CHUNK_CHANNEL = struct.Struct("<H8x")

Parsed = TypeVar("Parsed", Channel, Schema, Statistics)


def holds_ros_messages(path: Path) -> bool:
    """By its profile, or else by its first channels."""
    with path.open("rb") as file, suppress(*DAMAGE):
        if ROS_HEADER.match(file.read(32)):
            return True
        for record in RecordFile(file):
            if isinstance(record, Gap) or record[0] == Opcode.MESSAGE:
                break
            if record[0] == Opcode.CHANNEL and _parsed(Channel, record[1]).message_encoding in ENCODINGS:
                return True
    return False


class McapStorage:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, path.open("rb")
        self._records = RecordFile(self._file)
        self._chunk = lru_cache(CACHED_CHUNKS)(self._records.at)
        self._schemas: dict[int, str] = {}
        self._names: dict[int, str] = {}
        self.topics: dict[str, Topic] = {}
        self.damage: str | None = None
        try:
            self._read_summary()
        except DAMAGE:
            self.topics = {name: Topic(topic.type, topic.ros1) for name, topic in self.topics.items()}
            self._scan()

    def read(self, topic: str, place: int) -> list[Stored]:
        return [
            Stored(logged, body[MESSAGE_HEAD.size :])
            for channel, logged, body in _messages(self._chunk(place))
            if self._names.get(channel) == topic
        ]

    def close(self) -> None:
        self._chunk.cache_clear()
        self._file.close()

    def _read_summary(self) -> None:
        summary = self._records.summary()
        self._define(summary)
        for opcode, body in summary:
            if opcode == Opcode.CHUNK_INDEX:
                place, size = CHUNK_INDEX_HEAD.unpack_from(body)
                for [channel] in CHUNK_CHANNEL.iter_unpack(body[CHUNK_INDEX_HEAD.size :][:size]):
                    if channel in self._names:
                        self.topics[self._names[channel]].add(place, 0)
            elif opcode == Opcode.STATISTICS:
                for channel, count in _parsed(Statistics, body).channel_message_counts.items():
                    if channel in self._names:
                        self.topics[self._names[channel]].count += count
        topics = self.topics.values()
        if not any(topic.count for topic in topics) or any(topic.count and not topic.places for topic in topics):
            raise ValueError("each part of a summary is optional")

    def _scan(self) -> None:
        for item in self._records.placed():
            if isinstance(item, Gap):
                self.damage = item.value
                continue
            place, records = item
            with suppress(*DAMAGE):
                self._define(records)
            for channel, _, _ in _messages(records):
                if channel in self._names:
                    self.topics[self._names[channel]].add(place)
        if not (self.damage or self._records.finished):
            warn_once(f"{self._path}: cut short in its index, after the last message")

    def _define(self, records: list[Record]) -> None:
        for opcode, body in records:
            if opcode == Opcode.SCHEMA:
                schema = _parsed(Schema, body)
                self._schemas[schema.id] = schema.name
            elif opcode == Opcode.CHANNEL:
                channel = _parsed(Channel, body)
                if channel.message_encoding in ENCODINGS and channel.schema_id in self._schemas:
                    topic = Topic(self._schemas[channel.schema_id], channel.message_encoding == "ros1")
                    self.topics.setdefault(channel.topic, topic)
                    self._names[channel.id] = channel.topic


def _messages(records: list[Record]) -> Iterable[tuple[int, int, bytes]]:
    """The channel, log time and whole record of each."""
    for opcode, body in records:
        if opcode == Opcode.MESSAGE and len(body) >= MESSAGE_HEAD.size:
            channel, logged = MESSAGE_HEAD.unpack_from(body)
            yield channel, logged, body


def _parsed(kind: type[Parsed], body: bytes) -> Parsed:
    return kind.read(ReadDataStream(BytesIO(body)))

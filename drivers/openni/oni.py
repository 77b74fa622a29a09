"""The records of an `.oni` file: checks that they are whole, and copies those that are."""

import mmap
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..driver import still_working
from ..salvage import mapped

FILE_HEADER = struct.Struct("<4sBBHIQI")
"""Magic, a version in four parts, the last timestamp, the highest node."""
FIRST_KNOWN_VERSION = (1, 0, 1)
"""Older files have shorter records, and are left to the library."""
MAGIC = b"NIR\0"
HEADER = struct.Struct("<4sIIIIQ")
"""Magic, kind, node, the size of header and fields, the size of the payload, a position that seeking uses."""
NODE_TOTALS = struct.Struct("<IQQQ")
"""The last fields of a node's first record: frames, first and last timestamps, the position of its seek table."""
FRAME_FIELDS = struct.Struct("<QI")
"""Timestamp and number."""
NODE_REMOVED, FRAME, END, NODE_ADDED, SEEK_TABLE = 7, 10, 11, 13, 14
SMALLEST = {FRAME: HEADER.size + FRAME_FIELDS.size, NODE_ADDED: HEADER.size + NODE_TOTALS.size}
MAX_NODES = 64


class Record(NamedTuple):
    kind: int
    node: int
    start: int
    end: int


def is_whole(path: Path) -> bool:
    """The library's player takes what is left of a damaged frame for a frame, or waits for ever."""
    with mapped(path) as file:
        position = FILE_HEADER.size
        if len(file) < position:
            return False
        if FILE_HEADER.unpack_from(file)[1:4] < FIRST_KNOWN_VERSION:
            return True
        for record in _whole_records(file):
            if record.start != position or record.kind == END:
                return record.start == position
            position = record.end
    return False


def repair(path: Path, copy: Path) -> None:
    """With the totals that a recorder fills in only as it ends."""
    with mapped(path) as file, copy.open("wb") as out:
        records = [each for each in _whole_records(file) if each.kind not in (NODE_REMOVED, SEEK_TABLE, END)]
        # The player ends a stream at the frame whose number is the total, so the last one's stands for that.
        frames = {each.node: _number(file, each) for each in records if each.kind == FRAME}
        nodes = [record.node for record in records if record.kind == NODE_ADDED]
        if not (nodes and frames):
            return
        out.write(FILE_HEADER.pack(*FILE_HEADER.unpack_from(file)[:-1], max(nodes)))
        for record in records:
            content = file[record.start : record.end]
            if record.kind == NODE_ADDED:
                _, first, last, _ = NODE_TOTALS.unpack(content[-NODE_TOTALS.size :])
                content = content[: -NODE_TOTALS.size] + NODE_TOTALS.pack(frames.get(record.node, 0), first, last, 0)
            out.write(content)
            still_working()
        for kind, node in *((NODE_REMOVED, node) for node in nodes), (END, 0):
            out.write(HEADER.pack(MAGIC, kind, node, HEADER.size, 0, 0))


def _number(file: mmap.mmap, frame: Record) -> int:
    return FRAME_FIELDS.unpack_from(file, frame.start + HEADER.size)[1]


def _whole_records(file: mmap.mmap) -> Iterator[Record]:
    """They have no checksum, so one counts as whole where the next begins at its end."""
    position = FILE_HEADER.size
    while 0 <= (start := file.find(MAGIC, position)) <= len(file) - HEADER.size:
        _, kind, node, size, payload_size, _ = HEADER.unpack_from(file, start)
        end = start + size + payload_size
        plausible = (
            kind <= SEEK_TABLE and node < MAX_NODES and size >= SMALLEST.get(kind, HEADER.size) and end <= len(file)
        )
        if plausible and (kind == END or MAGIC.startswith(file[end : end + len(MAGIC)])):
            yield Record(kind, node, start, end)
            if kind == END:
                return
            position = end
        else:
            position = start + 1

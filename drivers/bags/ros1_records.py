"""The records of a ROS 1 bag (format 2.0), from its index or from whichever chunks are whole."""

import bz2
import mmap
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import lz4.frame

from ..driver import still_working
from .storage import Topic

MAGIC = b"#ROSBAG V2.0\n"
BAG_HEADER, INDEX, CHUNK, CHUNK_INFO, CONNECTION = (bytes([op]) for op in range(3, 8))
MAX_CHUNK_BYTES = 256 * 2**20
MAX_HEADER_BYTES = 4096
FIELDS_BEFORE = 0, 8, 13, 21
"""The bytes of `op`, `size` or both, which writers may put before a chunk's `compression`."""
DECOMPRESSORS = {b"lz4": lz4.frame.LZ4FrameDecompressor, b"bz2": bz2.BZ2Decompressor}
DAMAGE = (ValueError, LookupError, struct.error, RuntimeError, OSError, EOFError, OverflowError)
"""What parsing and decompressing raise."""
U32, U64, PAIR = struct.Struct("<I"), struct.Struct("<Q"), struct.Struct("<II")
PLACE, COUNT = struct.Struct("<q"), struct.Struct("<4sI")

Bytes = bytes | mmap.mmap


class Record(NamedTuple):
    fields: dict[bytes, bytes]
    start: int
    data_start: int
    end: int


class Contents(NamedTuple):
    """Of one chunk, by connection."""

    connections: dict[bytes, bytes]
    """The whole record of each that begins here."""
    messages: dict[bytes, list[tuple[bytes, int]]]
    """The time and the offset of each."""


def chunk_count(bag: mmap.mmap) -> int:
    """As the header has it: 0 until the recorder has finished."""
    return U32.unpack(record_at(bag, len(MAGIC)).fields[b"chunk_count"])[0]


def read_index(bag: mmap.mmap, names: dict[bytes, str] | None = None) -> dict[str, Topic]:
    """Raises `DAMAGE` if it is missing or damaged. `names` is given the topic of each connection."""
    [start] = U64.unpack(record_at(bag, len(MAGIC)).fields[b"index_pos"])
    if not start:
        raise ValueError("it has no index")
    names, topics, chunks = {} if names is None else names, {}, 0
    for record in records_from(bag, start):
        if record.fields[b"op"] == CHUNK_INFO:
            chunks += 1
            [place] = PLACE.unpack(record.fields[b"chunk_pos"])
            for key, count in COUNT.iter_unpack(bag[record.data_start : record.end]):
                topics[names[key]].add(place, count)
        else:
            add_connection(bag, record, names, topics)
    if chunks != chunk_count(bag):
        raise ValueError("its index is incomplete")
    return topics


def add_connection(source: Bytes, record: Record, names: dict[bytes, str], topics: dict[str, Topic]) -> None:
    """A topic has one for each of its publishers."""
    name, described = record.fields[b"topic"].decode(), _fields(source[record.data_start : record.end])
    topics.setdefault(name, Topic(described[b"type"].decode(), ros1=True))
    names[record.fields[b"conn"]] = name


def whole_chunks(bag: mmap.mmap) -> Iterator[tuple[Record, Contents]]:
    """Found by a field of their headers, so damage costs only the chunks that it touches."""
    position = len(MAGIC)
    while (found := bag.find(b"compression=", position)) >= 0:
        position = found + 1
        for before in FIELDS_BEFORE:
            try:
                chunk = record_at(bag, max(0, found - before - 2 * U32.size))
                contents = _contents(unpacked(bag, chunk))
            except DAMAGE:
                continue
            yield chunk, contents
            position = max(position, chunk.end)
            still_working()
            break


def unpacked(bag: mmap.mmap, chunk: Record) -> bytes:
    [size], compression = U32.unpack(chunk.fields[b"size"]), chunk.fields[b"compression"]
    if chunk.fields[b"op"] != CHUNK or max(size, chunk.end - chunk.data_start) > MAX_CHUNK_BYTES:
        raise ValueError("not a chunk")
    data = bag[chunk.data_start : chunk.end]
    if compression != b"none":
        decompressor = DECOMPRESSORS[compression]()
        data = decompressor.decompress(data, max_length=size + 1)
        if not decompressor.eof:
            raise ValueError("its checksum was not reached")
    if len(data) != size:
        raise ValueError("not the size that it says")
    return data


def _contents(data: bytes) -> Contents:
    contents = Contents({}, defaultdict(list))
    for record in records_from(data, 0):
        key = U32.pack(*U32.unpack(record.fields[b"conn"]))
        if record.fields[b"op"] == CONNECTION:
            contents.connections[key] = data[record.start : record.end]
        else:
            contents.messages[key].append((PAIR.pack(*PAIR.unpack(record.fields[b"time"])), record.start))
    return contents


def records_from(source: Bytes, position: int) -> Iterator[Record]:
    while position < len(source):
        yield (record := record_at(source, position))
        position = record.end


def record_at(source: Bytes, start: int) -> Record:
    """A sized header, then sized data."""
    [header_size] = U32.unpack_from(source, start)
    if header_size > MAX_HEADER_BYTES:
        raise ValueError("not a header")
    header_end = start + U32.size + header_size
    fields = _fields(source[start + U32.size : header_end])
    end = header_end + U32.size + U32.unpack_from(source, header_end)[0]
    if end > len(source):
        raise ValueError("it runs past its end")
    return Record(fields, start, header_end + U32.size, end)


def _fields(header: bytes) -> dict[bytes, bytes]:
    """Each is a sized `name=value`."""
    fields, position = {}, 0
    while position < len(header):
        end = position + U32.size + U32.unpack_from(header, position)[0]
        name, value = header[position + U32.size : end].split(b"=", 1)
        fields[name], position = value, end
    if position != len(header):
        raise ValueError("a field runs past the header's end")
    return fields

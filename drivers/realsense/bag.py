"""The container of a `.bag` (ROS bag 2.0): counts its frames, and indexes the whole chunks of a damaged one anew."""

import bz2
import mmap
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import lz4.frame

from ..driver import still_working
from ..salvage import mapped

MAGIC = b"#ROSBAG V2.0\n"
BAG_HEADER, INDEX, CHUNK, CHUNK_INFO, CONNECTION = (bytes([op]) for op in range(3, 8))
DEPTH_TOPIC = re.compile(rb"/Depth_\d+/image/data$|DEPTH.*/image_raw")
"""The second is from the library's first file version."""
MAX_CHUNK_BYTES = 256 * 2**20
MAX_HEADER_BYTES = 4096
DECOMPRESSORS = {b"lz4": lz4.frame.LZ4FrameDecompressor, b"bz2": bz2.BZ2Decompressor}
DAMAGE = (ValueError, LookupError, struct.error, RuntimeError, OSError, EOFError)
"""What parsing and decompressing raise."""
U32, U64, PAIR = struct.Struct("<I"), struct.Struct("<Q"), struct.Struct("<II")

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


def depth_frames(path: Path) -> int | None:
    """As its index has it; None where that is missing or damaged."""
    with mapped(path) as bag, suppress(*DAMAGE):
        header = _record(bag, len(MAGIC)).fields
        [index_start], [chunk_count] = U64.unpack(header[b"index_pos"]), U32.unpack(header[b"chunk_count"])
        depth_connections, counts, chunks = set(), 0, 0
        for record in _records(bag, index_start):
            if record.fields[b"op"] == CHUNK_INFO:
                chunks += 1
                pairs = PAIR.iter_unpack(bag[record.data_start : record.end])
                counts += sum(count for connection, count in pairs if U32.pack(connection) in depth_connections)
            elif DEPTH_TOPIC.search(record.fields[b"topic"]):
                depth_connections.add(record.fields[b"conn"])
        return counts if chunks == chunk_count else None
    return None


def repair(path: Path, copy: Path) -> None:
    connections, chunk_infos = {}, []
    with mapped(path) as bag, copy.open("wb") as out:
        out.write(_bag_header(0, 0, 0))
        for chunk, contents in _whole_chunks(bag):
            connections |= contents.connections
            # A topic whose connection went with a lost chunk cannot be named any more.
            messages = {key: each for key, each in contents.messages.items() if key in connections}
            if not messages:
                continue
            times = sorted((time for each in messages.values() for time, _ in each), key=PAIR.unpack)
            counts = b"".join(key + U32.pack(len(each)) for key, each in messages.items())
            place = {"chunk_pos": U64.pack(out.tell()), "start_time": times[0], "end_time": times[-1]}
            chunk_infos.append(_packed(counts, op=CHUNK_INFO, ver=U32.pack(1), count=U32.pack(len(messages)), **place))
            out.write(bag[chunk.start : chunk.end])
            for key, each in messages.items():
                entries = b"".join(time + U32.pack(offset) for time, offset in each)
                out.write(_packed(entries, op=INDEX, ver=U32.pack(1), conn=key, count=U32.pack(len(each))))
        index_start = out.tell()
        out.writelines([*connections.values(), *chunk_infos])
        out.seek(0)
        out.write(_bag_header(index_start, len(connections), len(chunk_infos)))


def _whole_chunks(bag: mmap.mmap) -> Iterator[tuple[Record, Contents]]:
    """Found by the first field of their headers, so damage costs only the chunks that it touches."""
    position = len(MAGIC)
    while (found := bag.find(b"compression=", position)) >= 0:
        try:
            chunk = _record(bag, found - 2 * U32.size)
            contents = _contents(bag, chunk)
        except DAMAGE:
            position = found + 1
            continue
        yield chunk, contents
        position = chunk.end
        still_working()


def _contents(bag: mmap.mmap, chunk: Record) -> Contents:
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
    contents = Contents({}, defaultdict(list))
    for record in _records(data, 0):
        key = U32.pack(*U32.unpack(record.fields[b"conn"]))
        if record.fields[b"op"] == CONNECTION:
            contents.connections[key] = data[record.start : record.end]
        else:
            contents.messages[key].append((PAIR.pack(*PAIR.unpack(record.fields[b"time"])), record.start))
    return contents


def _records(source: Bytes, position: int) -> Iterator[Record]:
    while position < len(source):
        yield (record := _record(source, position))
        position = record.end


def _record(source: Bytes, start: int) -> Record:
    """Sized `name=value` fields within a sized header, then sized data."""
    [header_size] = U32.unpack_from(source, start)
    if header_size > MAX_HEADER_BYTES:
        raise ValueError("not a header")
    fields, position, header_end = {}, start + U32.size, start + U32.size + header_size
    while position < header_end:
        end = position + U32.size + U32.unpack_from(source, position)[0]
        name, value = source[position + U32.size : min(end, header_end)].split(b"=", 1)
        fields[name], position = value, end
    end = header_end + U32.size + U32.unpack_from(source, header_end)[0]
    if position != header_end or end > len(source):
        raise ValueError("it runs past its end")
    return Record(fields, start, header_end + U32.size, end)


def _packed(data: bytes, **fields: bytes) -> bytes:
    def sized(content: bytes) -> bytes:
        return U32.pack(len(content)) + content

    return sized(b"".join(sized(f"{name}=".encode() + value) for name, value in fields.items())) + sized(data)


def _bag_header(index_start: int, connections: int, chunks: int) -> bytes:
    counts = {"conn_count": U32.pack(connections), "chunk_count": U32.pack(chunks)}
    return MAGIC + _packed(b"", op=BAG_HEADER, index_pos=U64.pack(index_start), **counts)

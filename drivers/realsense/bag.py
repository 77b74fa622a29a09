"""Counts the frames of a RealSense `.bag`, and indexes the whole chunks of a damaged one anew."""

import re
from contextlib import suppress
from pathlib import Path

from ..bags.ros1_records import (
    BAG_HEADER,
    CHUNK_INFO,
    DAMAGE,
    INDEX,
    MAGIC,
    PAIR,
    U32,
    U64,
    read_index,
    whole_chunks,
)
from ..salvage import mapped

DEPTH_TOPIC = re.compile(r"/Depth_\d+/image/data$|DEPTH.*/image_raw")
"""The second is from the library's first file version."""


def depth_frames(path: Path) -> int | None:
    """As its index has it; None where that is missing or damaged."""
    with mapped(path) as bag, suppress(*DAMAGE):
        return sum(topic.count for name, topic in read_index(bag).items() if DEPTH_TOPIC.search(name))
    return None


def repair(path: Path, copy: Path) -> None:
    connections, chunk_infos = {}, []
    with mapped(path) as bag, copy.open("wb") as out:
        out.write(_bag_header(0, 0, 0))
        for chunk, contents in whole_chunks(bag):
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


def _packed(data: bytes, **fields: bytes) -> bytes:
    def sized(content: bytes) -> bytes:
        return U32.pack(len(content)) + content

    return sized(b"".join(sized(f"{name}=".encode() + value) for name, value in fields.items())) + sized(data)


def _bag_header(index_start: int, connections: int, chunks: int) -> bytes:
    counts = {"conn_count": U32.pack(connections), "chunk_count": U32.pack(chunks)}
    return MAGIC + _packed(b"", op=BAG_HEADER, index_pos=U64.pack(index_start), **counts)

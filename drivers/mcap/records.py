"""The records of an MCAP file, salvaged from around damage and up to wherever it was cut.

The `mcap` package's readers stop at damage, drop the whole of a cut chunk, and trust the sizes that a file declares.
"""

import os
import re
import struct
import zlib
from collections.abc import Iterator
from enum import Enum
from typing import BinaryIO

import lz4.frame
import zstandard
from mcap.opcode import Opcode

from .layout import MAGIC

MAX_RECORD_BYTES = 256 << 20
SEARCH_BYTES = 1 << 16
RECORD_HEAD = struct.Struct("<BQ")
CHUNK_TIMES_BYTES = 16
CHUNK_HEAD = struct.Struct("<QII")
"""After the times: the size and checksum of the content, and the length of the compression's name."""
CHUNK_HEAD_BYTES = CHUNK_HEAD.size + len(b"zstd") + 8
FOOTER = struct.Struct("<9xQ8xI8s")
"""The end of a finished file: where its summary starts, the summary's checksum, and the magic."""
NAME_OFFSET = 12
"""From a chunk's head to the name of its compression, with that name's length."""
COMPRESSED = re.compile(rb"\x04\0\0\0zstd|\x03\0\0\0lz4")
COMPRESSION = re.compile(COMPRESSED.pattern + rb"|\0{4}(?!\0{8})(?<=(....\0{4})....\0{4})\1", re.DOTALL)
"""Marks a chunk. One that is not compressed has no name there, but the same size on both sides of it."""
WANTED = {Opcode.SCHEMA, Opcode.CHANNEL, Opcode.MESSAGE, Opcode.METADATA}

Record = tuple[int, bytes]
"""An opcode and a body."""


class Gap(Enum):
    DAMAGE = "damaged"
    CUT = "cut short"


class _Unreadable(Exception):
    """`records` is what precedes the end of the file, in a chunk that the file ends in."""

    def __init__(self, records: list[Record] | None = None) -> None:
        self.records = records


class RecordFile:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._size = file.seek(0, os.SEEK_END)
        # Searching reads some bytes again. A file of nothing but false leads must not make that quadratic.
        self._allowance = self._full_allowance = 8 * self._size + (16 << 20)
        self.started = self._read(0, len(MAGIC)) == MAGIC
        self.finished = self._size > FOOTER.size and self._read(self._size - len(MAGIC), len(MAGIC)) == MAGIC

    def summary(self) -> list[Record]:
        """The records that index a finished file; none if they are damaged."""
        if not self.finished:
            return []
        start, checksum, _ = FOOTER.unpack(self._read(self._size - FOOTER.size, FOOTER.size))
        if not start or not FOOTER.size <= self._size - start <= MAX_RECORD_BYTES:
            return []
        summary = self._read(start, self._size - start - 4 - len(MAGIC))
        return _split(summary)[0] if checksum in (0, zlib.crc32(summary)) else []

    def __iter__(self) -> Iterator[Record | Gap]:
        """The data, with chunks unpacked, and a `Gap` wherever some could not be read."""
        for item in self.placed():
            yield from [item] if isinstance(item, Gap) else item[1]

    def at(self, position: int) -> list[Record]:
        """Of the chunk or lone record there, as far as the file goes. Raises `ValueError` if it is damaged."""
        self._allowance = self._full_allowance
        try:
            return self._record_at(position)[1]
        except _Unreadable as fault:
            if self.finished or not fault.records:
                raise ValueError("a chunk is damaged") from None
            return fault.records

    def placed(self) -> Iterator[tuple[int, list[Record]] | Gap]:
        """The data, each chunk's with its position."""
        position = verified = len(MAGIC)
        while True:
            start = position
            try:
                opcode, records, position = self._record_at(position)
            except _Unreadable as fault:
                # The fault may lie in the length of an earlier record, and only chunks have a checksum.
                if not (found := self._find_chunk(verified)):
                    yield from [Gap.DAMAGE] if self.finished else [(start, fault.records or []), Gap.CUT]
                    return
                yield Gap.DAMAGE
                opcode, (start, records, position) = Opcode.CHUNK, found
            if opcode == Opcode.DATA_END:
                return
            if opcode == Opcode.CHUNK:
                verified = position
            yield start, records

    def _read(self, position: int, count: int) -> bytes:
        if self._allowance < 0:
            return b""
        self._file.seek(position)
        data = self._file.read(max(0, min(count, self._size - position)))
        self._allowance -= len(data)
        return data

    def _record_at(self, position: int) -> tuple[int, list[Record], int]:
        """Its opcode, the records that it stands for, and where it ends."""
        start = position + RECORD_HEAD.size
        head = self._read(position, RECORD_HEAD.size + CHUNK_TIMES_BYTES + CHUNK_HEAD_BYTES)
        if len(head) < RECORD_HEAD.size:
            raise _Unreadable
        opcode, length = RECORD_HEAD.unpack_from(head)
        if opcode == Opcode.CHUNK:
            return opcode, *self._chunk_at(start + CHUNK_TIMES_BYTES)
        if (
            opcode in (0, Opcode.FOOTER)
            or length > min(MAX_RECORD_BYTES, self._size - start)
            or COMPRESSED.match(head, RECORD_HEAD.size + CHUNK_TIMES_BYTES + NAME_OFFSET)  # A chunk in disguise.
            or (opcode == Opcode.DATA_END and length != 4)
            or (opcode == Opcode.MESSAGE_INDEX and length != 6 + int.from_bytes(head[11:15], "little"))
        ):
            raise _Unreadable
        return opcode, [(opcode, self._read(start, length))] if opcode in WANTED else [], start + length

    def _chunk_at(self, position: int) -> tuple[list[Record], int]:
        """The records of the chunk whose `CHUNK_HEAD` is at `position`, and where it ends."""
        head = self._read(position, CHUNK_HEAD_BYTES)
        if len(head) < CHUNK_HEAD_BYTES:
            raise _Unreadable
        size, checksum, name_length = CHUNK_HEAD.unpack_from(head)
        name_end = CHUNK_HEAD.size + name_length
        start, stored = position + name_end + 8, int.from_bytes(head[name_end : name_end + 8], "little")
        if name_length > 4 or not 0 < size <= MAX_RECORD_BYTES or stored > 2 * size + 1024:
            raise _Unreadable
        content = _decompress(head[CHUNK_HEAD.size : name_end], self._read(start, stored), size)
        records, whole = _split(content)
        if start + stored > self._size:
            raise _Unreadable(records)
        if not whole or len(content) != size or checksum not in (0, zlib.crc32(content)):
            raise _Unreadable
        return records, start + stored

    def _find_chunk(self, position: int) -> tuple[int, list[Record], int] | None:
        """The first whole chunk from `position` on: where it starts, its records, and where it ends."""
        while block := self._read(position, SEARCH_BYTES + CHUNK_HEAD_BYTES):
            at = NAME_OFFSET
            while (mark := COMPRESSION.search(block, at)) and mark.start() < SEARCH_BYTES + NAME_OFFSET:
                head = position + mark.start() - NAME_OFFSET
                try:
                    return head - CHUNK_TIMES_BYTES - RECORD_HEAD.size, *self._chunk_at(head)
                except _Unreadable:
                    at = mark.start() + 1
            position += SEARCH_BYTES
        return None


def _decompress(compression: bytes, stored: bytes, size: int) -> bytes:
    try:
        if compression == b"zstd":
            return zstandard.ZstdDecompressor().stream_reader(stored).read(size)
        if compression == b"lz4":
            return lz4.frame.LZ4FrameDecompressor().decompress(stored, size)
    except (zstandard.ZstdError, RuntimeError):
        raise _Unreadable from None
    return stored


def _split(content: bytes) -> tuple[list[Record], bool]:
    """The whole records in a run of them, and whether those are all of it."""
    records, position = [], 0
    while position + RECORD_HEAD.size <= len(content):
        opcode, length = RECORD_HEAD.unpack_from(content, position)
        start = position + RECORD_HEAD.size
        if not opcode or start + length > len(content):
            break
        position = start + length
        records.append((opcode, content[start:position]))
    return records, position == len(content)

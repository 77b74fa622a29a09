"""Finds frames in a skeleton file by their time, without reading it through: an hour's opens as fast as a second's."""

import math
import os
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from ...protocol.errors import InputError
from ...protocol.messages import FrameMessage
from ...protocol.skeleton_file import MAX_LINE, parse_line

MAX_FPS = 240
"""Bounds what one request can ask of a file whose times hardly advance."""
_TAIL_BYTES = 32_000


class _Stamp(msgspec.Struct, tag="frame"):
    elapsed: float


class _Line(NamedTuple):
    elapsed: float
    text: bytes


_stamps = msgspec.json.Decoder(_Stamp)


def length(path: Path) -> float:
    """Seconds from the first frame to the last."""
    with path.open("rb") as file:
        size, tail, last = file.seek(0, os.SEEK_END), _TAIL_BYTES, None
        if math.isinf(first := _time_after(file, 0)):
            return 0.0
        while last is None and tail < 4 * (size + _TAIL_BYTES):
            last = max((line.elapsed for line in _lines_after(file, max(0, size - tail))), default=None)
            tail *= 4
        return round(max(0.0, (last or 0) - first), 6)


def frames_between(path: Path, start: float, end: float) -> Iterator[FrameMessage]:
    """In seconds from the first frame; `end` is left out."""
    with path.open("rb") as file:
        size, first = file.seek(0, os.SEEK_END), _time_after(file, 0)
        offset = bisect_left(range(size), first + start, key=lambda offset: _time_after(file, offset))
        lines = takewhile(lambda line: line.elapsed < first + end, _lines_after(file, offset))
        for line in islice(lines, math.ceil(MAX_FPS * (end - start))):
            try:
                frame = parse_line(line.text.decode())
            except ValueError as error:
                raise InputError(f"{path.name}, at {line.elapsed - first:.1f} s: {error}") from None
            if frame:
                yield frame


def _time_after(file: BinaryIO, offset: int) -> float:
    return next((line.elapsed for line in _lines_after(file, offset)), math.inf)


def _lines_after(file: BinaryIO, offset: int) -> Iterator[_Line]:
    """Frames only. The rest of the line in which `offset` falls is passed over, like any line that is cut."""
    file.seek(offset)
    while text := file.readline(MAX_LINE):
        try:
            elapsed = _stamps.decode(text).elapsed
        except (ValueError, RecursionError):
            continue
        yield _Line(elapsed, text)

"""Skeleton files: UTF-8 text with one JSON message a line."""

import logging
from collections.abc import Iterator
from pathlib import Path

import msgspec

from .errors import InputError
from .joints import JOINTS
from .messages import VERSION, FrameMessage, RecordingHeader

MAX_LINE = 4_000_000
"""Characters. A frame takes about 5,000 a person."""
MAX_LATE_SECONDS = 2.0
"""A live rig's stored frame may be this much older than the one before it."""

log = logging.getLogger(__name__)


class _NotJson(InputError):
    pass


class _Envelope(msgspec.Struct):
    type: str
    version: int = VERSION
    compute_ms: object = None


_envelopes = msgspec.json.Decoder(_Envelope)
_frames = msgspec.json.Decoder(FrameMessage)
_whole_lines = msgspec.json.Decoder(FrameMessage | RecordingHeader)  # Only a union insists on `type`.


def encode_line(message: msgspec.Struct) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_frames(path: Path) -> Iterator[FrameMessage]:
    """The frames of a file, one at a time, each with all 23 joints and global rotations. Other messages are skipped."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), start=1):
                try:
                    frame = parse_line(line)
                except RecursionError:
                    raise InputError(f"{path}, line {number}: nested too deeply") from None
                except ValueError as error:
                    if isinstance(error, _NotJson) and number > 1 and not line.endswith("\n"):
                        log.warning("%s: left out line %d, where the file is cut off", path, number)
                        return
                    raise InputError(f"{path}, line {number}: {error}") from None
                if frame is not None:
                    yield frame
    except UnicodeDecodeError:
        remedy = "`posewire track` makes one from a recording; if it is one, save it as UTF-8"
        raise InputError(f"{path} is not UTF-8 text, so not a skeleton file: {remedy}") from None


def ordered_frames(path: Path) -> Iterator[FrameMessage]:
    """As `read_frames`, for a file that must be one recording: in one coordinate system, and in order of time."""
    previous = None
    for frame in read_frames(path):
        if previous is not None and frame.coordinates != previous.coordinates:
            raise InputError(f"{path}: frame {frame.frame} changes from {previous.coordinates} to {frame.coordinates}")
        if previous is not None and frame.elapsed < previous.elapsed:
            if frame.frame <= previous.frame or frame.elapsed < previous.elapsed - MAX_LATE_SECONDS:
                remedy = "take joined recordings one by one"
                raise InputError(f"{path}: `elapsed` goes back at frame {frame.frame}; {remedy}")
            frame.elapsed = previous.elapsed  # As the tracker took it.
        previous = frame
        yield frame


def parse_line(line: str) -> FrameMessage | None:
    """None for another message. Raises `ValueError`."""
    if len(line) >= MAX_LINE:
        raise InputError(f"longer than {MAX_LINE:,} characters; a skeleton file has one message a line")
    try:
        frame = _whole_lines.decode(line)
    except msgspec.DecodeError:
        frame = None
    if not isinstance(frame, FrameMessage) or frame.version > VERSION:
        if not _is_frame(line):
            return None
        frame = _frames.decode(line)  # For its error.
    if (frame.layout, frame.rotations) != ("posewire", "global"):
        raise InputError(f"saved with layout={frame.layout} and rotations={frame.rotations}; leave both options out")
    if frame.coordinates == "image" or frame.mirror:
        raise InputError("saved with coordinates=image or mirror=true, which are for screens; leave both options out")
    for body in frame.bodies:
        if missing := [name for name in JOINTS if name not in body.joints]:
            raise InputError(f"body {body.id} lacks the joints {', '.join(missing)}")
    return frame


def _is_frame(line: str) -> bool:
    """Raises `InputError` for a line that is no message of a version that we read."""
    if line.isspace():
        return False
    try:
        envelope = _envelopes.decode(line)
    except msgspec.ValidationError as error:
        raise InputError(f"not a Posewire message ({error})") from None
    except msgspec.DecodeError as error:
        raise _NotJson(f"expected one whole JSON message a line ({error})") from None
    if envelope.version > VERSION:
        raise InputError(f"format version {envelope.version} needs a newer Posewire; this one reads up to {VERSION}")
    if envelope.type != "frame" and envelope.compute_ms is not None:  # Skipping it would lose a frame unnoticed.
        raise InputError(f"this is a frame, but its type is {envelope.type[:40]!r} and not 'frame'")
    return envelope.type == "frame"

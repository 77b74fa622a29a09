"""The frames of a skeleton file, as every export needs them."""

from collections.abc import Iterator
from pathlib import Path

from ...protocol.errors import InputError
from ...protocol.messages import FrameMessage
from ...protocol.skeleton_file import read_frames

MAX_LATE_SECONDS = 2.0
"""A live rig's stored frame may be this much older than the one before it."""


def chosen_frames(path: Path, person: int | None) -> Iterator[FrameMessage]:
    """Frames in one coordinate system and in order of time, with only `person` in them if one is named."""
    previous = None
    ids: set[int] = set()
    for frame in read_frames(path):
        if previous is not None and frame.coordinates != previous.coordinates:
            raise InputError(f"{path}: frame {frame.frame} changes from {previous.coordinates} to {frame.coordinates}")
        if previous is not None and frame.elapsed < previous.elapsed:
            if frame.frame <= previous.frame or frame.elapsed < previous.elapsed - MAX_LATE_SECONDS:
                remedy = "export joined recordings one by one"
                raise InputError(f"{path}: `elapsed` goes back at frame {frame.frame}; {remedy}")
            frame.elapsed = previous.elapsed  # As the tracker took it.
        previous = frame
        ids.update(body.id for body in frame.bodies)
        if person is not None:
            frame.bodies = [body for body in frame.bodies if body.id == person]
        yield frame
    if not ids:
        raise InputError(f"{path} has no {'frames' if previous is None else 'people'} in it")
    if person is not None and person not in ids:
        raise InputError(f"{path} has no person {person}; its ids are {', '.join(map(str, sorted(ids)))}")

"""The frames of a skeleton file, as every export needs them."""

from collections.abc import Iterator
from pathlib import Path

from ...protocol.errors import InputError
from ...protocol.messages import FrameMessage
from ...protocol.skeleton_file import ordered_frames


def chosen_frames(path: Path, person: int | None) -> Iterator[FrameMessage]:
    """Its ordered frames, with only `person` in them if one is named."""
    previous = None
    ids: set[int] = set()
    for frame in ordered_frames(path):
        previous = frame
        ids.update(body.id for body in frame.bodies)
        if person is not None:
            frame.bodies = [body for body in frame.bodies if body.id == person]
        yield frame
    if not ids:
        raise InputError(f"{path} has no {'frames' if previous is None else 'people'} in it")
    if person is not None and person not in ids:
        raise InputError(f"{path} has no person {person}; its ids are {', '.join(map(str, sorted(ids)))}")

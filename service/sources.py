"""A SOURCE as a sequence of moments, for the commands that want every frame."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from ..drivers.frame import Frame
from ..drivers.registry import is_device
from ..evaluation.datasets.layouts import dataset_name
from .capture.recorded import DEMO, DEMO_SECONDS, RecordedSource, cameras_of, is_live


class Source(Protocol):
    """Iterate it once. A moment has a frame from each camera that has one, in the order of views, all of one index."""

    @property
    def name(self) -> str: ...

    @property
    def length(self) -> int | None:
        """How many moments there are, where that is known; close to it for a rig."""
        ...

    @property
    def live(self) -> bool: ...

    @property
    def lost(self) -> int:
        """Frames that cameras took, and that were not handed over in time."""
        ...

    def __iter__(self) -> Iterator[list[Frame]]:
        """Where a part of the source failed, raises `FramesLost` after the last moment."""
        ...

    def first(self, seconds: float) -> Iterator[list[Frame]]:
        """The same for only so many seconds, and at least one moment."""
        ...

    def close(self) -> None: ...


def source_name(source: str) -> str:
    """What to call files made from a source: its name, less a file's ending."""
    if source == DEMO or is_device(source):
        return "".join(character if character.isalnum() else "-" for character in source)
    path = Path(source)
    if name := dataset_name(path):
        return name
    if path.is_dir():
        return path.resolve().name if path.name in ("", "..") else path.name
    return path.stem


def length_to_take(source: str, seconds: float | None) -> float:
    """Seconds: those asked for, else all of the source, or a part of the endless demo."""
    return seconds if seconds is not None else DEMO_SECONDS if source == DEMO else math.inf


def open_source(source: str, color: bool = True) -> Source:
    """Raises `SourceError` for a source that cannot be opened, a camera that is not attached included."""
    cameras = cameras_of(source)
    if is_live(source, cameras):
        from .capture.live_source import LiveSource

        return LiveSource(source, source_name(source))
    return RecordedSource(cameras, source_name(source), color)

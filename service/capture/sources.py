"""A SOURCE as a sequence of moments, for the commands that want every frame."""

from collections.abc import Iterator
from typing import Protocol

from ...drivers.frame import Frame
from .live_source import LiveSource
from .recorded import RecordedSource
from .source_argument import cameras_of, is_live, source_name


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


def open_source(source: str, color: bool = True) -> Source:
    """Raises `SourceError` for a source that cannot be opened, a camera that is not attached included."""
    cameras = cameras_of(source)
    if is_live(source, cameras):
        return LiveSource(source, source_name(source))
    return RecordedSource(cameras, source_name(source), color)

"""The protocol that every source of frames follows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # The errors here are imported by commands that must start without NumPy.
    from .frame import Frame

FIRST_FRAME_SECONDS = 5.0
"""How long a camera may take to give its first frame before its driver raises `SourceError`."""
STALL_SECONDS = 1.0
"""The same for every later frame."""

slow_start_listeners: list[Callable[[bool], None]] = []


@contextmanager
def slow_start() -> Iterator[None]:
    """For compiling or loading in a driver's constructor, which a watchdog should not take for a hang."""
    for listener in slow_start_listeners:
        listener(True)
    try:
        yield
    finally:
        for listener in slow_start_listeners:
            listener(False)


def still_working() -> None:
    """For each step of long work, such as repairing a file, which a watchdog should not take for a hang."""
    for listener in slow_start_listeners:
        listener(False)


def without_color(cause: str) -> str:
    """The `warning` of a camera whose depth works."""
    return f"its colour stream does not start, so it runs from depth alone: {cause}"


class SourceError(Exception):
    """A source cannot be opened or read. The text names the source and the cause, for a user to read."""


class CameraMissing(SourceError):
    """No such camera is attached, as opposed to one that is there and cannot be opened."""


class FramesLost(SourceError):
    """Ends a damaged or cut recording, after every frame that could be read. The text says what was lost."""


class LibraryMissing(SourceError):
    """The vendor's library is not installed, so its cameras cannot even be listed."""


@dataclass(frozen=True)
class Device:
    """An attached camera, as its driver's `attached()` lists it."""

    source: str
    """The SOURCE that opens it."""
    model: str
    warning: str | None = None
    """What holds it back although it may open, and the remedy."""


class Driver(Protocol):
    """One open camera or recording. A driver's constructor opens it, or raises `SourceError`.

    A camera's may also have `warning`, a text that says what holds it back; `reset()`, for when reopening has not
    helped; and `step_down()`, called after each opening once it has failed often, to ask less of its link.
    """

    @property
    def live(self) -> bool:
        """Whether frames come at their own pace (a camera), or as fast as they are read (a recording)."""
        ...

    @property
    def length(self) -> int | None:
        """How many frames there are, where that is known."""
        ...

    def read(self) -> "Frame | None":
        """The next frame, or None at the end of a recording. Raises `SourceError` when the source fails."""
        ...

    def close(self) -> None: ...

"""How a reader carries on past what it cannot read, and still tells the user."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from .driver import FramesLost, SourceError

NAMED_LOSSES = 5
SAMPLED_FILES = 8

Content = TypeVar("Content")
log = logging.getLogger(__name__)


class Losses:
    """What could not be read so far. A reader keeps it as `losses`, for whoever stops before the end."""

    def __init__(self) -> None:
        self._named: list[str] = []
        self._count = 0

    def __bool__(self) -> bool:
        return self._count > 0

    def __str__(self) -> str:
        more = [f"and {self._count - NAMED_LOSSES} more"] if self._count > NAMED_LOSSES else []
        return "; ".join(self._named + more)

    def add(self, loss: str) -> None:
        self._count += 1
        if self._count <= NAMED_LOSSES:
            self._named.append(loss)

    def attempt(self, read: Callable[[Path], Content], path: Path) -> Content | None:
        try:
            return read(path)
        except SourceError as error:
            self.add(str(error))
            return None

    def report(self, source: Path | str, frames_read: int, frames_in_all: int) -> None:
        """Raises `FramesLost` if anything was. `frames_in_all` is 0 where it is not known."""
        if self:
            share = f"{frames_read} of {frames_in_all}" if frames_in_all >= frames_read else f"{frames_read}"
            noun = "frame" if share == "1" else "frames"
            raise FramesLost(f"{source}: {share} {noun} could be read; {self}")


def spread_over(items: Sequence[Content]) -> list[Content]:
    """A few from all over them."""
    return [*items[:: len(items) // SAMPLED_FILES + 1], *items[-1:]]


def require_readable(paths: Sequence[Path], read: Callable[[Path], Content]) -> Content:
    """The first of a sample that can be read. Refuses files that are all of a wrong kind at once."""
    errors = []
    for path in paths:
        try:
            return read(path)
        except SourceError as error:
            errors.append(error)
    raise errors[0]


@lru_cache(maxsize=256)
def warn_once(message: str) -> None:
    """A recording that plays in a loop is opened anew each time."""
    log.warning("%s", message)


def despite_losses(items: Iterator[Content]) -> Iterator[Content]:
    """For scoring: labels go by frame number, so a lost frame is only left out, with a warning."""
    try:
        yield from items
    except FramesLost as lost:
        warn_once(f"{lost}; the rest is left out")

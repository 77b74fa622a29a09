"""What each kind of file in a bag provides."""

from array import array
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

CACHED_CHUNKS = 4
"""Depth and colour are read apart, and mostly from the same chunks."""


@dataclass
class Topic:
    type: str
    """As the file spells it."""
    ros1: bool
    """Else its messages are in CDR."""
    count: int = 0
    places: array = field(default_factory=lambda: array("q"))
    """The chunks or rows that hold its messages, in order."""

    def add(self, place: int, count: int = 1) -> None:
        self.count += count
        if not self.places or self.places[-1] != place:
            self.places.append(place)


class Stored(NamedTuple):
    logged: int
    """When the recorder received it, in nanoseconds."""
    data: bytes


class Storage(Protocol):
    """Opening reads the file's index, or all of a file that has none."""

    topics: dict[str, Topic]
    damage: str | None
    """Why messages may be missing from `topics`."""

    def read(self, topic: str, place: int) -> list[Stored]:
        """Raises `ValueError` where it is damaged."""
        ...

    def close(self) -> None: ...

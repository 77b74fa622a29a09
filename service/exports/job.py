"""What a writer of a motion format is given."""

from pathlib import Path
from typing import NamedTuple

from .recording import Person
from .timeline import Timeline


class Job(NamedTuple):
    path: Path
    people: list[Person]
    timeline: Timeline
    simulated: bool
    rigid: bool
    """Whether BVH bones keep one length whatever the error."""
    inferred: bool
    """Whether inferred markers are written like measured ones."""

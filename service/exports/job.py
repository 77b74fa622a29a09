"""What a writer of a motion format is given."""

from pathlib import Path
from typing import NamedTuple

from .resampler import Resampler
from .tracks import Person


class Job(NamedTuple):
    path: Path
    people: list[Person]
    resampler: Resampler
    simulated: bool
    rigid: bool
    """Whether BVH and glTF bones keep one length whatever the error."""
    inferred: bool
    """Whether inferred markers are written like measured ones."""

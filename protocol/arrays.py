"""`posewire.load`: a skeleton file as NumPy arrays for each person."""

import os
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .messages import CameraView, Coordinates, Floor
from .person import Floats, Person, PersonRows
from .skeleton_file import ordered_frames
from .worlds import Worlds

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, eq=False)
class Skeletons:
    """A skeleton file, all of it in its last `world`."""

    people: dict[int, Person]
    """By id."""
    frame: NDArray[np.int64] = field(repr=False)
    """The number of every frame, also of those with nobody in them."""
    elapsed: Floats = field(repr=False)
    coordinates: Coordinates
    floor: Floor | None
    """`assumed` if it is so for anyone. None where the file does not say."""
    simulated: bool
    cameras: dict[int, CameraView] = field(repr=False)
    """By view, as each last stood."""

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each person in each frame, with columns named as in a CSV export. Needs pandas."""
        from .table import table

        return table(self.people, self.elapsed[0] if len(self.elapsed) else 0.0)


def load(path: str | os.PathLike[str], *, inferred: bool = False) -> Skeletons:
    """Reads a skeleton file, or raises `InputError`. With `inferred`, angles that are guesses are kept."""
    path = Path(path)
    people: dict[int, PersonRows] = defaultdict(lambda: PersonRows(inferred))
    numbers, elapsed, worlds = array("q"), array("d"), Worlds(path)
    cameras: dict[int, CameraView] = {}
    coordinates: Coordinates = "world"
    for frame in ordered_frames(path):
        numbers.append(frame.frame)
        elapsed.append(frame.elapsed)
        worlds.add(frame)
        coordinates = frame.coordinates
        cameras |= {camera.view: camera for camera in frame.cameras or ()}
        for body in frame.bodies:
            people[body.id].add(frame, body, len(worlds.spans) - 1)
    moves, floor = worlds.join()
    return Skeletons(
        people={id_: people[id_].person(id_, moves) for id_ in sorted(people)},
        frame=np.asarray(numbers),
        elapsed=np.asarray(elapsed),
        coordinates=coordinates,
        floor=floor,
        simulated=any(span.simulated for span in worlds.spans),
        cameras=cameras,
    )

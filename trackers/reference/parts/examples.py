"""Training examples: windows on labelled people, and windows on whatever else could be taken for one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....drivers.frame import Frame
from ...detect.crop import aim
from .features import GRID, Features, to_cells, window_image
from .lifting import surface_readings
from .seeds import find_seeds
from .tree import MIRRORED, centre_of, parts_of

_AIM_ERROR = (0.1, 0.1, 0.08)
"""Metres by which a window misses its person."""
_CLEAR_OF_PEOPLE = 1.1
"""Metres from every joint at which a window shows nobody."""


class Person(NamedTuple):
    features: Features
    places: np.ndarray
    """(P, 3) column, row, and metres behind the window's middle."""
    readings: np.ndarray
    """(P,) the same depth of the surface that is seen there."""

    def mirrored(self) -> "Person":
        places = self.places[MIRRORED] * (-1, 1, 1) + (GRID - 1, 0, 0)
        return Person(self.features.mirrored(), places, self.readings[MIRRORED])


def people_in(frame: Frame, people: np.ndarray, up: np.ndarray, rng: np.random.Generator) -> Iterator[Person]:
    """`people` (N, 23, 3) and `up` are in the camera's frame. Those with a joint unlabelled or outside are left out."""
    for joints in people:
        parts = parts_of(joints)
        if np.isnan(parts).any():
            continue
        image = window_image(frame, aim(centre_of(parts) + rng.normal(0, _AIM_ERROR), up))
        places = to_cells(image.window, parts)
        if ((places[:, :2] > -0.5) & (places[:, :2] < GRID - 0.5)).all():
            columns, rows = np.rint(places[:, :2]).astype(int).T
            image.features.open_cells[rows, columns] = True
            yield Person(image.features, places, surface_readings(image.behind, places))


def nobody_in(frame: Frame, people: np.ndarray, up: np.ndarray, rng: np.random.Generator) -> Iterator[Features]:
    """At most one window, on one of the places where the tracker would look."""
    joints = people.reshape(-1, 3)
    for seed in rng.permutation(find_seeds(frame, up)):
        if not (np.linalg.norm(joints - seed, axis=1) < _CLEAR_OF_PEOPLE).any():
            yield window_image(frame, aim(seed, up)).features
            return

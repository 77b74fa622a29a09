"""What the solver's schedules in `fitter.py` are made of."""

from typing import NamedTuple


class Iteration(NamedTuple):
    samples: int
    """How many of the model's surface samples take part; 0 fits the keypoints alone."""
    points: int
    """The most depth points of each view."""
    slack: float
    """Factor on every outlier distance, to pull from further away."""

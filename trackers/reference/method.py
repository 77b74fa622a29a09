"""What a paper's method must provide for `ReferenceTracker` to make a tracker of it."""

from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from ..people.crop_detector import InZones
from ..people.observation import Observation
from ..people.skeleton_builder import Estimate
from ..scene.view import View

Measurement = TypeVar("Measurement")
"""What a method finds of one person in one moment, and its solver takes."""
Measurement_contra = TypeVar("Measurement_contra", contravariant=True)


class Found(NamedTuple, Generic[Measurement]):
    joints: np.ndarray
    """(23, 3) or more, in the tracking frame; a rough pose that says who this is."""
    measurement: Measurement


class Solver(Protocol[Measurement_contra]):
    """One person's pose, from one measurement after another."""

    def update(self, time: float, measurement: Measurement_contra, /) -> Estimate: ...


class Method(Protocol[Measurement]):
    @property
    def detectors(self) -> tuple[str, ...]: ...

    def detect(
        self, views: list[View], known: list[np.ndarray], in_zones: InZones, most: int
    ) -> list[Found[Measurement]]:
        """At most `most` people in the zones. `known` has the last joints of those who were there lately."""
        ...

    def solver(self) -> Solver[Measurement]: ...

    def warm_up(self, observation: Observation) -> Measurement:
        """Runs the kernels of `detect` on a made-up observation's view, and gives a measurement for the solver's."""
        ...

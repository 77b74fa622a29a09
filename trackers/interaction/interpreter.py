"""Adds to a tracker's result what the people in it are doing."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..tracker import Skeleton, Tracking, Zone
from .gestures import Gestures
from .nearest import Nearest
from .posture import Postures
from .sample import PELVIS, Sample
from .zones import NamedZones

LONGEST_GAP = 0.5
"""Seconds between two frames across which a movement can be followed."""


class Interpreter:
    """Give it every moment of one run, in order. It reads nothing but the skeletons and their capture times."""

    def __init__(self, zones: Sequence[Zone] = ()) -> None:
        self.set_zones(zones)
        self._nearest = Nearest()
        self._people: dict[int, _Person] = {}

    def set_zones(self, zones: Sequence[Zone]) -> None:
        self._zones = NamedZones(zones)

    def update(self, tracking: Tracking, elapsed: float) -> Tracking:
        camera = tracking.camera_to_world[min(tracking.camera_to_world)][:3, 3].tolist()
        before, self._people = self._people, {}
        skeletons, distances = [], {}
        for skeleton in tracking.skeletons:
            if np.isfinite(skeleton.pose.positions).all():
                sample = Sample.of(skeleton, float(elapsed))
                person = self._people[skeleton.id] = before.get(skeleton.id) or _Person()
                skeleton = person.interpret(skeleton, sample, tracking, self._zones)
                distances[skeleton.id] = math.dist(sample.joints[PELVIS], camera)
            skeletons.append(skeleton)
        return replace(tracking, skeletons=skeletons, nearest=self._nearest.update(elapsed, distances))


class _Person:
    def __init__(self) -> None:
        self._postures, self._gestures = Postures(), Gestures()
        self._inside: tuple[str, ...] = ()
        self._time = -math.inf

    def interpret(self, skeleton: Skeleton, sample: Sample, tracking: Tracking, zones: NamedZones) -> Skeleton:
        if tracking.world_change is not None or not 0 < sample.time - self._time <= LONGEST_GAP:
            self._gestures.forget_movement()
        self._time, self._inside = sample.time, zones.around(sample.joints[PELVIS], self._inside)
        posture, gestures = self._postures.update(sample, tracking.floor_found), self._gestures.update(sample)
        return replace(skeleton, posture=posture, gestures=gestures, zones=self._inside)

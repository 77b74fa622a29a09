"""Adds to a tracker's result what the people in it are doing."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ...protocol.joints import INDEX
from ..tracker import Tracking, Zone
from .nearest import Nearest
from .zones import NamedZones

_PELVIS = INDEX["pelvis"]


class Interpreter:
    """Give it every moment of one run, in order. It reads nothing but the skeletons and their capture times."""

    def __init__(self, zones: Sequence[Zone] = ()) -> None:
        self.set_zones(zones)
        self._nearest = Nearest()
        self._inside: dict[int, tuple[str, ...]] = {}

    def set_zones(self, zones: Sequence[Zone]) -> None:
        self._zones = NamedZones(zones)

    def update(self, tracking: Tracking, elapsed: float) -> Tracking:
        camera = tracking.camera_to_world[min(tracking.camera_to_world)][:3, 3].tolist()
        skeletons, distances = [], {}
        for skeleton in tracking.skeletons:
            pelvis = skeleton.pose.positions[_PELVIS].tolist()
            if math.isfinite(distance := math.dist(pelvis, camera)):
                distances[skeleton.id] = distance
                skeleton = replace(skeleton, zones=self._zones.around(pelvis, self._inside.get(skeleton.id, ())))
            skeletons.append(skeleton)
        self._inside = {skeleton.id: skeleton.zones for skeleton in skeletons}
        return replace(tracking, skeletons=skeletons, nearest=self._nearest.update(elapsed, distances))

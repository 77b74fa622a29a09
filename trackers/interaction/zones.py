"""Which named zones a person is in."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..tracker import Zone

MARGIN = 0.1
"""Metres that someone must step back out of a zone to leave it, so that swaying on its border is no event."""


class NamedZones:
    def __init__(self, zones: Sequence[Zone]) -> None:
        self._outlines = [(zone.name, np.array(zone.corners, np.float32)) for zone in zones if zone.name]

    def around(self, pelvis: Sequence[float], before: Sequence[str]) -> tuple[str, ...]:
        """In the order of the settings. `pelvis` is in `world`, and `before` the zones that it was last in."""
        place = pelvis[0], pelvis[2]
        inside = (
            name
            for name, outline in self._outlines
            if cv2.pointPolygonTest(outline, place, True) >= -MARGIN * (name in before)
        )
        return tuple(dict.fromkeys(inside))

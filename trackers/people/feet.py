"""Which feet are planted, and holding them where they stand."""

from collections.abc import Sequence

import numpy as np

from ..body.skeleton import KEYPOINT, SIDES
from ..fit.evidence import Targets
from ..scene.view import View, in_image

_FEET = np.array([KEYPOINT[f"{side}_foot"] for side in SIDES], np.int32)
_ANKLES = [KEYPOINT[f"{side}_ankle"] for side in SIDES]
_HIGHEST_BALL, _HIGHEST_ANKLE = 0.07, 0.11
"""Metres above the floor up to which either touches it."""
_FASTEST = 0.45
"""Metres a second."""
_HOLD = 0.018
"""Metres by which a planted foot gives."""


class Feet:
    def __init__(self) -> None:
        self.planted = (False, False)
        self._places = np.zeros((2, 3), np.float32)

    def update(self, keypoints: np.ndarray, velocities: np.ndarray, floor: np.ndarray) -> None:
        places = keypoints[_FEET]
        heights = (keypoints @ floor[:3] + floor[3]).tolist()
        speeds = (velocities * velocities).sum(1).tolist()
        left, right = (
            (heights[foot] < _HIGHEST_BALL or heights[ankle] < _HIGHEST_ANKLE)
            and min(speeds[foot], speeds[ankle]) < _FASTEST**2
            for foot, ankle in zip(_FEET, _ANKLES, strict=True)
        )
        self.planted, self._places = (left, right), places

    def contact(self, tracked: np.ndarray, views: Sequence[View]) -> tuple[bool, bool]:
        """Those of the planted feet that are seen, given which joints are `tracked`."""
        # Readings on a shin support an ankle that is just outside the picture.
        pictured = np.any([in_image(view, self._places) for view in views], axis=0)
        left, right = (pictured & (tracked[_FEET] | tracked[_ANKLES]) & self.planted).tolist()
        return left, right

    def targets(self, up: np.ndarray) -> list[Targets]:
        if not any(self.planted):
            return []
        chosen = np.array(self.planted)
        count = sum(self.planted)
        rays, errors = np.array([up] * count, np.float32), np.full((count, 2), _HOLD, np.float32)
        return [Targets(_FEET[chosen], self._places[chosen], rays, errors)]

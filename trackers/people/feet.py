"""Which feet are planted, and holding them where they stand."""

from collections.abc import Sequence

import numpy as np

from .. import tuning
from ..body.skeleton import KEYPOINT, SIDES
from ..fit.evidence import FloorPlane, Targets
from ..scene.view import View, in_image

_FEET = np.array([KEYPOINT[f"{side}_foot"] for side in SIDES], np.int32)
_ANKLES = [KEYPOINT[f"{side}_ankle"] for side in SIDES]


class Feet:
    """A foot is planted if its ball is under HIGHEST_BALL or its ankle under HIGHEST_ANKLE, in metres above the floor,
    and one of the two is slower than FASTEST_PLANTED. Pairs are left, right.
    """

    def __init__(self) -> None:
        self.planted = (False, False)
        self._places = np.zeros((2, 3), np.float32)

    def update(self, positions: np.ndarray, velocities: np.ndarray, floor: FloorPlane) -> None:
        """Of the joints (23, 3), in the tracking frame."""
        tuned = tuning.output
        heights = (positions @ floor.normal + floor.distance).tolist()
        speeds_squared = (velocities * velocities).sum(1).tolist()
        left, right = (
            (heights[foot] < tuned.HIGHEST_BALL or heights[ankle] < tuned.HIGHEST_ANKLE)
            and min(speeds_squared[foot], speeds_squared[ankle]) < tuned.FASTEST_PLANTED**2
            for foot, ankle in zip(_FEET, _ANKLES, strict=True)
        )
        self.planted, self._places = (left, right), positions[_FEET]

    def contact(self, tracked: np.ndarray, views: Sequence[View]) -> tuple[bool, bool]:
        """Those of the planted feet that are seen, given which joints (23,) are `tracked`."""
        # Points on a shin support an ankle that is just outside the picture.
        pictured = np.any([in_image(view, self._places) for view in views], axis=0)
        left, right = (pictured & (tracked[_FEET] | tracked[_ANKLES]) & self.planted).tolist()
        return left, right

    def targets(self, floor: FloorPlane) -> list[Targets]:
        """For the next fit: the planted feet stay where they are."""
        if not any(self.planted):
            return []
        chosen, count = np.array(self.planted), sum(self.planted)
        rays = np.array([floor.normal] * count, np.float32)
        errors = np.full(count, tuning.output.PLANTED_ERROR, np.float32)
        return [Targets(_FEET[chosen], self._places[chosen], rays, errors_across=errors, errors_along=errors)]

"""Whether the poses that a moving camera is given put the floor that it sees at y = 0.

A rig's checks are no use here: the picture changes all the time, and that is no bump.
"""

import numpy as np

from .. import tuning
from .floor import IMAGE_UP, lowest_floor
from .planes import Plane, find_planes, patches
from .view import View

_WRONG_FLOOR = (
    "camera_to_world does not put the floor at height 0, so people may be missed, and heights, postures and foot "
    "contact are unreliable. It must take the camera's own axes (x right, y down, z forward) to a frame whose origin "
    "is on the floor, with y up, or with z up in `ros` coordinates."
)


class OdometryMonitor:
    def __init__(self) -> None:
        self.sees_floor = False
        """The floor has been seen at y = 0, and not contradicted since."""
        self.warnings: tuple[str, ...] = ()
        self._due, self._streak = -np.inf, 0

    def update(self, view: View) -> None:
        if view.frame.elapsed < self._due:
            return
        self._due = view.frame.elapsed + tuning.rig.CHECK_EVERY
        fits = _floor_fits(view)
        self._streak = self._streak + 1 if fits is False else 0
        if fits:
            self.sees_floor, self.warnings = True, ()
        elif self._streak >= tuning.rig.ODOMETRY_CHECKS:
            self.sees_floor, self.warnings = False, (_WRONG_FLOOR,)


def _floor_fits(view: View) -> bool | None:
    """None where the picture does not tell."""
    given, grid = Plane(view.up, view.camera_to_tracking[1, 3]), patches(view.frame)
    heights = grid.points @ given.normal + given.distance
    if np.count_nonzero(heights < -tuning.rig.FLOOR_WITHIN) > tuning.rig.MOST_BENEATH * grid.cells:
        return False
    planes = find_planes(grid, 4)
    if seen := lowest_floor(planes, given.normal, tuning.rig.FLOOR_COSINE):
        # A plane above y = 0 may be a table that hides the floor.
        return None if seen.differs(given, tuning.rig.FLOOR_DEGREES, tuning.rig.FLOOR_METRES) else True
    return False if lowest_floor(planes, IMAGE_UP, tuning.rig.FLOOR_COSINE) else None

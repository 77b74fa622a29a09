"""Noticing people who go without a skeleton because `max_people` are tracked already."""

import numpy as np

from .. import tuning
from ..people.crop_detector import CropDetector, InZones
from ..scene.view import View


class CrowdingCheck:
    def __init__(self, detector: CropDetector, most: int, in_zones: InZones) -> None:
        self._detector, self._most, self._in_zones = detector, most, in_zones
        self.warnings: tuple[str, ...] = ()
        self._searched = self._confirmed = -np.inf
        self._suspect, self._turn = False, 0

    def update(self, views: list[View], tracked: list[np.ndarray]) -> None:
        """`tracked` has the joints of those who have a place, in the tracking frame."""
        tuned, time = tuning.checks, views[0].frame.elapsed
        wait = tuned.CROWDING_CONFIRM_AFTER if self._suspect and not self.warnings else tuned.CROWDING_EVERY
        if len(tracked) < self._most:
            self._suspect = False
        elif not 0 <= time - self._searched < wait:
            self._turn += not self._suspect
            others = self._detector.clear_people(views[self._turn % len(views)], tracked, self._in_zones)
            extra = next(others, None) is not None
            self._confirmed = time if extra and self._suspect else self._confirmed
            self._searched, self._suspect = time, extra
        crowded = 0 <= time - self._confirmed < tuned.CROWDING_HOLDS_FOR
        text = f"More people are in view than max_people ({self._most}), so some get no skeleton. Raise --max-people."
        self.warnings = (text,) if crowded else ()

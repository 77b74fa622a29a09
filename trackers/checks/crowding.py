"""Noticing people who go without a skeleton because `max_people` are tracked already."""

from collections.abc import Callable

import numpy as np

from ..people.lookout import Lookout
from ..scene.view import View

_EVERY, _CONFIRM_AFTER, _HOLDS_FOR = 0.5, 0.1, 5.0
"""Seconds: between looks, until the second look that a warning needs, and for which that then stands."""


class Crowding:
    def __init__(self, lookout: Lookout, most: int, wanted: Callable[[np.ndarray], bool]) -> None:
        self._lookout, self._most, self._wanted = lookout, most, wanted
        self.warnings: tuple[str, ...] = ()
        self._looked = self._confirmed = -np.inf
        self._suspect, self._turn = False, 0

    def update(self, views: list[View], tracked: list[np.ndarray]) -> None:
        """`tracked` has the joints of those who have a place, in the tracking frame."""
        time = views[0].frame.elapsed
        wait = _CONFIRM_AFTER if self._suspect and not self.warnings else _EVERY
        if len(tracked) < self._most:
            self._suspect = False
        elif not 0 <= time - self._looked < wait:
            self._turn += not self._suspect
            others = self._lookout.others(views[self._turn % len(views)], tracked, self._wanted)
            extra = next(others, None) is not None
            self._confirmed = time if extra and self._suspect else self._confirmed
            self._looked, self._suspect = time, extra
        crowded = 0 <= time - self._confirmed < _HOLDS_FOR
        text = f"More people are in view than max_people ({self._most}), so some get no skeleton. Raise --max-people."
        self.warnings = (text,) if crowded else ()

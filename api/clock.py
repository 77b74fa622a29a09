"""The times that a caller gives, or leaves out, as frames' times."""

import logging
import math

from ..protocol.errors import InputError

_UNIX = 1e9, 1e11
"""Seconds: times in this span are dates, and later ones are not seconds."""
_LONG_STEP, _LONG_STEPS = 2.0, 3
"""Seconds between frames over which nobody can be followed, and how many such steps in a row are warned of."""

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, fps: float) -> None:
        if not 0.01 <= fps <= 1000:
            raise InputError(f"fps={fps}: choose from 0.01 to 1000")
        self._step = 1 / fps
        self._origin: float | None = None
        self._elapsed: float | None = None
        self._long_steps = 0
        self.warnings: tuple[str, ...] = ()

    def tick(self, time: float | None) -> tuple[float, float | None]:
        """Seconds since the first frame, and Unix seconds where known. A refused time changes nothing."""
        before = self._elapsed
        elapsed = 0.0 if before is None else before + self._step
        if time is not None:
            time = float(time)
            if not math.isfinite(time) or time > _UNIX[1]:
                raise InputError(f"time={time:g} is not a time in seconds")
            self._origin = time - elapsed if self._origin is None else self._origin
            elapsed = time - self._origin
        if before is not None:
            if elapsed < before - 1e-6:
                raise InputError(f"time={time} is {before - elapsed:g} s before the last frame's; start a new Tracker")
            self._note_step(elapsed - before)
        self._elapsed = elapsed
        return elapsed, time if time is not None and time >= _UNIX[0] else None

    def _note_step(self, seconds: float) -> None:
        self._long_steps = self._long_steps + 1 if seconds > _LONG_STEP else 0
        if not self._long_steps:
            self.warnings = ()
        elif self._long_steps == _LONG_STEPS:
            self.warnings = (f"Frames are {seconds:g} s apart, too far to follow anyone. Is `time` in seconds?",)
            log.warning("%s", self.warnings[0])

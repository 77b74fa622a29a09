"""Makes steady time out of cameras' clocks, which wrap, step and drift."""

USUAL_STEP = 1 / 30
MAX_STEP = 60.0
"""A longer step between two frames, in seconds, is a clock that was set."""
MAX_DELAY = 0.1
"""Seconds by which a frame's capture may be put before its arrival."""
MAX_DRIFT = 1e-3
"""How much slower than the host's a camera's clock may run."""


class SensorClock:
    """Turns a sensor's timestamps and frame numbers into an `elapsed` and an `index` that start at 0 and only rise."""

    def __init__(self) -> None:
        self._last: tuple[float, int | None] | None = None
        self._step = USUAL_STEP
        self._index = 0
        self._elapsed = 0.0

    def place(self, seconds: float, number: int | None = None) -> tuple[int, float]:
        if self._last:
            last_seconds, last_number = self._last
            if 0 < seconds - last_seconds <= MAX_STEP:
                self._step = seconds - last_seconds
            self._elapsed += self._step
            count = 1 if number is None or last_number is None else number - last_number
            self._index += count if 0 < count < 1000 * self._step + 1 else 1
            self._step = min(self._step, 1.0)
        self._last = seconds, number
        return self._index, self._elapsed


class ArrivalClock:
    """Capture times on the host's clock, spaced as the camera took them, not as USB and the scheduler let them by."""

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None

    def stamp(self, camera_seconds: float, arrival: float) -> float:
        stamp = arrival
        if self._last and (step := camera_seconds - self._last[0]) > 0:
            stamp = min(max(self._last[1] + step * (1 + MAX_DRIFT), arrival - MAX_DELAY), arrival)
        self._last = camera_seconds, stamp
        return stamp

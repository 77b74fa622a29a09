"""Groups the frames of a rig's cameras into moments."""

from collections.abc import Iterable

from ...drivers.frame import Frame

USUAL_PERIOD = 1 / 30
PERIOD_RANGE = (1 / 120, 1 / 5)
JITTER_SECONDS = 0.002


class Synchronizer:
    """Takes frames in the order of their times, and leaves out one that is older than the moment in hand.

    Free-running cameras expose at any phase, but the nearest frames of n cameras lie within (n - 1) / n of a period.
    A moment closes once every expected camera is in it, or when a frame comes that is too late for it.
    """

    def __init__(self, views: Iterable[int]) -> None:
        self.expected = set(views)
        """The cameras worth waiting for."""
        self._pending: dict[int, Frame] = {}
        self._last_seen: dict[int, float] = {}
        self._periods: dict[int, float] = {}

    def add(self, frame: Frame) -> list[list[Frame]]:
        """The moments that this frame closes."""
        if frame.view in self._last_seen:
            self._periods[frame.view] = frame.elapsed - self._last_seen[frame.view]
        self._last_seen[frame.view] = frame.elapsed
        if any(waiting.elapsed - frame.elapsed > self._window() for waiting in self._pending.values()):
            return []
        too_late = any(frame.elapsed - waiting.elapsed > self._window() for waiting in self._pending.values())
        moments = self.flush() if too_late or frame.view in self._pending else []
        self._pending[frame.view] = frame
        return moments + self.flush() if self.expected <= self._pending.keys() else moments

    def flush(self) -> list[list[Frame]]:
        moment = [self._pending.pop(view) for view in sorted(self._pending)]
        return [moment] if moment else []

    def _window(self) -> float:
        period = min((self._periods[view] for view in self.expected & self._periods.keys()), default=USUAL_PERIOD)
        cameras = max(len(self.expected), 2)
        return min(max(period, PERIOD_RANGE[0]), PERIOD_RANGE[1]) * (cameras - 1) / cameras + JITTER_SECONDS

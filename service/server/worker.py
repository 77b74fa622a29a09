"""The tracker's thread: takes the newest frames, and hands each result on without waiting for anyone."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...trackers.tracker import TrackerOptions
from ..capture.capture import Capture
from ..tracking.moment import TrackedMoment
from ..tracking.replayer import Replayer
from .monitor import Monitor

if TYPE_CHECKING:
    from ..tracking.guard import GuardedTracker

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self,
        options: TrackerOptions,
        capture: Capture,
        monitor: Monitor,
        consumers: Sequence[Callable[[TrackedMoment], None]],
    ) -> None:
        self.tracker: GuardedTracker | Replayer | None = None
        """None while it loads."""
        self.error: Exception | None = None
        """Why the tracker could not be loaded."""
        self.zones = options.zones
        """May be replaced from any thread, and holds from the next frame."""
        self.ended = threading.Event()
        self._options, self._capture, self._monitor, self._consumers = options, capture, monitor, consumers
        self._source_start = 0
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="tracker", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._thread.join(timeout=2)  # Neither the compiler nor a hung tracker can be interrupted.

    def _run(self) -> None:
        try:
            self.tracker = Replayer() if self._capture.replay else self._load()
            self._track(self.tracker)
        except Exception as error:
            self.error = error
        finally:
            self.ended.set()

    def _load(self) -> "GuardedTracker":
        from ..tracking.guard import GuardedTracker  # Numba is slow to import; the server answers meanwhile.

        tracker = GuardedTracker(self._options)
        detectors = " and ".join(tracker.detectors) or "none"
        log.info("The %s tracker is ready (detectors: %s).", self._options.name, detectors)
        return tracker

    def _track(self, tracker: "GuardedTracker | Replayer") -> None:
        while not self._stopping:
            if frames := self._capture.newest(timeout=0.2):
                if not isinstance(tracker, Replayer):
                    self._pass_on_changes(tracker, frames[0].index)
                moment = tracker.track(frames)
                if moment is not None:
                    self._hand_on(moment)
                self._monitor.tracked(frames, moment)

    def _pass_on_changes(self, tracker: "GuardedTracker", index: int) -> None:
        tracker.set_zones(self.zones)
        if self._source_start < (start := self._capture.first_index) <= index:
            self._source_start = start
            tracker.start_over()

    def _hand_on(self, moment: TrackedMoment) -> None:
        for consume in self._consumers:
            try:
                consume(moment)
            except Exception:
                log.exception("Frame %d could not be handed on", moment.frames[0].index)

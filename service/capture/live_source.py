"""Live cameras as a sequence of moments."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Iterator

from ...drivers.driver import FramesLost, SourceError
from ...drivers.frame import Frame
from ..safety.interrupts import stop_requested
from .capture import Capture
from .gaps import Gaps

MAX_LAG_SECONDS = 0.5
"""A reader that is further behind loses moments. What waits here would be lost to a kill, and delays the end."""
POLL_SECONDS = 0.1
OVERTIME_SECONDS = 1.0
"""How long after the last moment was due it is still waited for."""
log = logging.getLogger(__name__)


class LiveSource:
    """Every camera must open at the start; later faults are survived, and named by `FramesLost` at the end."""

    live = True
    length = None

    def __init__(self, source: str, name: str) -> None:
        self.name, self._source = name, source
        self._moments: deque[list[Frame]] = deque()
        self._news = threading.Condition()
        self._gaps = Gaps()
        self._faults: dict[str, None] = {}
        self._open = False
        self._capture = Capture(source, self._camera_changed)
        self._capture.add_tap(self._keep)
        self._capture.start()
        try:
            while not self._moments or any(camera.state != "running" for camera in self._capture.cameras):
                if failure := next((camera.detail for camera in self._capture.cameras if camera.detail), None):
                    raise SourceError(failure)
                with self._news:
                    self._news.wait(POLL_SECONDS)
        except BaseException:
            self.close()
            raise
        self._told, self._open = self._capture.cameras, True
        for warning in filter(None, (camera.warning for camera in self._told)):
            log.warning("%s", warning)

    @property
    def lost(self) -> int:
        return self._gaps.count + self._capture.missed

    def __iter__(self) -> Iterator[list[Frame]]:
        return self.first(math.inf)

    def first(self, seconds: float) -> Iterator[list[Frame]]:
        """Ends in time also when no frames come, and early on a request to stop."""
        end = None
        deadline = time.monotonic() + seconds + OVERTIME_SECONDS
        while True:
            self._tell()
            if stop_requested():
                self._capture.remove_tap(self._keep)  # What has come is still handed over.
            if moment := self._take():
                self._gaps.note(moment[0].index)
                if end is not None and moment[0].elapsed >= end:
                    break
                end = moment[0].elapsed + seconds if end is None else end
                yield moment
            elif stop_requested() or not self._open:
                break
            elif time.monotonic() > deadline:
                self._faults[f"{self._source}: no frames came at the end of the {seconds:g} s"] = None
                break
        if self._faults:
            raise FramesLost("; ".join(self._faults))

    def close(self) -> None:
        self._open = False
        self._capture.stop()

    def _take(self) -> list[Frame] | None:
        with self._news:
            if not self._moments:
                self._news.wait(POLL_SECONDS)
            return self._moments.popleft() if self._moments else None

    def _keep(self, moment: list[Frame]) -> None:
        with self._news:
            self._moments.append(moment)
            while self._moments[0][0].elapsed < moment[0].elapsed - MAX_LAG_SECONDS:
                self._moments.popleft()
            self._news.notify()

    def _camera_changed(self) -> None:
        with self._news:
            self._news.notify()

    def _tell(self) -> None:
        told, self._told = self._told, self._capture.cameras
        # A signal to the whole process group ends the cameras' processes too, which is no fault of theirs.
        for old, new in zip(told, self._told, strict=True):
            if new != old and not stop_requested():
                log.warning("%s", new.detail or new.warning or f"{new.source}: running again")
                if new.restarts > old.restarts:
                    self._faults[f"{new.source}: stopped during the run, so its frames are missing for a time"] = None

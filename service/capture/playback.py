"""Plays a recording at its own speed, in a loop."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ...drivers.clock import USUAL_STEP
from ...drivers.driver import FramesLost, SourceError
from ...drivers.frame import Frame
from ...drivers.rig_file import RigCamera
from .recorded import RecordedSource
from .skeleton_source import SkeletonSource, is_skeleton_file
from .status import CameraStatus

MAX_LAG_SECONDS = 0.1
"""A recording that falls further behind goes on from there, and does not rush to catch up."""
MAX_GAP_SECONDS = 2.0
"""Longer pauses in a recording are cut to this."""
RETRY_SECONDS = 1.0
Source = RecordedSource | SkeletonSource
log = logging.getLogger(__name__)


class Playback:
    """Moments come with `elapsed` on the clock of `time.perf_counter`, and an `index` that rises across loops."""

    def __init__(
        self,
        cameras: list[RigCamera],
        on_moment: Callable[[list[Frame]], None],
        on_state: Callable[[CameraStatus], None],
        stopping: threading.Event,
        wanted: Callable[[], bool],
    ) -> None:
        self._cameras, self._on_moment, self._on_state, self._stopping = cameras, on_moment, on_state, stopping
        self._states = [CameraStatus(camera.source, view, "starting") for view, camera in enumerate(cameras)]
        self._wanted = wanted
        self._next_index = 0
        self._due = 0.0
        self._step = USUAL_STEP
        self._said_loss = ""

    def open(self) -> Source:
        if len(self._cameras) == 1 and is_skeleton_file(source := self._cameras[0].source):
            return SkeletonSource(Path(source))
        return RecordedSource(self._cameras, "")

    def run(self, opened: Source | None = None) -> None:
        while opened or not self._stopping.is_set():
            try:
                with closing(opened or self.open()) as source:
                    opened = None
                    self._play(source)
            except FramesLost as loss:
                if str(loss) != self._said_loss:
                    self._said_loss = str(loss)
                    log.warning("%s. The rest plays in a loop.", loss)
            except Exception as error:
                if not isinstance(error, SourceError | OSError):
                    log.exception("playback failed")
                for view in range(len(self._cameras)):
                    self._report(view, str(error))
                self._stopping.wait(RETRY_SECONDS)

    def _play(self, source: Source) -> None:
        first_index, previous = self._next_index, None
        for moment in source:
            while not self._wanted() and not self._stopping.wait(USUAL_STEP):
                pass
            taken = max(frame.elapsed for frame in moment)
            if previous is not None:
                self._step = min(max(taken - previous, 1e-3), MAX_GAP_SECONDS)
            previous = taken
            now = time.perf_counter()
            self._due = now if now > self._due + self._step + MAX_LAG_SECONDS else self._due + self._step
            if self._stopping.wait(max(0.0, self._due - now)):
                return
            for view in range(len(self._cameras)):
                self._report(view, source.failures.get(view))
            index = first_index + moment[0].index
            self._next_index = index + 1
            self._on_moment([replace(each, index=index, elapsed=self._due - taken + each.elapsed) for each in moment])

    def _report(self, view: int, failure: str | None) -> None:
        old = self._states[view]
        state = "failed" if failure else "running"
        if (state, failure) != (old.state, old.detail):
            restarts = old.restarts + (old.state == "running")
            self._states[view] = replace(old, state=state, detail=failure, restarts=restarts)
            self._on_state(self._states[view])

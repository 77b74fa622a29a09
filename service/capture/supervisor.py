"""Keeps one camera running, whatever happens to it or to its process."""

import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from ...drivers.driver import CameraMissing, SourceError
from ...drivers.frame import Frame
from ...drivers.rig_file import RigCamera
from ...protocol.messages import CameraState
from .child import RETRY_SECONDS
from .failures import Failures
from .messages import End, Opened, Trouble
from .process import CaptureProcess
from .status import CameraStatus


class Supervisor:
    """Frames come with `elapsed` on the clock of `time.perf_counter`, and an `index` that rises across restarts."""

    def __init__(
        self,
        camera: RigCamera,
        view: int,
        on_frame: Callable[[Frame], None],
        on_state: Callable[[CameraStatus], None],
        stopping: threading.Event,
    ) -> None:
        self._camera, self._on_frame, self._on_state, self._stopping = camera, on_frame, on_state, stopping
        self._state = CameraStatus(camera.source, view, "starting")
        self._index = -1
        self._failures = Failures()

    def run(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            index_before = self._index
            try:
                with closing(CaptureProcess(self._camera.source, self._stopping, self._failures)) as process:
                    try:
                        self._relay(process)
                    finally:
                        self._failures = process.failures
            except (SourceError, OSError) as error:
                self._report("failed", str(error))
            # A driver that crashes before its first frame is not restarted in a tight loop.
            pause = 0.0 if self._index > index_before else min(pause + RETRY_SECONDS[0], RETRY_SECONDS[1])

    def _relay(self, process: CaptureProcess) -> None:
        driver_index = warning = None
        while not isinstance(event := process.receive(), End):
            if isinstance(event, Opened):
                driver_index, warning = None, event.warning and f"{self._camera.source}: {event.warning}"
            elif isinstance(event, Trouble):
                self._report("missing" if event.kind is CameraMissing else "failed", event.text)
            else:
                self._index += 1 if driver_index is None else max(1, event.index - driver_index)
                driver_index = event.index
                self._report("running", None, warning)
                pose = self._camera.camera_to_world
                self._on_frame(replace(event, index=self._index, view=self._state.view, camera_to_world=pose))

    def _report(self, state: CameraState, detail: str | None, warning: str | None = None) -> None:
        if (state, detail) != (self._state.state, self._state.detail):
            restarts = self._state.restarts + (self._state.state == "running")
            self._state = replace(self._state, state=state, detail=detail, warning=warning, restarts=restarts)
            self._on_state(self._state)

"""A calibration inside the service: it watches the capture on a thread of its own, while the stream goes on."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from msgspec.structs import replace

from ...protocol.errors import InputError
from ...protocol.setup import Calibration, CalibrationCamera
from ...trackers.registry import create_tracker
from ...trackers.tracker import TrackerOptions
from ..capture.capture import STOP_SECONDS, Capture
from ..capture.source_argument import DEMO
from ..safety.claim import Claim
from .backlog import Backlog
from .camera_log import CameraLog
from .session import caveat, describe, write_rig

OPEN_SECONDS = 45.0
"""For all cameras to give frames."""
LEAST_FPS = 7
"""With fewer, trajectories have gaps that are too long to interpolate across."""
POLL_SECONDS = 0.05
log = logging.getLogger(__name__)


class _Cancelled(Exception):
    pass


class LiveCalibration:
    """Starts at once. Within `cameras()`, the capture runs the named ones. `held` is closed as the work ends."""

    def __init__(
        self,
        names: list[str],
        seconds: float,
        options: TrackerOptions,
        capture: Capture,
        cameras: Callable[[], AbstractContextManager[object]],
        held: ExitStack,
        out: Path,
    ) -> None:
        self.report = Calibration(
            state="starting", seconds=seconds, cameras=[CalibrationCamera(source=name) for name in names]
        )
        self._names, self._options, self._capture, self._cameras, self._out = names, options, capture, cameras, out
        self._backlog = Backlog(len(names))
        self._enough = self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=(held,), name="calibration", daemon=True)
        self._thread.start()

    @property
    def active(self) -> bool:
        return self.report.state not in ("done", "failed")

    def finish(self) -> None:
        """Solves with what has been seen."""
        self._enough = True

    def cancel(self) -> None:
        """Waits for the cameras to be handed back, though not for the compiler."""
        self._cancelled = True
        self._thread.join(2 * STOP_SECONDS)

    def _run(self, held: ExitStack) -> None:
        try:
            with held:
                result = self._solve(self._watch())
        except _Cancelled:
            result = replace(self.report, state="failed", message="it was cancelled")
        except Exception as error:
            log.warning("The calibration failed: %s", error, exc_info=not isinstance(error, InputError | OSError))
            result = replace(self.report, state="failed", message=f"{error}{self._slowness()}")
        self.report = result

    def _watch(self) -> list[CameraLog]:
        camera_logs = [CameraLog(name, create_tracker("hybrid", self._options)) for name in self._names]
        self._check_wanted()
        with self._cameras(), ExitStack() as tapped:
            self._await_cameras(camera_logs)
            self._capture.add_tap(self._backlog.add)
            tapped.callback(self._capture.remove_tap, self._backlog.add)
            start = time.monotonic()
            while (watched := time.monotonic() - start) < self.report.seconds and not self._enough:
                self.report = replace(self.report, state="watching", watched=watched, cameras=self._seen(camera_logs))
                if not self._track_next(camera_logs):
                    time.sleep(POLL_SECONDS)
            self.report = replace(self.report, state="solving")
        while self._track_next(camera_logs):
            pass
        return camera_logs

    def _track_next(self, camera_logs: list[CameraLog]) -> bool:
        self._check_wanted()
        moment = self._backlog.take()
        for frame in moment or ():
            if frame.view >= len(camera_logs):
                raise InputError(f"{self._names[0]}: is a recording of a rig, and has its poses already")
            camera_logs[frame.view].add(frame)
        return moment is not None

    def _await_cameras(self, camera_logs: list[CameraLog]) -> None:
        deadline = time.monotonic() + OPEN_SECONDS
        while late := next((camera for camera in self._capture.cameras if camera.state != "running"), None):
            self._check_wanted()
            if time.monotonic() > deadline:
                raise InputError(late.detail or f"{late.source}: gave no frames")
            self.report = replace(self.report, cameras=self._seen(camera_logs))
            time.sleep(POLL_SECONDS)
        if self._capture.source == DEMO:
            raise InputError("no camera is attached")

    def _solve(self, camera_logs: list[CameraLog]) -> Calibration:
        with Claim(self._out) as claim:
            estimates = write_rig(camera_logs, claim)
        log.info("The calibration wrote %s", self._out)
        cameras = [
            CalibrationCamera(source=name, floor="floor" in estimate.evidence, result=describe(estimate))
            for name, estimate in zip(self._names, estimates, strict=True)
        ]
        return replace(self.report, state="done", cameras=cameras, message=caveat(estimates), rig=str(self._out))

    def _seen(self, camera_logs: list[CameraLog]) -> list[CalibrationCamera]:
        return [
            CalibrationCamera(source=seen.name, problem=camera.detail or "", people=seen.people, floor=seen.floor_found)
            for seen, camera in zip(camera_logs, self._capture.cameras, strict=True)
        ]

    def _slowness(self) -> str:
        """A cause that the solver cannot know."""
        fps = self._backlog.offered / self.report.watched if self.report.watched > 1 else LEAST_FPS
        slow = f". Only {fps:.0f} frames a second came, and it needs {LEAST_FPS}: is this machine overloaded?"
        return slow if fps < LEAST_FPS else ""

    def _check_wanted(self) -> None:
        if self._cancelled:
            raise _Cancelled

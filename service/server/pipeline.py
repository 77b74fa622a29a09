"""Joins the live path: capture, the tracker's thread, and all who take its results."""

import asyncio
import logging
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version

from ...protocol.api import Health, Status
from ...protocol.messages import VERSION, CameraEvent, RecordingEvent
from ..capture.capture import Capture
from ..capture.source_argument import DEMO
from ..outputs.running import Outputs
from ..recording.folder import RecordingFolder
from ..settings.loading import Settings
from ..settings.store import SettingsStore
from ..tracking.moment import TrackedMoment
from .access import Access
from .hub import Hub
from .monitor import Monitor
from .preview import Previews
from .worker import Worker

log = logging.getLogger(__name__)


class Pipeline:
    def __init__(self, store: SettingsStore, loop: asyncio.AbstractEventLoop) -> None:
        self.store, settings = store, store.settings
        self.release = version("posewire")
        self.monitor = Monitor()
        self.hub = Hub(uuid.uuid4().hex, loop)
        self.hub.listeners.add(self._note_latency)
        self.previews = Previews(self.hub)
        # Frames played to no one would take the processor from the compiler, and a recording's start would be missed.
        self.capture = Capture(settings.source, self._camera_changed, lambda: self.worker.tracker is not None)
        self.capture.add_tap(self.monitor.captured)
        self.recordings = RecordingFolder(store, self.capture, self._recording_changed)
        consumers = (self.hub.publish, self._send_outputs, self._record)
        self.worker = Worker(settings.tracker, self.capture, self.monitor, consumers)
        self.camera = CameraEvent(state="starting", source=self.capture.source)
        self.hub.announce(self.camera)
        # Refusing to start would put the dashboard, where such a destination is removed, out of reach.
        self.outputs = Outputs(settings.outputs, [part for part, by in store.origins.items() if by == "dashboard"])
        self.monitor.subscribers.set_function(lambda: len(self.hub.subscribers))
        self.monitor.people.set_function(lambda: len(moment.ids) if (moment := self.current()) else 0)
        self.monitor.healthy.set_function(lambda: self.health().healthy)
        self.monitor.recording.set_function(lambda: self.recordings.active is not None)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Raises `SourceError` for a recording that cannot be opened."""
        with ExitStack() as started:
            started.callback(self.outputs.close)
            started.callback(self.recordings.close)
            started.callback(self.capture.stop)
            self.capture.start()
            self.worker.start()
            started.callback(self.worker.stop)
            yield

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def detectors(self) -> tuple[str, ...]:
        return self.worker.tracker.detectors if self.worker.tracker else ()

    def health(self) -> Health:
        return self.monitor.health(self.worker.tracker is not None, self.camera)

    def current(self) -> TrackedMoment | None:
        """The latest moment, unless it is stale."""
        return self.hub.latest if self.health().healthy else None

    def status(self, access: Access) -> Status:
        moment, recent = self.current(), self.monitor.recent()
        recording = self.hub.events.get(RecordingEvent)
        return Status(
            version=VERSION,
            posewire=self.release,
            run=self.hub.run,
            uptime=round(self.monitor.uptime, 1),
            health=self.health(),
            camera=self.camera,
            simulated=moment.frames[0].simulated if moment else self.capture.source == DEMO,
            replay=self.capture.replay,
            live=self.capture.live and self.capture.source != DEMO,
            color=moment is not None and any(frame.color is not None for frame in moment.frames),
            zoned=any(zone.filter for zone in self.settings.tracker.zones),
            tracker=self.settings.tracker.name,
            ready=self.worker.tracker is not None,
            detectors=list(self.detectors),
            floor=moment.floor if moment else None,
            bumped=list(moment.tracking.bumped) if moment else [],
            warnings=list(moment.tracking.warnings) if moment else [],
            people=len(moment.ids) if moment else 0,
            fps=recent.fps,
            compute_ms=recent.compute_ms,
            latency_ms=recent.latency_ms,
            frames=self.monitor.total("frames_tracked"),
            dropped=self.monitor.total("frames_dropped"),
            errors=self.monitor.total("tracker_errors"),
            subscribers=len(self.hub.subscribers),
            access=access,
            images=access == "full" and self.settings.server.images and not self.capture.replay,
            recording=recording if isinstance(recording, RecordingEvent) else None,
        )

    def _send_outputs(self, moment: TrackedMoment) -> None:
        for output in self.outputs.running.values():
            output.send(moment.message(output.options))

    def _record(self, moment: TrackedMoment) -> None:
        if recording := self.recordings.active:
            recording.add(moment.message(), moment.scene())

    def _note_latency(self, moment: TrackedMoment) -> None:
        captured = (self.capture.epoch or 0) + max(frame.elapsed for frame in moment.frames)
        self.monitor.sent(moment, max(0.0, time.perf_counter() - captured))

    def _camera_changed(self) -> None:
        # A rig runs while any camera does; the message tells of the others.
        troubles = "; ".join(filter(None, (camera.detail or camera.warning for camera in self.capture.cameras)))
        camera = CameraEvent(state=self.capture.state.state, source=self.capture.source, message=troubles)
        if camera == self.camera:
            return
        self.camera = camera
        self.hub.announce(camera)
        self.outputs.camera_state(camera.state)
        if troubles:
            log.warning("Source %s, %s: %s", camera.source, camera.state, troubles)
        elif camera.state == "starting" and camera.source == DEMO and self.settings.source is None:
            log.info("No camera is attached, so this is the simulated demo until one is.")
        elif camera.state == "running":
            log.info("Source %s is running.", camera.source)

    def _recording_changed(self, event: RecordingEvent) -> None:
        self.hub.announce(event)
        level = logging.WARNING if event.message else logging.INFO
        log.log(level, "Recording %r in %s: %s. %s", event.name, self.recordings.path, event.state, event.message)

"""Changes a running service: its source, zones and destinations, and the calibration of its cameras."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

import msgspec

from ...drivers.driver import SourceError
from ...drivers.registry import ANY_CAMERA, is_device
from ...drivers.rig_file import RigCamera
from ...protocol.errors import InputError, Refusal
from ...protocol.setup import CalibrationRequest, Part, Protocol, Setup, SetupZone, Source, Sources
from ..capture.skeleton_source import is_skeleton_file
from ..capture.source_argument import DEMO, cameras_of, is_live
from ..capture.survey import attached_cameras
from ..outputs.udp import listed
from ..settings.loading import convert
from ..settings.store import KEYS
from .pipeline import Pipeline

if TYPE_CHECKING:
    from ..calibration.live import LiveCalibration

MAX_DESTINATIONS = 32
"""For each protocol."""


class SetupControl:
    """All but `describe` may wait, and belong off the event loop. They raise `Refusal` or `InputError`."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._store, self._capture = pipeline, pipeline.store, pipeline.capture
        self._attached: list[Source] = []
        self._calibration: LiveCalibration | None = None
        self._changing, self._listing = threading.Lock(), threading.Lock()

    def describe(self) -> Setup:
        settings = self._store.settings
        return Setup(
            file=str(self._store.path),
            origins=dict(self._store.origins),
            source=settings.source,
            zones=msgspec.convert(settings.tracker.zones, list[SetupZone], from_attributes=True),
            destinations=self._pipeline.outputs.report(),
            calibration=self._calibration.report if self._calibration else None,
        )

    def sources(self) -> Sources:
        """Looks for cameras, which takes seconds."""
        with self._listing:
            devices, problems = attached_cameras()
            self._attached = [Source(device.source, device.model, device.warning or "") for device in devices]
        return Sources(choices=self._choices(), cameras=self._cameras(), problems=problems)

    def change(self, part: Part, written: object) -> None:
        self._store.check_free(part)
        value = convert(KEYS[part], written, part)
        # Only what is on offer, since any other source could be a file on this machine.
        if part == "source" and value not in _names(self._choices()) and value not in _names(self.sources().choices):
            raise Refusal(400, f"the source {str(value)[:80]!r} is not among those that /v1/setup/sources lists")
        self._apply(part, value)

    def undo(self, part: Part) -> None:
        self._store.check_free(part)
        self._apply(part, self._store.given_value(part))

    def calibrate(self, request: CalibrationRequest) -> None:
        from ..calibration.live import LiveCalibration  # Numba is slow to import.
        from ..calibration.session import calibration_options, camera_sources, usual_seconds

        names = request.cameras
        if set(names) - {*_names(self._cameras()), *self._running()}:
            for name in set(names) - set(_names(self.sources().cameras)):
                raise Refusal(400, f"the camera {name[:80]!r} is not among those that /v1/setup/sources lists")
        with self._changing, ExitStack() as held:
            self._check_not_calibrating()
            if names != self._running() and (self._source_is_fixed or not all(map(is_device, names))):
                raise Refusal(409, f"this source is calibrated whole, and in its order: {', '.join(self._running())}")
            try:
                camera_sources(names)
            except SourceError as error:
                raise Refusal(400, str(error)) from error
            held.enter_context(self._pipeline.recordings.held_back("cameras are being calibrated"))
            now = time.strftime("%Y-%m-%d_%H-%M-%S")
            files = (self._store.path.with_name(f"rig-{now}{f'_{n}' * (n > 1)}.json") for n in count(1))
            self._calibration = LiveCalibration(
                names,
                request.seconds or usual_seconds(len(names)),
                calibration_options(self._store.settings.tracker),
                self._capture,
                partial(self._borrowed, names),
                held.pop_all(),
                next(file for file in files if not file.exists()),
            )

    def finish_calibration(self) -> None:
        if not self._calibration or self._calibration.report.state != "watching":
            raise Refusal(409, "no calibration is watching")
        self._calibration.finish()

    def end_calibration(self) -> None:
        """Cancels it, or forgets its result. A rig file that it wrote stays."""
        if calibration := self._calibration:
            calibration.cancel()
            if calibration is self._calibration and not calibration.active:
                self._calibration = None

    def _apply(self, part: Part, value: Any) -> None:
        """Whatever can fail comes before the change is kept, and that before it takes effect."""
        with self._changing:
            if part == "source":
                self._set_source(value)
            elif part == "zones":
                self._store.keep(part, value)
                self._pipeline.worker.zones = value
            else:
                self._set_destinations(part, value)

    def _set_source(self, source: str | None) -> None:
        if source == self._store.settings.source:
            return
        self._check_not_calibrating()
        if self._capture.replay or is_skeleton_file(source or ""):
            raise Refusal(409, "a replay of a skeleton file runs without the tracker; a restart changes between them")
        cameras = _cameras_of(source)
        with self._pipeline.recordings.held_back("the source is changing"):
            self._store.keep("source", source)
            self._capture.switch(source, cameras)

    def _set_destinations(self, protocol: Protocol, destinations: Any) -> None:
        if len(listed(destinations)) > MAX_DESTINATIONS:
            raise InputError(f"{protocol} takes at most {MAX_DESTINATIONS} destinations")
        receivers = self._pipeline.outputs.resolve(protocol, destinations)
        targets = [receiver.target or receiver.text for receiver in receivers]
        if len(set(targets)) < len(targets) and destinations != self._store.given_value(protocol):
            twice = next(each for at, each in enumerate(receivers) if targets[at] in targets[:at])
            raise InputError(f"{protocol} destination {twice.text[:100]!r} is in the list already")
        self._store.keep(protocol, destinations)
        self._pipeline.outputs.redirect(protocol, receivers)

    @property
    def _source_is_fixed(self) -> bool:
        return self._store.is_fixed("source") or self._capture.replay

    def _choices(self) -> list[Source]:
        rigs = sorted(self._store.path.parent.glob("rig-*.json"), reverse=True)
        present, given = self._store.settings.source, self._store.given.source
        choices = [
            Source(None, "Any camera, else the demo"),
            *self._attached,
            *(Source(str(rig), "Calibrated here") for rig in rigs),
            Source(DEMO, "Simulated demo"),
            Source(given, "From the settings"),
            Source(present, "Not attached now" if is_device(present or "") else "Chosen earlier"),
        ]
        names = _names(choices)
        return [each for at, each in enumerate(choices) if each.source not in names[:at]]

    def _cameras(self) -> list[Source]:
        """The source's own come first, in their order; beside attached cameras, only those that name one."""
        attached = {} if self._source_is_fixed else {each.source: each for each in self._attached}
        own = [name for name in self._running() if not attached or (is_device(name) and ":" in name)]
        return list(({name: Source(name, "In use") for name in own} | attached).values())

    def _running(self) -> list[str]:
        """The cameras of the source."""
        if self._capture.replay:
            return []
        return [camera.source for camera in self._capture.cameras if camera.source != DEMO]

    @contextmanager
    def _borrowed(self, names: list[str]) -> Iterator[None]:
        """Runs other cameras for a time. Subscribers then get what the first of them sees."""
        with ExitStack() as borrowed:
            if names != self._running():
                borrowed.callback(self._capture.switch, self._store.settings.source, self._capture.rig)
                self._capture.switch(names[0], [RigCamera(name, None) for name in names])
            yield

    def _check_not_calibrating(self) -> None:
        if self._calibration and self._calibration.active:
            raise Refusal(409, "cameras are being calibrated; finish or cancel that first")


def _names(sources: list[Source]) -> list[str | None]:
    return [each.source for each in sources]


def _cameras_of(source: str | None) -> list[RigCamera]:
    try:
        cameras = cameras_of(source or ANY_CAMERA)
        is_live(source or ANY_CAMERA, cameras)
    except SourceError as error:
        raise Refusal(409, str(error)) from error
    return cameras

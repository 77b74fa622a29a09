"""The folder of named recordings, of which one at a time may be running."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from ...protocol.api import Recording, RecordingFile, RecordingRequest
from ...protocol.errors import Refusal
from ...protocol.messages import VERSION, RecordingEvent, RecordingHeader
from ..capture.capture import Capture
from ..safety.claim import NameInUse, is_claimed
from ..settings.store import SettingsStore
from .active import ActiveRecording, check_room
from .downloads import Downloads
from .files import read_header
from .names import NAME_RULE, is_name, tidied
from .seeking import length

ENDINGS = (".jsonl", ".mcap")
IMAGES_OFF = "images are switched off on this service"
NO_IMAGES = "a replay of a skeleton file has no images"


class RecordingFolder:
    """All but `active` touch the disk, and belong off the event loop. They raise `Refusal`."""

    def __init__(self, store: SettingsStore, capture: Capture, announce: Callable[[RecordingEvent], None]) -> None:
        usual = platformdirs.user_data_path("posewire", appauthor=False) / "recordings"
        self.path = store.settings.server.recordings or usual
        self._store, self._capture, self._announce = store, capture, announce
        self.downloads = Downloads()
        self._obstacle = ""
        self._latest: ActiveRecording | None = None
        self._lock = threading.Lock()

    @property
    def active(self) -> ActiveRecording | None:
        latest = self._latest
        return latest if latest and latest.active else None

    def start(self, request: RecordingRequest, detectors: tuple[str, ...]) -> Recording:
        server = self._store.settings.server
        if request.images and not server.images:
            raise Refusal(403, IMAGES_OFF)
        if request.images and self._capture.replay:
            raise Refusal(409, NO_IMAGES)
        with self._lock:
            self._check_idle()
            try:
                header = self._new_header(request.name, detectors)
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                check_room(self.path, server.min_free_mb)
                file = self.path / f"{header.name}.jsonl"
                self._latest = ActiveRecording(
                    file, header, self._capture, request.images, server.min_free_mb, self._announce
                )
            except NameInUse as error:
                raise Refusal(409, "the name was taken just now; choose another") from error
            except OSError as error:
                raise Refusal(507, f"cannot record into {self.path}: {error}") from error
        return self.describe(header.name)

    @contextmanager
    def held_back(self, obstacle: str) -> Iterator[None]:
        """For a change of cameras, which no recording may span."""
        with self._lock:
            self._check_idle()
            self._obstacle = obstacle
        try:
            yield
        finally:
            self._obstacle = ""

    def stop(self, name: str) -> Recording:
        if running := self._running(name):
            running.stop()
        return self._finished(name)

    def close(self) -> None:
        if running := self.active:
            running.stop()
        self.downloads.withdraw()

    def describe(self, name: str) -> Recording:
        """Only what the service recorded counts: other files in the folder are never listed, served or deleted."""
        for spelling in filter(is_name, dict.fromkeys((name, tidied(name)))):
            if header := read_header(self.path / f"{spelling}.jsonl"):
                with suppress(OSError):
                    return self._describe(spelling, header)
        raise Refusal(404, f"there is no recording named {name[:80]!r}")

    def describe_all(self) -> list[Recording]:
        recordings = []
        for path in self.path.glob("*.jsonl"):
            with suppress(Refusal):
                recordings.append(self.describe(path.stem))
        return sorted(recordings, key=lambda recording: -recording.started)

    def file(self, name: str, ending: str) -> Path:
        """Of a recording that is complete."""
        recording = self._finished(name)
        if recording.name + ending not in [file.name for file in recording.files]:
            raise Refusal(404, f"the recording {recording.name!r} has no {ending[:20]!r} file")
        if ending == ".mcap" and not self._store.settings.server.images:
            raise Refusal(403, IMAGES_OFF)
        return self.path / (recording.name + ending)

    def delete(self, name: str) -> None:
        with self._lock:
            recording = self._finished(name)
            self.downloads.withdraw(recording.name)
            for file in reversed(recording.files):
                (self.path / file.name).unlink(missing_ok=True)

    def _check_idle(self) -> None:
        if running := self.active:
            raise Refusal(409, f"the recording {running.name!r} is running; stop it first")
        if self._obstacle:
            raise Refusal(409, f"{self._obstacle}; try again after that")

    def _describe(self, name: str, header: RecordingHeader) -> Recording:
        path, running, latest = self.path / f"{name}.jsonl", self._running(name), self._latest
        return Recording(
            name=name,
            active=bool(running) or is_claimed(path),  # Another service may share the folder.
            started=header.started,
            seconds=running.seconds if running else length(path),
            files=[RecordingFile(each.name, each.stat().st_size) for each in self._files(name)],
            message=latest.message if latest and latest.name == name else "",
        )

    def _finished(self, name: str) -> Recording:
        recording = self.describe(name)
        if recording.active:
            remedy = "; stop it first" if self._running(name) else " in another service, and must be stopped there"
            raise Refusal(409, f"the recording {name!r} is running{remedy}")
        return recording

    def _running(self, name: str) -> ActiveRecording | None:
        return running if (running := self.active) and running.name == tidied(name) else None

    def _files(self, name: str) -> list[Path]:
        return [path for ending in ENDINGS if (path := self.path / (name + ending)).is_file()]

    def _new_header(self, name: str | None, detectors: tuple[str, ...]) -> RecordingHeader:
        name = tidied(name or "")
        if not name:
            now = time.strftime("%Y-%m-%d_%H-%M-%S")
            name = next(each for each in chain([now], (f"{now}_{n}" for n in count(2))) if not self._files(each))
        if not is_name(name):
            raise Refusal(400, f"the name {name[:80]!r} will not do: use {NAME_RULE}")
        if self._files(name):
            raise Refusal(409, f"the name {name!r} is taken")
        # Nothing of the server's section: it holds the tokens, and does not bear on the skeletons.
        tracker: dict[str, Any] = msgspec.to_builtins(self._store.settings.tracker, enc_hook=str)
        return RecordingHeader(
            version=VERSION,
            posewire=version("posewire"),
            name=name,
            started=round(time.time(), 3),
            source=self._capture.source,
            settings={"tracker": tracker, "detectors": detectors},
        )

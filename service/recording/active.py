"""One running recording. Its files are written on threads of their own, so that the disk never holds up the stream."""

import math
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from ...drivers.frame import Frame
from ...protocol.messages import FrameMessage, RecordingEvent, RecordingHeader, SceneEvent
from ..capture.capture import Capture
from ..capture.gaps import Gaps
from ..safety.claim import Claim
from .files import images_of
from .recorder import QUEUED_IMAGES, QUEUED_SKELETONS, Recorder
from .skeleton_writer import Entry, SkeletonWriter

CHECK_SECONDS = 0.25
"""How often the writers and the disk's room are looked at."""
UNDER_WAY = 2
"""Moments that a tracker which keeps up may not have finished when a recording stops."""


def check_room(folder: Path, min_free_mb: int) -> None:
    free_mb = shutil.disk_usage(folder).free // 10**6
    if free_mb < min_free_mb:
        raise OSError(f"the disk is nearly full: {free_mb} MB are free, and {min_free_mb} MB must stay so")


class ActiveRecording:
    """Starts at once, and raises `NameInUse` or `OSError` if it cannot. It never overwrites a file."""

    def __init__(
        self,
        path: Path,
        header: RecordingHeader,
        capture: Capture,
        images: bool,
        min_free_mb: int,
        announce: Callable[[RecordingEvent], None],
    ) -> None:
        self.name = header.name
        self.message = ""
        """Once it has ended: why it failed, and what it lost."""
        self._ended = False
        self._started, self._without_camera = time.monotonic(), 0.0
        self._path, self._capture, self._min_free_mb, self._announce = path, capture, min_free_mb, announce
        self._stopping = threading.Event()
        self._images: Recorder[list[Frame]] | None = None
        self._image_gaps = Gaps()
        with ExitStack() as opened:
            claim = opened.enter_context(Claim(path))
            if images:
                from ...drivers.mcap.writer import McapWriter

                recorder = Recorder(opened.enter_context(Claim(images_of(path))), McapWriter, QUEUED_IMAGES)
                self._images = opened.enter_context(closing(recorder))
            self._skeletons = Recorder(claim, partial(SkeletonWriter, header=header), QUEUED_SKELETONS)
            opened.callback(self._skeletons.close)
            if images:
                capture.add_tap(self._add_images)
                opened.callback(capture.remove_tap, self._add_images)
            self._opened = opened.pop_all()
        self._untracked, self._missed_before = Gaps(capture.next_index), capture.missed
        announce(RecordingEvent(name=self.name, state="recording", images=images))
        self._thread = threading.Thread(target=self._run, name="recording", daemon=True)
        self._thread.start()

    @property
    def active(self) -> bool:
        return self._thread.is_alive() and not self._ended

    @property
    def seconds(self) -> float:
        return round(time.monotonic() - self._started, 3)

    def add(self, frame: FrameMessage, scene: SceneEvent) -> None:
        if not self._stopping.is_set():
            self._untracked.note(frame.frame)
            self._skeletons.add(Entry(frame, scene))

    def stop(self) -> None:
        """Returns once the files are complete."""
        self._stopping.set()
        self._thread.join()

    def _add_images(self, moment: list[Frame]) -> None:
        assert self._images
        self._image_gaps.note(moment[0].index)
        self._images.add(moment)

    def _run(self) -> None:
        faults = []
        try:
            with self._opened:
                try:
                    while not (self._stopping.wait(CHECK_SECONDS) or self._errors()):
                        check_room(self._path.parent, self._min_free_mb)
                        if self._capture.state.state != "running":
                            self._without_camera += CHECK_SECONDS
                finally:
                    self._stopping.set()
                    self._untracked.note(self._capture.next_index - UNDER_WAY)
        except OSError as error:
            faults.append(str(error))
        faults += self._errors()
        self.message = "; ".join(faults + self._losses())
        self._ended = True  # Whoever hears the event may ask for the list at once.
        state, images = "failed" if faults else "stopped", self._images is not None
        self._announce(RecordingEvent(name=self.name, state=state, images=images, message=self.message))

    def _errors(self) -> list[str]:
        return [recorder.error for recorder in (self._skeletons, self._images) if recorder and recorder.error]

    def _losses(self) -> list[str]:
        notes, written = [], self._skeletons.written
        if not written:
            notes.append("it holds no frames")
        if self._without_camera:
            notes.append(f"the camera was lost for {math.ceil(self._without_camera)} s, of which it holds no frames")
        if lost := self._untracked.count + self._skeletons.lost:
            cause = "the disk was too slow" if self._skeletons.lost else "the tracker or the camera fell behind"
            notes.append(f"it holds the skeletons of {written} of {written + lost} frames, because {cause}")
        if self._images and (lost := self._image_gaps.count + self._images.lost):
            notes.append(f"{lost} frames of images were lost, because the machine was too slow")
        if missed := self._capture.missed - self._missed_before:
            notes.append(f"{missed} frames of the rig's single cameras came too late, or not at all")
        return notes

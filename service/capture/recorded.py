"""Sources that give frames as fast as they are read: recordings, clip folders, the demo, and rigs of them."""

import heapq
import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path

import numpy as np

from ...drivers.datasets.lookup import open_dataset
from ...drivers.driver import Driver, FramesLost, SourceError
from ...drivers.frame import Frame
from ...drivers.registry import needs_own_process, open_path
from ...drivers.rig_file import RigCamera
from ...drivers.source_options import parse_source
from .gaps import Gaps
from .process import IsolatedRecording
from .source_argument import DEMO
from .synchronizer import Synchronizer

log = logging.getLogger(__name__)


def open_recording(source: str) -> Driver:
    if source == DEMO:
        from ...simulation.demo import DemoDriver

        return DemoDriver()
    bare, options = parse_source(source)
    if driver := open_dataset(Path(bare)):
        options.allow_only((), bare, "a data set")
        return driver
    return IsolatedRecording(source) if needs_own_process(source) else open_path(source)


class RecordedSource:
    live = False
    lost = 0

    def __init__(self, cameras: list[RigCamera], name: str, color: bool = True) -> None:
        """Without `color`, a driver that has `skip_color` is spared its decoding."""
        self.name = name
        self._cameras = cameras
        self._drivers: list[Driver] = []
        with ExitStack() as opened:
            for camera in cameras:
                self._drivers.append(open_recording(camera.source))
                opened.callback(self._drivers[-1].close)
                if not color and (skip_color := getattr(self._drivers[-1], "skip_color", None)):
                    skip_color()
            self._firsts = [self._first_frame(view) for view in range(len(cameras))]
            self.close = opened.pop_all().close
        lengths = [driver.length for driver in self._drivers]
        self.length = None if None in lengths else max(length or 0 for length in lengths)
        self.failures: dict[int, str] = {}
        """Why a camera of the rig dropped out, by view."""
        self._losses: list[str] = []

    def __iter__(self) -> Iterator[list[Frame]]:
        if self._cameras[0].camera_to_world is not None:
            yield from self._rig_moments()
        elif self._firsts[0].camera_to_world is not None:
            # A recording of a rig holds its moments as runs of frames with one index.
            first = self._recorded_first_pose()
            frames = (replace(frame, first_camera_to_world=first) for frame in self._frames(0))
            yield from (list(moment) for _, moment in groupby(frames, key=lambda frame: frame.index))
        else:
            yield from ([frame] for frame in self._frames(0))
        self._report_losses()

    def first(self, seconds: float) -> Iterator[list[Frame]]:
        gaps = Gaps(0)
        for count, moment in enumerate(self):
            if count and moment[0].elapsed >= seconds:
                self._note_losses_so_far(seconds)
                self._report_losses()
                if gaps.count:  # Dropped by the camera, or damage that a vendor's library tells of only at the end.
                    log.warning("%s: %d frames of its first %g s are missing", self.name, gaps.count, seconds)
                return
            gaps.note(moment[0].index)
            yield moment

    def _note_losses_so_far(self, seconds: float) -> None:
        for camera, driver in zip(self._cameras, self._drivers, strict=True):
            if losses := getattr(driver, "losses", None):
                self._losses.append(f"{camera.source}: not all of its first {seconds:g} s could be read; {losses}")

    def _report_losses(self) -> None:
        if self._losses:
            raise FramesLost("; ".join(self._losses))

    def _frames(self, view: int) -> Iterator[Frame]:
        """Holds back the news of a loss, so that the moments which are being put together are not lost too."""
        driver = self._drivers[view]
        try:
            yield from chain([self._firsts[view]], iter(driver.read, None))
        except FramesLost as loss:
            self._losses.append(str(loss))
        except SourceError as error:
            if len(self._cameras) > 1:
                self.failures[view] = str(error)
            elif not isinstance(driver, IsolatedRecording):  # A vendor's library meets damage with any error, or dies.
                raise
            self._losses.append(str(error))

    def _first_frame(self, view: int) -> Frame:
        driver, camera = self._drivers[view], self._cameras[view]
        frame = driver.read()
        if frame is None:
            raise SourceError(f"{camera.source}: holds no depth frames")
        if camera.camera_to_world is not None and frame.camera_to_world is not None:
            raise SourceError(f"{camera.source}: is a recording of a rig, so it cannot be one camera of another")
        return frame

    def _rig_moments(self) -> Iterator[list[Frame]]:
        starts = [frame.time - frame.elapsed for frame in self._firsts if frame.time is not None]
        if len(starts) < len(self._firsts):
            starts = [0.0] * len(self._firsts)
        synchronizer = Synchronizer(range(len(starts)))
        streams = [self._view_frames(view, start - min(starts)) for view, start in enumerate(starts)]

        def moments() -> Iterator[list[Frame]]:
            for frame in heapq.merge(*streams, key=lambda frame: frame.elapsed):
                yield from synchronizer.add(frame)
            yield from synchronizer.flush()

        for index, moment in enumerate(moments()):
            yield [replace(frame, index=index) for frame in moment]

    def _view_frames(self, view: int, delay: float) -> Iterator[Frame]:
        pose, first = self._cameras[view].camera_to_world, self._cameras[0].camera_to_world
        for frame in self._frames(view):
            elapsed = frame.elapsed + delay
            yield replace(frame, view=view, camera_to_world=pose, first_camera_to_world=first, elapsed=elapsed)

    def _recorded_first_pose(self) -> np.ndarray | None:
        """Of view 0 in a recording of a rig. The earliest recordings have it only in that camera's own frames."""
        start = self._firsts[0]
        if start.view == 0 or start.first_camera_to_world is not None:
            return start.first_camera_to_world if start.view else start.camera_to_world
        with closing(open_recording(self._cameras[0].source)) as driver, suppress(SourceError):
            for frame in iter(driver.read, None):
                if frame.view == 0:
                    return frame.camera_to_world
        return None

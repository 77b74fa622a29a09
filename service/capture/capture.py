"""The newest moment of a source, for as long as the service runs."""

import logging
import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...drivers.frame import Frame
from ...drivers.registry import ANY_CAMERA
from ...drivers.rig_file import RigCamera
from .child import CLOSE_SECONDS
from .gaps import Gaps
from .playback import Playback
from .skeleton_source import is_skeleton_file
from .source_argument import DEMO, cameras_of, is_live
from .status import CameraStatus
from .supervisor import Supervisor
from .synchronizer import Synchronizer

STOP_SECONDS = CLOSE_SECONDS + 1.5
"""Long enough for a camera's process to be killed; a demo that is still compiling is not waited for."""
Tap = Callable[[list[Frame]], None]
log = logging.getLogger(__name__)


class Capture:
    """Runs a SOURCE. With none: the attached camera, or the demo until one is attached.

    A moment has a frame from each camera that has one, in the order of views and all of one `index`. `index` and
    `elapsed` start at 0 and go on rising through loops, restarts and changes of source.
    Taps and `on_change` are called on capture threads, one call at a time, and must not block.
    """

    def __init__(
        self,
        source: str | None,
        on_change: Callable[[], None] = lambda: None,
        wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        """A recording or the demo is paused while it is not `wanted`. Raises `SourceError` for a bad rig file."""
        self.epoch: float | None = None
        """The `time.perf_counter()` at which `elapsed` was 0."""
        self._on_change, self._wanted = on_change, wanted
        self._taps: tuple[Tap, ...] = ()
        self._threads: list[threading.Thread] = []
        self._changed = threading.Condition()
        self._stopped = False
        self.next_index = 0
        self._last_elapsed = -math.inf
        self._choose(source, cameras_of(source or ANY_CAMERA))

    def _choose(self, source: str | None, cameras: list[RigCamera]) -> None:
        self.source = source or ANY_CAMERA
        """What is running now: with no source asked for, `demo` or `camera`."""
        self.rig = cameras
        """Its cameras, with their poses if it has any."""
        self.live = is_live(self.source, cameras)
        """Whether cameras are driven (or waited for), as opposed to a recording played."""
        self.replay = is_skeleton_file(self.source)
        """Whether the frames are `StoredFrame`s, with skeletons in place of images."""
        self.cameras = tuple(CameraStatus(each.source, view, "starting") for view, each in enumerate(cameras))
        """The state of each camera. `on_change` is called after it is replaced."""
        self.first_index = self.next_index
        """Of this source."""
        self._may_fall_to_demo = source is None
        self._synchronizer = Synchronizer(())
        self._stopping, self._demo_stopping = threading.Event(), threading.Event()
        self._newest: list[Frame] | None = None
        self._view_gaps: dict[int, Gaps] = defaultdict(Gaps)

    @property
    def missed(self) -> int:
        """Frames of a live rig's cameras that are in no moment. Elsewhere, a lost frame leaves a gap in `index`."""
        with self._changed:
            return sum(gaps.count for gaps in self._view_gaps.values())

    @property
    def state(self) -> CameraStatus:
        """One state for the whole source: that of a running camera if there is one, else the first's."""
        return min(self.cameras, key=lambda camera: camera.state != "running")

    def start(self) -> None:
        """Raises `SourceError` for a recording that cannot be opened. A camera is waited for."""
        if self.live:
            return self._start_cameras()
        playback = self._playback(self.rig, self._stopping)
        self._spawn(partial(playback.run, playback.open()))

    def switch(self, source: str | None, cameras: list[RigCamera]) -> None:
        """Goes on with another source and its `cameras_of`, once this one's are closed. One call at a time.

        Of several cameras without poses, `newest` gives only the first one's frames; taps see them all.
        """
        with self._changed:
            self._signal_threads()
            self._choose(source, cameras)
            self._call(self._on_change)
        self._join_threads()
        with self._changed:
            if not self._stopped:
                self._start_cameras() if self.live else self._spawn(self._playback(cameras, self._stopping).run)

    def stop(self) -> None:
        """Returns once every camera is closed and its process has ended. Wakes `newest`."""
        with self._changed:
            self._stopped = True
            self._signal_threads()
            self._changed.notify_all()
        self._join_threads()

    def newest(self, timeout: float | None = None) -> list[Frame] | None:
        """The newest moment not yet taken; None after the timeout or once stopped."""
        with self._changed:
            self._changed.wait_for(lambda: self._newest or self._stopped, timeout)
            moment, self._newest = self._newest, None
            return moment

    def add_tap(self, tap: Tap) -> None:
        """Have `tap` see every moment, those that `newest` skips included."""
        with self._changed:
            self._taps += (tap,)

    def remove_tap(self, tap: Tap) -> None:
        with self._changed:
            self._taps = tuple(other for other in self._taps if other != tap)

    def _start_cameras(self) -> None:
        on_frame, on_state = (self._until(self._stopping, act) for act in (self._camera_frame, self._camera_state))
        for view, camera in enumerate(self.rig):
            self._spawn(Supervisor(camera, view, on_frame, on_state, self._stopping).run)

    def _playback(self, cameras: list[RigCamera], stopping: threading.Event) -> Playback:
        publish, report = (self._until(stopping, act) for act in (self._publish, self._set_state))
        return Playback(cameras, publish, report, stopping, self._wanted)

    def _until(self, stopping: threading.Event, act: Callable[..., None]) -> Callable[[object], None]:
        """A thread that was told to stop may still have news, of a source that is no longer this one."""

        def act_unless_stopping(news: object) -> None:
            with self._changed:
                if not stopping.is_set():
                    act(news)

        return act_unless_stopping

    def _signal_threads(self) -> None:
        self._stopping.set()
        self._demo_stopping.set()

    def _join_threads(self) -> None:
        for thread in self._threads:
            thread.join(STOP_SECONDS)
        self._threads = [thread for thread in self._threads if thread.is_alive()]

    def _spawn(self, work: Callable[[], None]) -> None:
        thread = threading.Thread(target=work, name="capture", daemon=True)
        thread.start()
        self._threads.append(thread)

    def _camera_frame(self, frame: Frame) -> None:
        with self._changed:
            if len(self.rig) == 1:
                return self._publish([frame])
            frame = replace(frame, first_camera_to_world=self.rig[0].camera_to_world)
            for moment in self._synchronizer.add(frame):
                for each in moment if self._in_order(moment) else ():
                    self._view_gaps[each.view].note(each.index)
                self._publish([replace(each, index=self.next_index - self.first_index) for each in moment])

    def _camera_state(self, state: CameraStatus) -> None:
        with self._changed:
            expected = self._synchronizer.expected
            (expected.add if state.state == "running" else expected.discard)(state.view)
            if self._may_fall_to_demo and state.state == "missing":
                return self._start_demo()
            # Any other news means that a camera is there, and the demo never stands in for a real one.
            if self._may_fall_to_demo:
                self._may_fall_to_demo = False
                self._demo_stopping.set()
                self.source, self.first_index = ANY_CAMERA, self.next_index
            self._set_state(state)

    def _start_demo(self) -> None:
        if self.source != DEMO and not self._stopping.is_set():
            self.source = DEMO
            self._set_state(CameraStatus(DEMO, 0, "starting"))
            self._spawn(self._playback([RigCamera(DEMO, None)], self._demo_stopping).run)

    def _set_state(self, state: CameraStatus) -> None:
        with self._changed:
            self.cameras = tuple(state if old.view == state.view else old for old in self.cameras)
            self._call(self._on_change)

    def _in_order(self, moment: list[Frame]) -> bool:
        return moment[0].elapsed > self._last_elapsed

    def _publish(self, moment: list[Frame]) -> None:
        """Takes frames whose `elapsed` is on the clock of `time.perf_counter`. Drops those overtaken by newer ones."""
        with self._changed:
            if not self._in_order(moment):
                return
            self._last_elapsed = moment[0].elapsed
            if self.epoch is None:
                self.epoch = min(frame.elapsed for frame in moment)
            index = self.first_index + moment[0].index
            to_unix = time.time() - time.perf_counter()
            self.next_index = index + 1
            moment = [
                replace(frame, index=index, elapsed=frame.elapsed - self.epoch, time=frame.elapsed + to_unix)
                for frame in moment
            ]
            placed = [frame for frame in moment if frame.view == 0 or frame.camera_to_world is not None]
            self._newest = placed or self._newest
            self._changed.notify_all()
            for tap in self._taps:
                self._call(tap, moment)

    @staticmethod
    def _call(listener: Callable[..., None], *arguments: object) -> None:
        try:
            listener(*arguments)
        except Exception:
            log.exception("a listener of the capture failed")

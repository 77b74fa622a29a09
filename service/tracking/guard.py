"""Runs a tracker for `track` and `serve`: says when it compiles, times it, and survives its failures."""

import gc
import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import msgspec
import numpy as np
from numba.core import event

from ...drivers.frame import Camera, Frame
from ...trackers.interaction.interpreter import Interpreter
from ...trackers.registry import create_tracker
from ...trackers.tracker import Tracker, TrackerOptions, Tracking, Zone
from . import measures
from .moment import TrackedMoment

RESTART_AFTER = 15
"""Failures in a row, after which the tracker's own state is taken to be the cause."""
LOG_EVERY = 10.0
"""Seconds between two reports of failures."""

log = logging.getLogger(__name__)


class GuardedTracker:
    def __init__(self, options: TrackerOptions, own_process: bool = True) -> None:
        """Without `own_process`, as in a user's program, the garbage collector is left alone."""
        self._options = options
        self._notice_level = logging.INFO if own_process else logging.WARNING  # By default, logging shows no less.
        self._tracker = self._create()
        self._interpreter = Interpreter(options.zones)
        if own_process:
            _freeze_heap()
        self.failures = 0
        """Moments on which the tracker raised an exception, or gave a number that is not finite."""
        self._failures_in_a_row = 0
        self._logged_at = -LOG_EVERY
        self._first_id = self._next_id = 0
        self._has_tracked = self._source_changed = False
        self._world = 0
        self._first_world: np.ndarray | None = None
        self._cameras: dict[int, np.ndarray] = {}
        """As in the last moment that was handed on."""
        self._lenses: dict[int, Camera] = {}
        """Of each view, since a moment may lack the first camera's frame."""
        self._world_lost = False
        """Whether `world` has jumped since then."""
        self._warned: set[str] = set()

    @property
    def detectors(self) -> tuple[str, ...]:
        return self._tracker.detectors

    def set_zones(self, zones: tuple[Zone, ...]) -> None:
        """Everyone who is still inside keeps their id."""
        if zones is not self._options.zones:
            self._options = msgspec.structs.replace(self._options, zones=zones)
            self._tracker.set_zones(zones)
            self._interpreter.set_zones(zones)

    def start_over(self) -> None:
        """For a change of source, after which nothing learned about the room or its people holds."""
        self._source_changed = self._has_tracked

    @property
    def current(self) -> Tracker:
        """The one that gave the last moment; a restart replaces it."""
        return self._tracker

    def track(self, frames: Sequence[Frame]) -> TrackedMoment | None:
        """None where the tracker failed; that is logged."""
        try:
            self._has_tracked = True
            if self._failures_in_a_row >= RESTART_AFTER or self._source_changed:
                self._restart()
            moment = self._update(frames)
        except Exception:
            self._fail(frames, "it raised an exception", traceback=True)
            return None
        if moment.rejected:
            self._fail(frames, "a skeleton that was not finite is left out", traceback=False)
        else:
            self._failures_in_a_row = 0
        return moment

    def _update(self, frames: Sequence[Frame]) -> TrackedMoment:
        start = time.perf_counter()
        # Most schedules span a whole number of frames, so the way a file rounds its times would decide their ties.
        rounded = [replace(frame, elapsed=round(frame.elapsed, 4)) for frame in frames]
        tracking = self._tracker.update(rounded)
        if self._first_id:
            renumbered = [replace(skeleton, id=skeleton.id + self._first_id) for skeleton in tracking.skeletons]
            tracking = replace(tracking, skeletons=renumbered)
        tracking = self._interpreter.update(tracking, rounded[0].elapsed)
        compute_ms = 1000 * (time.perf_counter() - start)
        self._warn(tracking.warnings)
        moment = self._place(frames, tracking, compute_ms)
        self._next_id = max(self._next_id, max(moment.ids, default=-1) + 1)
        return moment

    def _place(self, frames: Sequence[Frame], tracking: Tracking, compute_ms: float) -> TrackedMoment:
        """Counts the jumps of `world`. The moment's `world_change` covers restarts and failed frames too."""
        if self._world_lost:
            tracking = replace(tracking, world_change=_change_between(self._cameras, tracking.camera_to_world))
        world, first_world, change = self._world, self._first_world, tracking.world_change
        if change is not None:
            world, first_world = world + 1, change if first_world is None else change @ first_world
            self._world_lost = True  # In case this moment is refused.
        self._lenses |= {frame.view: frame.camera for frame in frames}
        lens = self._lenses.get(min(tracking.camera_to_world))
        moment = TrackedMoment(frames, tracking, compute_ms, world, first_world, lens, measures.compiled_measures)
        self._world, self._first_world, self._world_lost = world, first_world, False
        self._cameras = tracking.camera_to_world
        return moment

    def _warn(self, warnings: Sequence[str]) -> None:
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                log.warning("%s", warning)

    def _restart(self) -> None:
        self._failures_in_a_row, self._source_changed = 0, False
        self._tracker = self._create()
        self._first_id = self._next_id  # Within a run, an id never passes to someone else.
        self._world_lost = True  # The new tracker looks for the floor afresh.

    def _create(self) -> Tracker:
        with event.install_listener("numba:compile", _CompileNotice(self._notice_level)):
            measures.warm_up()
            return create_tracker(self._options.name, self._options)

    def _fail(self, frames: Sequence[Frame], cause: str, traceback: bool) -> None:
        self.failures += 1
        self._failures_in_a_row += 1
        if time.monotonic() - self._logged_at >= LOG_EVERY:
            self._logged_at = time.monotonic()
            text = "The tracker failed on frame %d (%d failures so far): %s"
            log.error(text, frames[0].index, self.failures, cause, exc_info=traceback)


def _change_between(before: dict[int, np.ndarray], after: dict[int, np.ndarray]) -> np.ndarray:
    """From one `world` to the next, given that the cameras have stayed where they were."""
    view = min(before.keys() & after.keys(), default=None)
    return np.eye(4) if view is None else after[view] @ np.linalg.inv(before[view])


@cache
def _freeze_heap() -> None:
    """Once. Numba leaves so many objects that a garbage collection which visits them all outlasts a frame."""
    gc.freeze()


class _CompileNotice(event.Listener):
    """Numba raises the event only for code that is not in its cache."""

    def __init__(self, level: int) -> None:
        self._level, self.said = level, False

    def on_start(self, event: event.Event) -> None:
        if not self.said:
            self.said = True
            log.log(self._level, "Compiling the tracker for this processor. This happens once, and can take a minute.")

    def on_end(self, event: event.Event) -> None:
        pass

"""The benchmark's other process, which holds one tracker and nothing else, so that its memory is the tracker's."""

from time import perf_counter, process_time
from typing import NamedTuple

import psutil

from ...drivers.frame import Frame
from ...trackers.registry import create_tracker
from ...trackers.tracker import Tracker, TrackerOptions

_trackers: list[Tracker] = []


class Lap(NamedTuple):
    wall_ms: float
    cpu_ms: float
    stage_ms: dict[str, float]
    people: int
    resident_mb: float


def start(options: TrackerOptions) -> tuple[str, ...]:
    """Gives the detectors that were loaded."""
    _trackers[:] = [create_tracker(options.name, options)]
    return _trackers[0].detectors


def lap(frames: list[Frame]) -> Lap:
    cpu, wall = process_time(), perf_counter()
    tracking = _trackers[0].update(frames)
    wall, cpu = perf_counter() - wall, process_time() - cpu
    resident = psutil.Process().memory_info().rss / 1e6
    return Lap(1000 * wall, 1000 * cpu, tracking.stage_ms, len(tracking.skeletons), resident)

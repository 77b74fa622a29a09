"""A tracker's time for each stage, and its memory, on simulated scenes of several sizes."""

import os
import platform
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from time import perf_counter
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from ...protocol.errors import InputError
from ...simulation.film import Film
from ...simulation.living_room import FRONT_VIEW
from ...simulation.scene import Scene
from ...simulation.suite import REAR_VIEW, crowd
from ...trackers.tracker import TrackerOptions
from . import stopwatch

# Each library picks its instructions once, when it is loaded.
_AVX2_ONLY = {
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "OV_CPU_MAX_ISA": "AVX2",
    "NUMBA_CPU_NAME": "haswell",
    "NUMBA_CPU_FEATURES": "+avx2,+fma",
    "OPENBLAS_CORETYPE": "Haswell",
    "OPENCV_CPU_DISABLE": "AVX512-SKX",
    "OPENCV_IPP": "avx2",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512F AVX512CD AVX512_SKX AVX512_CLX AVX512_CNL AVX512_ICL AVX512_SPR",
}


class Case(NamedTuple):
    people: int
    cameras: int = 1
    resolution: tuple[int, int] = (640, 480)

    def scene(self, seconds: float) -> Scene:
        scene = crowd(np.random.default_rng(0), self.people, seconds)
        return replace(scene, viewpoints=(FRONT_VIEW, REAR_VIEW)[: self.cameras], resolution=self.resolution)


CASES = (
    *(Case(people) for people in (0, 1, 2, 6)),
    *(Case(people, cameras=2) for people in (1, 2, 6)),
    *(Case(people, 1, size) for size in ((320, 240), (848, 480), (1280, 720)) for people in (1, 6)),
)


class Timing(msgspec.Struct, kw_only=True):
    """Times are for one moment, from images in memory to skeletons, over every frame from the first."""

    people: int
    cameras: int
    resolution: tuple[int, int]
    detectors: tuple[str, ...]
    tracked: float
    """Skeletons in a frame, on average: a time counts for little if people were missed."""
    mean_ms: float
    p99_ms: float
    cpu_ms: float
    """Mean processor time. Far below `mean_ms`, it shows that the machine was busy with something else."""
    stage_ms: dict[str, float]
    memory_mb: float
    """The most that the tracker's process held resident, libraries included."""
    start_seconds: float
    """From starting that process to a tracker that is ready."""


def limit_to_avx2() -> None:
    """For the processes started from now on: as on a processor without AVX-512."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        raise InputError(f"--avx2 is for x86 processors, and this one is {platform.machine()}")
    os.environ.update(_AVX2_ONLY)


def time_tracker(case: Case, options: TrackerOptions, seconds: float) -> Timing:
    """In a fresh process. Frames are rendered here in turn with the tracking there, so the two never compete."""
    film, began = Film(case.scene(seconds)), perf_counter()
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        detectors = process.submit(stopwatch.start, options).result()
        start_seconds = perf_counter() - began
        laps = [process.submit(stopwatch.lap, rendered.frames).result() for rendered in film]
    wall_ms, cpu_ms, stages, people, resident_mb = zip(*laps, strict=True)
    names = dict.fromkeys(stage for each in stages for stage in each)
    return Timing(
        people=case.people,
        cameras=case.cameras,
        resolution=case.resolution,
        detectors=detectors,
        tracked=_mean(people),
        mean_ms=_mean(wall_ms),
        p99_ms=round(float(np.percentile(wall_ms, 99)), 2),
        cpu_ms=_mean(cpu_ms),
        stage_ms={stage: _mean([each.get(stage, 0) for each in stages]) for stage in names},
        memory_mb=round(max(resident_mb)),
        start_seconds=round(start_seconds, 1),
    )


def _mean(values: ArrayLike) -> float:
    return round(float(np.asarray(values).mean()), 2)

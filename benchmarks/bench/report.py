"""Runs the benchmarks for `posewire bench`, and sets out their figures."""

import os
import platform
from collections.abc import Sequence
from importlib.metadata import version

import msgspec
from llvmlite.binding import get_host_cpu_name
from rich.console import Console
from rich.progress import track

from ...evaluation.markdown import markdown_table
from ...trackers.tracker import TrackerOptions
from .stream import Latency, StreamFigures
from .tracker import Case, Timing, time_tracker


class Report(msgspec.Struct, kw_only=True):
    machine: str
    avx2_only: bool
    tracker: str
    timings: list[Timing]
    stream: StreamFigures | None
    version: int = 1


def describe_machine() -> str:
    system = f"{platform.system()}, Python {platform.python_version()}, Posewire {version('posewire')}"
    return f"{get_host_cpu_name()} with {os.cpu_count()} logical cores, {system}"


def time_cases(cases: Sequence[Case], options: TrackerOptions, seconds: float) -> list[Timing]:
    if cases:  # Compiling takes hundreds of megabytes, which would count against the first case.
        time_tracker(cases[0], options, seconds=0.1)
    console = Console(stderr=True)
    shown = track(
        cases, "Tracking", console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    return [time_tracker(case, options, seconds) for case in shown]


def _timing_row(timing: Timing) -> dict[str, object]:
    times = {"mean": timing.mean_ms, "p99": timing.p99_ms, "CPU": timing.cpu_ms} | timing.stage_ms
    return {
        "in view": timing.people,
        "cameras": timing.cameras,
        "image": "{}x{}".format(*timing.resolution),
        "tracked": f"{timing.tracked:.1f}",
        **{title: f"{ms:.2f}" for title, ms in times.items()},
        "MB": round(timing.memory_mb),
    }


def _latency_row(subscribers: str, latency: Latency) -> dict[str, object]:
    figures = {"median": latency.median_ms, "p99": latency.p99_ms, "tracker": latency.compute_ms, "fps": latency.fps}
    return {"subscribers": subscribers, **{title: f"{figure:.1f}" for title, figure in figures.items()}}


def as_text(report: Report) -> str:
    parts = [report.machine + ("; AVX2 only" if report.avx2_only else "")]
    if timings := report.timings:
        parts += [
            f"The {report.tracker} tracker on simulated people, in ms a frame. "
            f"Detectors: {', '.join(timings[0].detectors) or 'none'}. "
            f"Ready {min(timing.start_seconds for timing in timings)} s after its start.",
            markdown_table([_timing_row(timing) for timing in timings]),
        ]
    if stream := report.stream:
        runs = {
            "1": stream.alone,
            f"1 + {stream.stalled} stalled": stream.beside_stalled,
            f"1 + {stream.readers} reading": stream.beside_readers,
        }
        growth = "" if stream.stalled_growth_mb is None else f" The service grew by {stream.stalled_growth_mb} MB."
        parts += [
            f"The stream of {stream.source}, in ms from capture to a decoded message.",
            markdown_table([_latency_row(*run) for run in runs.items()]),
            f"Stalled subscribers resumed within {stream.resume_ms} ms, after at most {stream.stale_frames} old frames."
            f"{growth} The slowest reader got {stream.slowest_reader_fps} fps.",
        ]
    return "\n\n".join(parts)

"""`posewire bench`"""

from typing import Annotated, Literal

import typer

from ..settings.flags import Models, NoColor, TrackerName, tracker_flags


def command(
    only: Annotated[Literal["tracker", "stream"] | None, typer.Option(help="Run one of the two parts.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Of the tracker's cases, only one person at 640x480.")] = False,
    seconds: Annotated[float, typer.Option(min=1, max=600, metavar="S", help="The length of each case or run.")] = 8,
    avx2: Annotated[bool, typer.Option("--avx2", help="Use no AVX-512, as on most laptops.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")] = False,
    tracker: TrackerName = None,
    no_color: NoColor = False,
    models: Models = None,
) -> None:
    """Measure the tracker's time and memory, and the stream's latency, on simulated people."""
    import os

    import msgspec

    from ...benchmarks.bench.report import Report, as_text, describe_machine, time_cases
    from ...benchmarks.bench.stream import benchmark_stream
    from ...benchmarks.bench.tracker import CASES, Case, limit_to_avx2
    from ...protocol.errors import InputError
    from ..safety.interrupts import on_abrupt_exit, temporary_folder
    from ..settings.loading import load_detector_options

    if seconds != seconds:
        raise InputError("--seconds is not a number")
    options = load_detector_options(tracker_flags(tracker, no_color, models=models))
    machine = describe_machine()
    if avx2:
        limit_to_avx2()
    cases = () if only == "stream" else (Case(1),) if quick else CASES
    # The stream's service is a process of its own, which takes its tracker from the environment.
    os.environ.update(POSEWIRE_TRACKER_NAME=options.name, POSEWIRE_TRACKER_COLOR=str(options.color).lower())
    if options.models:
        os.environ["POSEWIRE_TRACKER_MODELS"] = str(options.models)
    with temporary_folder() as scratch, on_abrupt_exit(_end_children):
        timings = time_cases(cases, options, seconds)
        stream = None if only == "tracker" else benchmark_stream(scratch, seconds=seconds)
    report = Report(machine=machine, avx2_only=avx2, tracker=options.name, timings=timings, stream=stream)
    typer.echo(msgspec.json.format(msgspec.json.encode(report)).decode() if as_json else as_text(report))


def _end_children() -> None:
    import psutil

    for child in psutil.Process().children():
        child.terminate()

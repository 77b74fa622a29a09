"""Runs `posewire eval`: checks what it was given, plays the recordings, and makes the results and the report."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from ...protocol.errors import InputError
from ...trackers.tracker import TrackerOptions
from ..datasets.labelled import LabelledRecording
from ..markdown import markdown_table
from . import tables
from .experiments import AGGREGATE
from .methods import ABLATIONS, DEFAULT_TRACKERS, Method, file_method, tracker_method
from .report import render
from .results import summarise
from .runs import play

log = logging.getLogger(__name__)


class Evaluation(NamedTuple):
    results_json: bytes
    report_html: str
    summary: str
    """The main figures, as text."""


def choose_methods(
    trackers: Sequence[str], skeletons: Sequence[Path], recordings: Sequence[LabelledRecording], options: TrackerOptions
) -> list[Method]:
    """With neither trackers nor skeleton files, all our trackers."""
    if not trackers and not skeletons:
        trackers = [name for name in DEFAULT_TRACKERS if options.color or name != ABLATIONS[-1]]
    methods = [file_method(path, recordings) for path in skeletons]
    methods += [tracker_method(name, options) for name in dict.fromkeys(trackers)]
    if repeated := [name for name, count in Counter(one.name for one in methods).items() if count > 1]:
        raise InputError(f"two of those compared are named {repeated[0]}; rename the --skeletons file or folder")
    return methods


def evaluate(
    data: Sequence[str], experiments: Mapping[str, list[LabelledRecording]], methods: list[Method], seconds: float
) -> Evaluation:
    recordings, played = experiments[AGGREGATE], []
    for recording in recordings:
        played.append(play(recording, methods, seconds))
        log.info("%d/%d %s: %d frames", len(played), len(recordings), recording.name, played[-1].frames)
    results = summarise(data, experiments, played)
    everyone = results.by_experiment[AGGREGATE]
    if left_out := ", ".join(one.name for one in methods if one.name not in everyone):
        if not everyone:
            raise InputError(f"{left_out}: needs two cameras, and these recordings have one")
        log.info("Left out, as these recordings have one camera: %s", left_out)
    shown = [markdown_table(rows) for rows in (tables.overview(everyone), tables.ablations(everyone)) if rows]
    origin = "simulated" if results.simulated else "recorded"
    summary = "\n\n".join([*shown, f"{results.frames:,} {origin} frames."])
    return Evaluation(msgspec.json.format(msgspec.json.encode(results), indent=1), render(results, played), summary)

"""Runs `posewire eval`: checks what it was given, plays the recordings, and writes the results and the report."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from ..evaluation.comparison import tables
from ..evaluation.comparison.entrants import ABLATIONS, DEFAULT_TRACKERS, Entrant, file_entrant, tracker_entrant
from ..evaluation.comparison.experiments import AGGREGATE
from ..evaluation.comparison.report import render
from ..evaluation.comparison.results import summarise
from ..evaluation.comparison.runs import play
from ..evaluation.datasets.recording import Recording
from ..evaluation.tables import markdown_table
from ..protocol.errors import InputError
from ..trackers.tracker import TrackerOptions
from .claim import Claim, check_free

RESULTS, REPORT = "results.json", "report.html"
log = logging.getLogger(__name__)


def claim_folder(out: Path, overwrite: bool) -> Claim:
    check_free(out / REPORT, overwrite)
    return Claim(out / RESULTS, overwrite)


def enter(
    trackers: Sequence[str], skeletons: Sequence[Path], recordings: Sequence[Recording], options: TrackerOptions
) -> list[Entrant]:
    """With neither trackers nor skeleton files, all our trackers."""
    if not trackers and not skeletons:
        trackers = [name for name in DEFAULT_TRACKERS if options.color or name != ABLATIONS[-1]]
    entrants = [file_entrant(path, recordings) for path in skeletons]
    entrants += [tracker_entrant(name, options) for name in dict.fromkeys(trackers)]
    if repeated := [name for name, count in Counter(one.name for one in entrants).items() if count > 1]:
        raise InputError(f"two of those compared are named {repeated[0]}; rename the --skeletons file or folder")
    return entrants


def evaluate(
    data: Sequence[str],
    experiments: Mapping[str, list[Recording]],
    entrants: list[Entrant],
    seconds: float,
    claim: Claim,
) -> str:
    """Gives the main figures as text."""
    recordings, played = experiments[AGGREGATE], []
    for recording in recordings:
        played.append(play(recording, entrants, seconds))
        log.info("%d/%d %s: %d frames", len(played), len(recordings), recording.name, played[-1].frames)
    results = summarise(data, experiments, played)
    everyone = results.by_experiment[AGGREGATE]
    if left_out := ", ".join(one.name for one in entrants if one.name not in everyone):
        if not everyone:
            raise InputError(f"{left_out}: needs two cameras, and these recordings have one")
        log.info("Left out, as these recordings have one camera: %s", left_out)
    report = claim.path.with_name(REPORT)
    claim.draft().write_bytes(msgspec.json.format(msgspec.json.encode(results), indent=1))
    claim.draft(report).write_text(render(results, played), encoding="utf-8")
    claim.commit()
    shown = [markdown_table(rows) for rows in (tables.overview(everyone), tables.ablations(everyone)) if rows]
    origin = "simulated" if results.simulated else "recorded"
    return "\n\n".join([*shown, f"{results.frames:,} {origin} frames. {report} has the rest."])

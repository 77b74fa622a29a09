"""The figures of an evaluation, as `results.json` holds them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct

from ...protocol.joints import INDEX
from ...trackers.reference.paper_body import POINTS
from ..datasets.labelled import LabelledRecording
from .keypoint_metrics import keypoint_scores
from .matching import joined
from .metrics import SCORED, Accuracy, accuracy, errors_of, median_lengths, start_up_seconds
from .runs import Played

VERSION = 1
JUDGE = "disjoint"
"""The paper scores every method a second time, over the joints that FHBT is sure of."""
Lengths = dict[str, float]


class Figures(Struct):
    recordings: int
    found: float
    """Percent of the people in view, over all frames, who have a skeleton."""
    ghosts: int
    all_joints: Accuracy
    confident: Accuracy
    """Over the joints that this method marks as tracked."""
    confident_of_disjoint: Accuracy | None
    paper_body: Accuracy
    keypoints: dict[str, dict[str, float]]
    start_up_seconds: float | None
    """The mean over the recordings in which anyone is found."""
    compute_ms: float | None


class BodySizes(Struct):
    truth: dict[str, Lengths]
    """Metres, by subject."""
    estimated: dict[str, dict[str, Lengths]]
    """By method, then subject."""
    errors_cm: dict[str, Lengths]
    """By method: each length's mean error over the subjects."""


class Results(Struct):
    version: int
    data: list[str]
    simulated: bool
    frames: int
    experiments: dict[str, list[str]]
    """The recordings of each."""
    by_experiment: dict[str, dict[str, Figures]]
    by_recording: dict[str, dict[str, Figures]]
    body_sizes: BodySizes


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if known else None


def figures_of(played: Sequence[Played], name: str) -> Figures:
    played = [one for one in played if name in one.runs]
    runs = [one.runs[name] for one in played]
    matches, guesses, ghosts = joined([run.score for run in runs])
    errors, labelled = errors_of(matches)
    judged = None
    if all(JUDGE in one.runs for one in played):
        sure = np.concatenate([one.runs[JUDGE].score.matches.tracked for one in played])
        judged = accuracy(errors, labelled, sure[:, SCORED])
    return Figures(
        recordings=len(runs),
        found=100 * float(np.isfinite(matches.found).any((1, 2)).sum()) / max(len(errors), 1),
        ghosts=ghosts,
        all_joints=accuracy(errors, labelled),
        confident=accuracy(errors, labelled, matches.tracked[:, SCORED]),
        confident_of_disjoint=judged,
        paper_body=accuracy(np.concatenate([run.paper_body_errors for run in runs]), labelled),
        keypoints={
            joint: keypoint_scores(matches.true_pixels, matches.found_pixels, guesses, INDEX[joint]) for joint in POINTS
        },
        start_up_seconds=_mean([start_up_seconds(run.score.matches) for run in runs]),
        compute_ms=_mean([time for run in runs for time in run.milliseconds]),
    )


def body_sizes(played: Sequence[Played]) -> BodySizes:
    """A recording with no subject's name stands for its own people, who are told apart by their order in the labels."""
    true, found = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for one in played:
        for name, run in one.runs.items():
            matches = run.score.matches
            for person in np.unique(matches.person):
                subject = (one.recording.subject or one.recording.name) + (f" #{person + 1}" if person else "")
                true[subject].append(matches.truth[matches.person == person])
                found[name][subject].append(matches.found[matches.person == person])

    def lengths(by_subject: Mapping[str, list[np.ndarray]]) -> dict[str, Lengths]:
        return {subject: median_lengths(np.concatenate(people)) for subject, people in by_subject.items()}

    truth, estimated, errors = lengths(true), {name: lengths(own) for name, own in found.items()}, {}
    for name, own in estimated.items():
        gaps = defaultdict(list)
        for subject, sizes in own.items():
            for length in (length for length in sizes if length in truth[subject]):
                gaps[length].append(100 * abs(sizes[length] - truth[subject][length]))
        errors[name] = {length: float(np.mean(values)) for length, values in gaps.items()}
    return BodySizes(truth, estimated, errors)


def summarise(
    data: Sequence[str], experiments: Mapping[str, list[LabelledRecording]], played: Sequence[Played]
) -> Results:
    names = {title: [recording.name for recording in own] for title, own in experiments.items()}

    def everyone(chosen: Sequence[Played]) -> dict[str, Figures]:
        return {name: figures_of(chosen, name) for name in dict.fromkeys(name for one in chosen for name in one.runs)}

    return Results(
        version=VERSION,
        data=list(data),
        simulated=any(one.simulated for one in played),
        frames=sum(one.frames for one in played),
        experiments=names,
        by_experiment={
            title: everyone([one for one in played if one.recording.name in names[title]]) for title in names
        },
        by_recording={one.recording.name: everyone([one]) for one in played},
        body_sizes=body_sizes(played),
    )

"""Plays one recording to all methods side by side."""

from collections.abc import Sequence
from itertools import chain, takewhile
from typing import NamedTuple

import numpy as np

from ...protocol.errors import InputError
from ..datasets.labelled import LabelledRecording
from .figures import overlay
from .matching import FrameScore, joined, score_frame
from .methods import Method
from .metrics import paper_body_errors

_OVERLAY_AT = 1.2
"""Seconds into a recording, by when its action is under way."""


class Run(NamedTuple):
    """One method on one recording."""

    score: FrameScore
    paper_body_errors: np.ndarray
    milliseconds: list[float]
    overlay: bytes
    """JPEG."""


class Played(NamedTuple):
    recording: LabelledRecording
    frames: int
    simulated: bool
    runs: dict[str, Run]
    """Those who need a rig are left out where there is none."""


def play(recording: LabelledRecording, methods: Sequence[Method], seconds: float = np.inf) -> Played:
    moments = recording.play()
    first = next(moments, None)
    if first is None:
        raise InputError(f"{recording.name}: has no images")
    rigged, start = first.frames[0].camera_to_world is not None, first.frames[0].elapsed
    predictors = {one.name: one.start(recording) for one in methods if rigged or not one.needs_rig}
    scores, times, shown, count = {name: [] for name in predictors}, {name: [] for name in predictors}, None, 0
    for frames, people in takewhile(lambda one: one.frames[0].elapsed - start < seconds, chain([first], moments)):
        predicted = {name: predict(frames) for name, predict in predictors.items()}
        if people is None:
            continue
        count += 1
        for name, skeletons in predicted.items():
            scores[name].append(score_frame(frames[0], people, skeletons))
            times[name] += [] if skeletons.compute_ms is None else [skeletons.compute_ms]
        if shown is None or frames[0].elapsed - start <= _OVERLAY_AT:
            shown = frames[0], people, predicted
    if shown is None:
        raise InputError(f"{recording.name}: none of the frames that were played has a label; frames count from 0")
    runs = {}
    for name in predictors:
        score, picture = joined(scores[name]), overlay(shown[0], shown[1], shown[2][name])
        runs[name] = Run(score, paper_body_errors(score.matches), times[name], picture)
    return Played(recording, count, first.frames[0].simulated, runs)

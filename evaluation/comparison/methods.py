"""What is compared: our trackers, and skeleton files from any other."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ...drivers.frame import Frame
from ...protocol.errors import InputError
from ...simulation.renderer import to_camera
from ...trackers.registry import create_tracker
from ...trackers.tracker import Tracker, TrackerOptions
from ..datasets.labelled import LabelledRecording
from ..datasets.labels import Skeletons, nobody, placed, read_skeletons

RIG = "+rig"
"""Ends the name of a tracker that is to get all cameras, not the first alone."""
ABLATIONS = ("parts:no-slqe", "parts:no-ik", "parts:no-depth")
DEFAULT_TRACKERS = ("hybrid", f"hybrid{RIG}", "volumetric", "disjoint", "discriminative", "parts", *ABLATIONS)

Predictor = Callable[[list[Frame]], Skeletons]


class Method(NamedTuple):
    name: str
    start: Callable[[LabelledRecording], Predictor]
    needs_rig: bool = False


def tracker_method(name: str, options: TrackerOptions) -> Method:
    needs_rig = name.endswith(RIG) or name == "volumetric"
    make = partial(create_tracker, name.removesuffix(RIG), structs.replace(options, smoothing=False))
    make()  # A wrong name is reported now, and not after an hour of other trackers.
    return Method(name, lambda _: partial(_track, make(), needs_rig), needs_rig)


def _track(tracker: Tracker, all_cameras: bool, frames: list[Frame]) -> Skeletons:
    frames = frames if all_cameras else [replace(frames[0], camera_to_world=None)]
    start = perf_counter()
    tracking = tracker.update(frames)
    milliseconds = 1000 * (perf_counter() - start)
    if not (people := tracking.skeletons):
        return nobody()._replace(compute_ms=milliseconds)
    positions = to_camera(np.array([person.pose.positions for person in people]), tracking.camera_to_world[0])
    confidence = np.array([person.joint_confidence * person.confidence for person in people])
    return Skeletons(positions, confidence, np.array([person.tracked for person in people]), milliseconds)


def file_method(path: Path, recordings: Sequence[LabelledRecording]) -> Method:
    """A folder with NAME.jsonl for each recording or, where there is only one, the file itself."""
    if not path.is_dir() and len(recordings) > 1:
        raise InputError(f"--skeletons {path}: with {len(recordings)} recordings, name a folder with a file for each")
    files = {one.name: path / f"{one.name}.jsonl" if path.is_dir() else path for one in recordings}
    if missing := [file for file in files.values() if not file.is_file()]:
        raise InputError(f"--skeletons: {missing[0]} is missing ({len(missing)} of {len(files)} files are)")

    def start(recording: LabelledRecording) -> Predictor:
        stored = read_skeletons(files[recording.name])
        return lambda frames: placed(stored.get(frames[0].index, nobody()), frames[0])

    return Method(path.resolve().name, start)

"""Clip folders with ground truth: a user's `labels.jsonl`, or the file that the simulator writes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ...drivers.clip import ClipDriver
from ...drivers.frame import Frame
from ...drivers.losses import despite_losses
from ...drivers.rig_file import RigCamera, read_rig
from ...protocol.errors import InputError
from ...protocol.joints import JOINTS
from ...simulation.clips import TRUTH_FILE
from ...simulation.renderer import to_camera
from .labelled import LabelledMoment, LabelledRecording
from .labels import placed, read_skeletons

LABELS_FILE = "labels.jsonl"


def is_labelled(folder: Path) -> bool:
    return (folder / LABELS_FILE).is_file() or (folder / TRUTH_FILE).is_file()


def _moments(folder: Path) -> Iterator[list[Frame]]:
    """A folder is a clip itself, or holds a rig file and the clips that it names, which are paired by frame number."""
    rigs = [] if (folder / "camera.json").exists() else sorted(folder.glob("*.json"))
    cameras = read_rig(rigs[0]) if len(rigs) == 1 else [RigCamera(str(folder), None)]
    first, *others = (despite_losses(iter(ClipDriver(camera.source).read, None)) for camera in cameras)
    waiting = [next(frames, None) for frames in others]
    for frame in first:
        for view, frames in enumerate(others):
            while (behind := waiting[view]) is not None and behind.index < frame.index:
                waiting[view] = next(frames, None)
        yield [
            replace(one, view=view, camera_to_world=cameras[view].camera_to_world)
            for view, one in enumerate([frame, *waiting])
            if one is not None and one.index == frame.index
        ]


def _simulated_truth(path: Path) -> np.ndarray:
    try:
        with np.load(path) as stored:
            people = to_camera(stored["positions"], stored["camera_to_world"][0])
        return people.reshape(*people.shape[:2], len(JOINTS), 3)
    except (BadZipFile, EOFError, KeyError, ValueError, IndexError, TypeError):
        raise InputError(f"{path}: not the ground truth that the simulator writes") from None


def _play(folder: Path) -> Iterator[LabelledMoment]:
    if (folder / LABELS_FILE).is_file():
        labels = read_skeletons(folder / LABELS_FILE)
        for frames in _moments(folder):
            own = labels.get(frames[0].index)
            yield LabelledMoment(frames, None if own is None else placed(own, frames[0]).positions)
        return
    truth = dict(enumerate(_simulated_truth(folder / TRUTH_FILE)))
    for frames in _moments(folder):
        yield LabelledMoment([replace(frame, simulated=True) for frame in frames], truth.get(frames[0].index))


def recording_of(folder: Path) -> LabelledRecording:
    return LabelledRecording(folder.resolve().name, partial(_play, folder))

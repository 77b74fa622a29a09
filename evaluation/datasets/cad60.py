"""The labels of the Cornell Activity Dataset CAD-60 (Sung et al., 2011).

Its skeletons are OpenNI's, so they are a reference with errors of its own.
"""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path

import numpy as np

from ...drivers.datasets.cad60 import is_cad60_take, open_take
from ...drivers.datasets.text_file import parsing
from ...drivers.losses import despite_losses
from ...protocol.joints import INDEX, JOINTS
from ...trackers.body.skeleton import mirror_order
from .labelled import LabelledMoment, LabelledRecording, as_joints

LABELS_FILE = "activityLabel.txt"
ORDER = (
    *("head", "neck", "spine", "left_shoulder", "left_elbow", "right_shoulder", "right_elbow"),
    *("left_hip", "left_knee", "right_hip", "right_knee", "left_wrist", "right_wrist", "left_ankle", "right_ankle"),
)
_ROW = 171
_FIRST_COLUMNS = np.array([11 + 14 * joint for joint in range(11)] + [155 + 4 * joint for joint in range(4)])
"""Of each joint's x, y, z and confidence. The first 11 have ten values of orientation before them."""


def _rows(text: str) -> list[list[str]]:
    lines = takewhile(lambda line: not line.startswith("END"), map(str.strip, text.splitlines()))
    return [line.rstrip(",").split(",") for line in lines if line]


def read_truth(path: Path) -> dict[int, np.ndarray]:
    """Joints (23, 3) by frame index."""
    with parsing(path, f"rows of {_ROW} numbers with commas between them") as text:
        rows = np.array(_rows(text), float)
        if rows.shape[1] != _ROW:
            raise ValueError
        indices = [int(number) - 1 for number in rows[:, 0]]
    fields = rows[:, _FIRST_COLUMNS[:, None] + np.arange(4)]
    places = np.where(fields[..., 3:] > 0, fields[..., :3] * (0.001, -0.001, 0.001), np.nan)
    named = dict(zip(ORDER, places.swapaxes(0, 1), strict=True))
    # Its neck is the point between the shoulders, where our clavicles start.
    joints = as_joints(named | {"left_clavicle": named["neck"], "right_clavicle": named["neck"]})
    # OpenNI takes a person to face it, and may mirror. Someone who faces a camera has their left on its right.
    if np.nansum(np.sign(joints[:, INDEX["left_shoulder"], 0] - joints[:, INDEX["right_shoulder"], 0])) < 0:
        joints = joints[:, mirror_order(JOINTS)]
    return {index: person for index, person in zip(indices, joints, strict=True) if np.isfinite(person).any()}


def _play(folder: Path) -> Iterator[LabelledMoment]:
    truth = read_truth(folder.with_name(f"{folder.name}.txt"))
    for frame in despite_losses(iter(open_take(folder).read, None)):
        yield LabelledMoment([frame], truth[frame.index][None] if frame.index in truth else None)


def recordings(subject: Path) -> list[LabelledRecording]:
    """The takes of one `dataN` folder that have their images."""
    with parsing(subject / LABELS_FILE, "lines such as 0512172825,still,") as text:
        actions = {row[0].strip(): row[1].strip() for row in _rows(text)}
    return [
        LabelledRecording(folder.name, partial(_play, folder), subject.name, actions[folder.name])
        for folder in sorted(subject.iterdir())
        if folder.name in actions and is_cad60_take(folder)
    ]

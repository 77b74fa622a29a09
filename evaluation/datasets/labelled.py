"""A recording together with where its people really are."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from ...protocol.joints import INDEX, JOINTS


class LabelledMoment(NamedTuple):
    frames: list[Frame]
    """One for each camera, from the first."""
    people: np.ndarray | None
    """(N, 23, 3) in the first camera's frame, with NaN for a joint that has no label; None for an unlabelled frame."""


class LabelledRecording(NamedTuple):
    name: str
    play: Callable[[], Iterator[LabelledMoment]]
    subject: str | None = None
    action: str | None = None


def as_joints(named: Mapping[str, np.ndarray]) -> np.ndarray:
    """(..., 23, 3) from positions (..., 3) by name, with NaN for the rest."""
    joints = np.full((*next(iter(named.values())).shape[:-1], len(JOINTS), 3), np.nan)
    for name, positions in named.items():
        joints[..., INDEX[name], :] = positions
    return joints

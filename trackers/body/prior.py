"""What poses people take, and how fast they change: learned from captured and generated motion."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .skeleton import ANGLE_BONES, BONE, KEYPOINT, SIDES

PRIOR_FILE = Path(__file__).parent / "assets" / "prior.npz"

_LIMBS = [
    [f"{side}_{joint}" for joint in joints]
    for joints in (("shoulder", "elbow", "wrist"), ("hip", "knee", "ankle"))
    for side in SIDES
]
LIMB_KEYPOINTS = np.array([[KEYPOINT[name] for name in limb] for limb in _LIMBS])
"""(4, 3): left arm, right arm, left leg, right leg; each from the trunk outwards."""
LIMB_ROOTS, LIMB_ENDS = LIMB_KEYPOINTS[:, 0], LIMB_KEYPOINTS[:, 1:]
"""(4,) shoulders and hips; (4, 2) elbow and wrist, or knee and ankle."""
LIMB_ANGLES = np.array([np.isin(ANGLE_BONES, [BONE[name] for name in limb]) for limb in _LIMBS])
"""(4, angles) which joint angles belong to each."""
SHOULDERS, HIPS = 0, 1
"""The two `girdle_frames`."""


class PosePrior(NamedTuple):
    """A Gaussian mixture over the joint angles, their limits, and their usual change."""

    means: np.ndarray
    precisions: np.ndarray
    offsets: np.ndarray
    """Each component's negative log weight and normalisation, from 0 up."""
    lowest: np.ndarray
    highest: np.ndarray
    motion_precision: np.ndarray
    """(angles, angles) of the error of a constant-velocity guess, 1/30 s ahead."""


class LimbExamples(NamedTuple):
    """Typical poses of each limb, from which a fit can start."""

    directions: np.ndarray
    """(4, examples, 6) as `limb_directions` gives them."""
    angles: np.ndarray
    """(examples, angles)"""


@cache
def load_prior() -> tuple[PosePrior, LimbExamples]:
    with np.load(PRIOR_FILE) as file:
        return PosePrior(*map(file.get, PosePrior._fields)), LimbExamples(*map(file.get, LimbExamples._fields))  # pyright: ignore[reportArgumentType]


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True) + 1e-12)


def girdle_frames(keypoints: np.ndarray) -> np.ndarray:
    """(2, 3, 3): the shoulders' and the hips' left, up and forward, as rows."""
    left = _unit(keypoints[LIMB_ROOTS[::2]] - keypoints[LIMB_ROOTS[1::2]])
    up = keypoints[[KEYPOINT["neck"], KEYPOINT["spine"]]] - keypoints[[KEYPOINT["spine"], KEYPOINT["pelvis"]]]
    up = _unit(up - left * (up * left).sum(1, keepdims=True))
    return np.stack([left, up, np.cross(left, up)], axis=1)


def limb_directions(keypoints: np.ndarray) -> np.ndarray:
    """(4, 6): where each limb's two long bones point, in the frame of the shoulders or the hips."""
    bones = _unit(np.diff(keypoints[LIMB_KEYPOINTS], axis=1))
    return (bones @ girdle_frames(keypoints).repeat(2, axis=0).swapaxes(1, 2)).reshape(4, 6)

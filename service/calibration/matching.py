"""Finds the person whom two cameras both saw, and from their joints a first pose of one camera in the other."""

from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ...protocol.transforms import transform_points
from .camera_log import Trajectory

_INTERVAL = 0.05
"""Seconds between the moments that are compared."""
_LONGEST_GAP = 0.15
"""Seconds across which a trajectory is interpolated."""
_LEAST_JOINTS = 6
_HYPOTHESES, _SAMPLE_SIZE = 60, 400
"""How many single moments are tried as the answer, and on how many moments each is judged."""
_AGREE = 0.12
"""Metres within which two cameras' joints are the same."""


class PersonMatch(NamedTuple):
    """The moments at which two cameras agree on a person."""

    second_to_first: np.ndarray
    first: np.ndarray
    """(moments, 23, 3) in the first camera's frame; NaN where either camera lacks the joint or they disagree."""
    second: np.ndarray
    agreement: float
    """The share of the time in which both saw someone that these moments make up."""

    @property
    def seconds(self) -> float:
        return len(self.first) * _INTERVAL

    @property
    def movement(self) -> float:
        """Metres that the liveliest joint ranged over, stray frames aside."""
        joints = [joint for joint in self.first.swapaxes(0, 1) if np.isfinite(joint[:, 0]).sum() >= 10]
        ranges = [np.linalg.norm(np.ptp(np.nanpercentile(joint, (5, 95), axis=0), axis=0)) for joint in joints]
        return float(max(ranges, default=0))


def rigid_fit(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The (4, 4) pose that takes points (N, 3) of `second` nearest to those of `first`."""
    centres = first.mean(0), second.mean(0)
    pose = np.eye(4)
    pose[:3, :3] = Rotation.align_vectors(first - centres[0], second - centres[1])[0].as_matrix()
    pose[:3, 3] = centres[0] - pose[:3, :3] @ centres[1]
    return pose


def _resampled(trajectory: Trajectory, times: np.ndarray) -> np.ndarray:
    """Free-running cameras expose at different times."""
    after = np.searchsorted(trajectory.times, times).clip(1, len(trajectory.times) - 1)
    gaps = trajectory.times[after] - trajectory.times[after - 1]
    share = ((times - trajectory.times[after - 1]) / np.maximum(gaps, 1e-9))[:, None, None]
    joints = trajectory.joints[after - 1] * (1 - share) + trajectory.joints[after] * share
    joints[gaps > _LONGEST_GAP] = np.nan
    return joints


def _simultaneous(firsts: list[Trajectory], seconds: list[Trajectory]) -> list[tuple[int, np.ndarray, np.ndarray]]:
    """Every pairing of a person in one camera with a person in the other, with the number of its moment."""
    pairings = []
    for a, b in product(firsts, seconds):
        start, end = max(a.times[0], b.times[0]), min(a.times[-1], b.times[-1])
        moments = np.arange(np.ceil(start / _INTERVAL), end / _INTERVAL)
        first, second = _resampled(a, moments * _INTERVAL), _resampled(b, moments * _INTERVAL)
        enough = np.isfinite(first + second)[..., 0].sum(1) >= _LEAST_JOINTS
        pairings += zip(moments[enough], first[enough], second[enough], strict=True)
    return pairings


def _agreeing(first: np.ndarray, second: np.ndarray, pose: np.ndarray) -> np.ndarray:
    """(pairings, 23): joints that coincide, in the pairings where most do."""
    distances = np.linalg.norm(first - transform_points(second, pose), axis=-1)
    close = distances < _AGREE
    return close & (close.sum(1) >= 0.7 * np.isfinite(distances).sum(1))[:, None]


def find_match(firsts: list[Trajectory], seconds: list[Trajectory]) -> PersonMatch | None:
    """By consensus, so bystanders and stretches of wrong tracking are left out. None if nothing agrees."""
    pairings = _simultaneous(firsts, seconds)
    if not pairings:
        return None
    moments, first, second = map(np.array, zip(*pairings, strict=True))
    order = np.random.default_rng(0).permutation(len(moments))
    sample = first[order[:_SAMPLE_SIZE]], second[order[:_SAMPLE_SIZE]]

    def polished(index: int) -> np.ndarray:
        both = np.isfinite(first[index] + second[index])[:, 0]
        pose = rigid_fit(first[index, both], second[index, both])
        for _ in range(3):
            if (agreed := _agreeing(*sample, pose)).any():
                pose = rigid_fit(sample[0][agreed], sample[1][agreed])
        return pose

    def support(pose: np.ndarray) -> int:
        # Places count, not moments: two different people who both sit still would agree for ever.
        agreed = _agreeing(*sample, pose)
        return len(np.unique(np.column_stack([np.nonzero(agreed)[1], sample[0][agreed] // _AGREE]), axis=0))

    pose = max(map(polished, order[:_HYPOTHESES]), key=support)
    agreed = _agreeing(first, second, pose)
    kept = agreed.any(1)
    if not kept.any():
        return None
    first, second = (np.where(agreed[..., None], joints, np.nan)[kept] for joints in (first, second))
    return PersonMatch(pose, first, second, len(set(moments[kept])) / len(set(moments)))

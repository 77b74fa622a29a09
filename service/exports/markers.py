"""Points for marker formats: the joint centres, and virtual markers that show each segment's twist."""

import numpy as np

from ...protocol import quaternions
from ...protocol.joints import INDEX, JOINTS
from .job import Job
from .tracks import Person, Poses

# marker: the joint that it sits beside, the joint that turns it, and its offset in the rest pose in metres
_VIRTUAL = {
    "pelvis_front": ("pelvis", "pelvis", (0.0, 0.0, 0.10)),
    "chest_front": ("chest", "chest", (0.0, 0.0, 0.10)),
    "head_front": ("head", "head", (0.0, 0.0, 0.10)),
    "head_top": ("head", "head", (0.0, 0.10, 0.0)),
} | {
    f"{side}_{joint}_{aspect}": (f"{side}_{joint}", f"{side}_{segment}", (sign * x, y, z))
    for side, sign in (("left", 1), ("right", -1))
    for joint, aspect, segment, (x, y, z) in (
        ("elbow", "lateral", "shoulder", (0.0, 0.05, 0.0)),
        ("wrist", "radial", "wrist", (0.0, 0.0, 0.05)),
        ("knee", "lateral", "hip", (0.05, 0.0, 0.0)),
        ("ankle", "lateral", "knee", (0.05, 0.0, 0.0)),
        ("foot", "lateral", "ankle", (0.05, 0.0, 0.0)),
    )
}
_BESIDE = [INDEX[joint] for joint, _, _ in _VIRTUAL.values()]
_TURNED_BY = [INDEX[joint] for _, joint, _ in _VIRTUAL.values()]
_OFFSETS = np.array([offset for _, _, offset in _VIRTUAL.values()])
# The further joint that shows how a marker is turned: a thigh's twist, say, shows only in where the ankle lies.
_AIMED_AT = {
    f"{side}_{segment}": f"{side}_{joint}"
    for side in ("left", "right")
    for segment, joint in (("shoulder", "wrist"), ("wrist", "hand"), ("hip", "ankle"))
}
_SHOWN_BY = [INDEX[_AIMED_AT.get(segment, segment)] for _, segment, _ in _VIRTUAL.values()]

MARKERS: tuple[str, ...] = (*JOINTS, *_VIRTUAL)


def marker_positions(poses: Poses) -> np.ndarray:
    """(frames, markers, 3) in `world` coordinates."""
    virtual = poses.positions[:, _BESIDE] + quaternions.rotate(poses.rotations[:, _TURNED_BY], _OFFSETS)
    return np.concatenate([poses.positions, virtual], axis=1)


class MarkerSampler:
    """A job's markers. Their formats cannot flag a guess, so one counts as missing unless the job asks for it."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._present = self._left_out = 0

    def sample(self, person: Person, ticks: np.ndarray) -> np.ndarray:
        """(ticks, markers, 3) in `world` coordinates; NaN where missing."""
        poses, present = self._job.resampler.sample(person, ticks)
        points = marker_positions(poses)
        points[~present] = np.nan
        if not self._job.inferred:
            tracked = self._job.resampler.tracked(person, ticks)
            guessed = ~np.hstack([tracked, tracked[:, _BESIDE] & tracked[:, _TURNED_BY] & tracked[:, _SHOWN_BY]])
            points[guessed] = np.nan
            self._present += guessed[present].size
            self._left_out += int(guessed[present].sum())
        return points

    def remark(self) -> str | None:
        if not self._left_out:
            return None
        return f"{self._left_out:,} of {self._present:,} points are inferred, and left out (--inferred keeps them)"

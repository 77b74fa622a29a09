"""BVH: one person in centimetres, in `world` axes, with the T-pose as the rest pose."""

import warnings
from collections.abc import Iterator

import numpy as np
from scipy.spatial.transform import Rotation

from . import rigid
from .job import Job
from .tracks import chunks

MAX_RIGID_ERROR = 0.0099
"""Metres: 10 mm, less what the file's rounding may add."""
_END_SITES = {"head": (0.0, 0.11, 0.0), "left_hand": (0.08, 0.0, 0.0), "right_hand": (-0.08, 0.0, 0.0)}
_TOE_TIP = (0.0, 0.0, 0.05)


def write_bvh(job: Job) -> str:
    """Fixed bones where they keep every joint within 10 mm, and otherwise position channels on all joints."""
    rest = rigid.with_waist(job.people[0].rest_offsets())
    error = _write(job, rest, stretch=False)
    if job.rigid or error <= MAX_RIGID_ERROR:
        return f"fixed bones, joints within {1000 * error:.1f} mm"
    _write(job, rest, stretch=True)
    return "position channels on every joint, since fixed bones would be over 10 mm off (--rigid fixes them)"


def _write(job: Job, rest: np.ndarray, *, stretch: bool) -> float:
    """Gives the largest error in metres, and gives up as soon as that is more than the job allows."""
    ticks = job.resampler.ticks(job.people)
    channels = np.ones((len(rest), 6), bool)
    channels[1:, :3] = stretch
    row = " ".join(["%.3f"] * int(channels.sum())) + "\n"
    error, previous = 0.0, None
    with job.path.open("w", encoding="ascii") as file:
        file.write("\n".join(["HIERARCHY", *_hierarchy(rigid.ORDER[0], rest, stretch)]))
        file.write(f"\nMOTION\nFrames: {len(ticks)}\nFrame Time: {1 / job.resampler.fps:.10f}\n")
        for chunk in chunks(ticks):
            motion = rigid.follow(job.resampler.sample(job.people[0], chunk)[0], rest, stretch=stretch)
            error = max(error, motion.error)
            if error > MAX_RIGID_ERROR and not job.rigid:
                break
            angles = _smooth_euler(motion.turns, previous)
            previous = angles[-1:]
            table = np.concatenate([100 * motion.offsets, angles], axis=-1)[:, rigid.ORDER][:, channels]
            file.write(row * len(chunk) % tuple(table.ravel().tolist()))
    return error


def _hierarchy(joint: int, rest: np.ndarray, stretch: bool) -> Iterator[str]:
    def offset(metres: np.ndarray | tuple[float, ...]) -> str:
        return "OFFSET " + " ".join(f"{100 * value:.4f}" for value in metres)

    name, root = rigid.NAMES[joint], joint == rigid.ORDER[0]
    inside = [
        # Some readers add the root's offset to its position and some do not, so it has none.
        offset(np.zeros(3) if root else rest[joint]),
        f"CHANNELS {'6 Xposition Yposition Zposition' if root or stretch else '3'} Zrotation Xrotation Yrotation",
        *(line for child in rigid.CHILDREN[joint] for line in _hierarchy(child, rest, stretch)),
    ]
    if not rigid.CHILDREN[joint]:
        inside += ["End Site", "{", "\t" + offset(_END_SITES.get(name, _TOE_TIP)), "}"]
    yield from (f"{'ROOT' if root else 'JOINT'} {name}", "{", *(f"\t{line}" for line in inside), "}")


def _smooth_euler(turns: np.ndarray, previous: np.ndarray | None) -> np.ndarray:
    """ZXY degrees (frames, joints, 3) that go on from `previous` without jumps, for programs that play between frames.

    Each rotation has two sets of angles. A knee that bends past 90° must change from one to the other.
    """
    with warnings.catch_warnings(action="ignore"):  # At exactly 90°, SciPy warns that other angles would do as well.
        angles = Rotation.from_quat(turns.reshape(-1, 4)).as_euler("ZXY", degrees=True).reshape(len(turns), -1, 3)
    angles = np.concatenate([angles[:1] if previous is None else previous, angles])
    others = angles * (1, -1, 1) + 180

    def short_way(steps: np.ndarray) -> np.ndarray:
        return steps - 360 * np.rint(steps / 360)

    stay, change = (abs(short_way(choice[1:] - angles[:-1])).sum(-1, keepdims=True) for choice in (angles, others))
    angles[1:] = np.where(np.logical_xor.accumulate(change < stay), others[1:], angles[1:])
    return angles[0] + short_way(np.diff(angles, axis=0)).cumsum(axis=0)

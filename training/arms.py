"""Generated arms: the places where people hold their hands."""

import numpy as np

from ..simulation.posing import reach, t_poses, unit
from ..trackers.body.skeleton import BONE, SIDES, mirror_poses

Generator = np.random.Generator

ARM_BONES = np.array([[BONE[f"{side}_{name}"] for name in ("shoulder", "elbow", "wrist")] for side in SIDES])

# Where wrists go, from the shoulder (outwards, up, forward): share, centre and spread in metres.
_WRIST_PLACES = (
    (0.19, (0.06, -0.54, 0.03), (0.04, 0.03, 0.05)),  # hanging
    (0.06, (-0.04, -0.40, 0.22), (0.07, 0.04, 0.06)),  # in the lap, in a pocket
    (0.07, (-0.03, -0.24, 0.32), (0.09, 0.06, 0.07)),  # on a desk
    (0.09, (-0.11, -0.12, 0.30), (0.06, 0.13, 0.08)),  # clapping, holding
    (0.08, (-0.26, -0.12, 0.21), (0.07, 0.12, 0.05)),  # folded, crossed
    (0.07, (-0.06, 0.06, 0.20), (0.08, 0.08, 0.06)),  # at the face, on guard
    (0.05, (-0.08, 0.08, 0.30), (0.13, 0.1, 0.07)),  # held up to be seen
    (0.03, (0.03, -0.34, 0.0), (0.02, 0.04, 0.04)),  # on the hip
    (0.02, (-0.08, -0.40, -0.17), (0.05, 0.05, 0.03)),  # behind the back
    (0.07, (0.04, 0.40, 0.08), (0.14, 0.1, 0.12)),  # overhead
    (0.08, (0.22, 0.14, 0.14), (0.11, 0.13, 0.12)),  # waving, throwing
    (0.07, (-0.05, 0.0, 0.48), (0.2, 0.18, 0.07)),  # pointing, pushing
    (0.12, (0.2, -0.08, 0.16), (0.3, 0.35, 0.3)),  # anywhere
)


def _inside_body(points: np.ndarray) -> np.ndarray:
    """For points from the left shoulder: whether an arm there would sink into the trunk or the head."""
    trunk = (((points - (-0.173, -0.3, 0.02)) / (0.17, 0.45, 0.14)) ** 4).sum(-1) < 1
    return trunk | (np.linalg.norm(points - (-0.173, 0.22, 0.04), axis=-1) < 0.13)


def _draw_arms(count: int, rng: Generator) -> np.ndarray:
    """Poses in which only the left arm is set."""
    shares, centres, spreads = (np.array(column) for column in zip(*_WRIST_PLACES, strict=True))
    place = rng.choice(len(shares), 3 * count, p=shares)
    wrists = rng.normal(centres[place], spreads[place])
    longest = 0.496 - rng.exponential(0.008, (3 * count, 1))
    wrists = unit(wrists) * np.minimum(np.linalg.norm(wrists, axis=1, keepdims=True), longest)
    poses = t_poses(3 * count)
    elbows = reach(poses, "left", wrists, rng.normal(0, 0.3, (3 * count, 3)))
    poses[:, BONE["left_wrist"]] = rng.normal((0, 0, -0.05), (0.7, 0.18, 0.4), (3 * count, 3))
    sunk = _inside_body(np.stack([elbows, wrists, (elbows + wrists) / 2])).any(0)
    return poses[~sunk & (wrists[:, 2] > -0.28)][:count]


def replace_arms(poses: np.ndarray, chances: np.ndarray, rng: Generator) -> None:
    count = len(poses)
    left, right = _draw_arms(count, rng), _draw_arms(count, rng)
    alike = rng.random(count) < 0.4
    right[alike] = left[alike]
    replaced = rng.random(count) < chances
    for bones, arms in zip(ARM_BONES, (left, mirror_poses(right)), strict=True):
        poses[np.ix_(replaced, bones)] = arms[np.ix_(replaced, bones)]

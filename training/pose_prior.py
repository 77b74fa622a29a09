# pyright: reportMissingImports=false
"""Builds the pose prior: python -m posewire.training.pose_prior CMU_FOLDER"""

from pathlib import Path

import numpy as np
import typer
from sklearn.cluster import kmeans_plusplus
from sklearn.mixture import GaussianMixture

from ..simulation.figure import typical_body
from ..trackers.body.prior import LIMB_ANGLES, PRIOR_FILE, LimbExamples, PosePrior, limb_directions
from ..trackers.body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE, mirror_poses
from .cmu import read_folder
from .poses import make_bank

POSES, COMPONENTS, EXAMPLES = 40_000, 24, 256
_HINGE_LIMITS = {
    "left_elbow": (-2.7, 0),
    "right_elbow": (0, 2.7),
    "left_knee": (-0.04, 2.75),
    "right_knee": (-0.04, 2.75),
}


def _angles(poses: np.ndarray) -> np.ndarray:
    return poses[:, ANGLE_BONES, ANGLE_AXES]


def build_prior(poses: np.ndarray, motions: list[np.ndarray], seed: int) -> PosePrior:
    angles = _angles(poses).astype(float)
    mixture = GaussianMixture(COMPONENTS, reg_covar=0.03**2, max_iter=25, tol=0.05, random_state=seed).fit(angles)
    offsets = -np.log(mixture.weights_) - np.linalg.slogdet(mixture.precisions_)[1] / 2
    lowest, highest = np.percentile(angles, (0.03, 99.97), axis=0) + np.array([[-0.25], [0.25]])
    for bone, limits in _HINGE_LIMITS.items():
        lowest[BONE[bone] == ANGLE_BONES], highest[BONE[bone] == ANGLE_BONES] = limits
    changes = [np.diff(_angles(side), axis=0) for motion in motions for side in (motion, mirror_poses(motion))]
    errors = np.concatenate([change[1:] - 0.6 * change[:-1] for change in changes]).clip(-0.3, 0.3)
    motion_precision = np.linalg.inv(np.cov(errors.T) + 0.012**2 * np.eye(len(ANGLE_BONES)))
    return PosePrior(mixture.means_, mixture.precisions_, offsets - offsets.min(), lowest, highest, motion_precision)


def build_examples(poses: np.ndarray, seed: int) -> LimbExamples:
    figure = typical_body()
    directions = np.array([limb_directions(figure.posed(pose).keypoints) for pose in poses]).swapaxes(0, 1)
    chosen = [kmeans_plusplus(limb, EXAMPLES, random_state=seed)[1] for limb in directions]
    angles = np.tile(np.median(_angles(poses), axis=0), (EXAMPLES, 1))
    for indices, own in zip(chosen, LIMB_ANGLES, strict=True):
        angles[:, own] = _angles(poses)[indices][:, own]
    return LimbExamples(np.array([limb[indices] for limb, indices in zip(directions, chosen, strict=True)]), angles)


def main(motion: Path, seed: int = 0) -> None:
    motions = read_folder(motion)
    poses = make_bank(motions, POSES, np.random.default_rng(seed)).poses
    arrays = build_prior(poses, motions, seed)._asdict() | build_examples(poses[:8000], seed)._asdict()
    stored = {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}
    np.savez_compressed(PRIOR_FILE, allow_pickle=False, **stored)


if __name__ == "__main__":
    typer.run(main)

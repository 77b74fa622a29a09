"""Rigid transforms of points, and a skeleton's joints as seen from their parents.

A skeleton has positions (..., n, 3) and global xyzw rotations (..., n, 4). `parents` (n,) has the index of each
joint's parent, and -1 for the root.
"""

import numpy as np
from numpy.typing import ArrayLike

from . import quaternions


def transform_points(points: np.ndarray, transform: np.ndarray) -> np.ndarray:
    """R p + t, for points (..., 3) and a transform (4, 4)."""
    return points @ transform[:3, :3].T + transform[:3, 3]


def parent_relative_rotations(rotations: np.ndarray, parents: ArrayLike) -> np.ndarray:
    """q_parent⁻¹ q for each joint. The root's stays global."""
    parents = np.asarray(parents)
    relative = quaternions.multiply(quaternions.invert(rotations[..., parents, :]), rotations)
    return np.where(parents[:, None] < 0, rotations, relative)


def parent_relative_positions(positions: np.ndarray, rotations: np.ndarray, parents: ArrayLike) -> np.ndarray:
    """R_parent⁻¹ (p - p_parent) for each joint: where it lies in its parent's axes. The root's stays global."""
    parents = np.asarray(parents)
    bones = positions - positions[..., parents, :]
    relative = quaternions.rotate(quaternions.invert(rotations[..., parents, :]), bones)
    return np.where(parents[:, None] < 0, positions, relative)

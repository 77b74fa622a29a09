"""Arrays (..., 4) of xyzw quaternions. SciPy has these too, but is slow to import and to call on 23 at a time."""

import numpy as np

IDENTITY = np.array([0.0, 0.0, 0.0, 1.0])

# Row i of the product's matrix, as indices into and signs of the left factor.
_TAKE = np.array([[3, 2, 1, 0], [2, 3, 0, 1], [1, 0, 3, 2], [0, 1, 2, 3]])
_SIGN = np.array([[1, -1, 1, 1], [1, 1, -1, 1], [-1, 1, 1, 1], [-1, -1, -1, 1]], float)


def multiply(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The rotation `right` followed by `left`."""
    return np.einsum("...ij,...j->...i", left[..., _TAKE] * _SIGN, right)


def invert(quaternions: np.ndarray) -> np.ndarray:
    return quaternions * (-1.0, -1.0, -1.0, 1.0)


def rotate(quaternions: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    pure = np.concatenate([vectors, np.zeros_like(vectors[..., :1])], axis=-1)
    return multiply(multiply(quaternions, pure), invert(quaternions))[..., :3]


def to_matrix(quaternions: np.ndarray) -> np.ndarray:
    """Rotation matrices (..., 3, 3). The quaternions need not have unit length."""
    unit = quaternions / np.linalg.norm(quaternions, axis=-1, keepdims=True)
    return rotate(unit[..., None, :], np.eye(3)).swapaxes(-1, -2)


def from_matrix(matrix: np.ndarray) -> np.ndarray:
    """The quaternion (4,) of one rotation matrix (3, 3)."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrix.tolist()
    # 4 q qᵀ. Every row is a multiple of q, and the one with the largest diagonal entry is far from zero.
    outer = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    row = outer[outer.diagonal().argmax()]
    return row / np.linalg.norm(row)

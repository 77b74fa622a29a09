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
    """The quaternion (4,) of one rotation matrix (3, 3), with its largest component positive."""
    quaternion = np.array(xyzw_of(np.asarray(matrix, float)))
    return quaternion * np.sign(quaternion[abs(quaternion).argmax()])


def xyzw_of(m: np.ndarray) -> tuple[float, float, float, float]:
    """The same with either sign, in the matrix's own precision, and plain enough for the tracker to compile."""
    real, trace = m.dtype.type, m[0, 0] + m[1, 1] + m[2, 2]
    # A row of 4 q qᵀ. Each is a multiple of q, and one with a large diagonal entry is far from zero.
    if trace > 0:
        q = m[2, 1] - m[1, 2], m[0, 2] - m[2, 0], m[1, 0] - m[0, 1], real(1 + trace)
    elif m[0, 0] >= max(m[1, 1], m[2, 2]):
        q = real(1 + 2 * m[0, 0] - trace), m[0, 1] + m[1, 0], m[0, 2] + m[2, 0], m[2, 1] - m[1, 2]
    elif m[1, 1] >= m[2, 2]:
        q = m[0, 1] + m[1, 0], real(1 + 2 * m[1, 1] - trace), m[1, 2] + m[2, 1], m[0, 2] - m[2, 0]
    else:
        q = m[0, 2] + m[2, 0], m[1, 2] + m[2, 1], real(1 + 2 * m[2, 2] - trace), m[1, 0] - m[0, 1]
    length = np.sqrt(q[0] ** 2 + q[1] ** 2 + q[2] ** 2 + q[3] ** 2)
    return q[0] / length, q[1] / length, q[2] / length, q[3] / length

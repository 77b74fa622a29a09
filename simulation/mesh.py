"""Triangle meshes, and the simple solids that furniture is made of."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import ConvexHull


class Mesh(NamedTuple):
    vertices: np.ndarray
    """(V, 3) float32 metres."""
    faces: np.ndarray
    """(F, 3) int32, counter-clockwise from outside."""

    def placed(self, position: ArrayLike, heading: float = 0) -> "Mesh":
        """Turned by `heading` radians about y, then moved."""
        return Mesh(self.vertices @ turn_about_y(heading).T + np.asarray(position, np.float32), self.faces)


def turn_about_y(angle: float) -> np.ndarray:
    """The rotation that takes +z towards +x."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]], np.float32)


def join(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])], dtype=np.int32)
    faces = [mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)]
    return Mesh(np.concatenate([mesh.vertices for mesh in meshes]), np.concatenate(faces))


def face_normals(mesh: Mesh) -> np.ndarray:
    """(F, 3), each as long as twice its face's area."""
    a, b, c = mesh.vertices[mesh.faces.T]
    return np.cross(b - a, c - a)


def vertex_normals(mesh: Mesh) -> np.ndarray:
    spread = np.repeat(face_normals(mesh), 3, axis=0)
    sums = np.stack([np.bincount(mesh.faces.ravel(), column, len(mesh.vertices)) for column in spread.T], axis=1)
    return (sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)).astype(np.float32)


def tube_faces(rings: int, around: int) -> np.ndarray:
    """The faces of a tube whose vertices run ring by ring from the top, each ring from +x towards +z."""
    index = np.arange(rings * around, dtype=np.int32).reshape(rings, around)
    beside = np.roll(index, -1, axis=1)
    return np.stack([index[:-1], beside[:-1], index[1:], beside[:-1], beside[1:], index[1:]], -1).reshape(-1, 3)


def _hull(points: np.ndarray) -> Mesh:
    mesh = Mesh(points.astype(np.float32), ConvexHull(points).simplices.astype(np.int32))
    inward = np.einsum("ij,ij->i", face_normals(mesh), points[mesh.faces[:, 0]]) < 0
    mesh.faces[inward] = mesh.faces[inward, ::-1]
    return mesh


@cache
def _cube() -> Mesh:
    return _hull(np.array(list(product((-1, 1), repeat=3))))


@cache
def _ball(count: int = 60) -> Mesh:
    y = 1 - (2 * np.arange(count) + 1) / count
    around, radius = np.arange(count) * np.pi * (3 - 5**0.5), np.sqrt(1 - y * y)
    return _hull(np.stack([radius * np.cos(around), y, radius * np.sin(around)], axis=1))


def box(centre: ArrayLike, size: ArrayLike) -> Mesh:
    return Mesh((_cube().vertices * np.asarray(size) / 2 + np.asarray(centre)).astype(np.float32), _cube().faces)


def cushion(centre: ArrayLike, size: ArrayLike, roundness: float = 1.0) -> Mesh:
    """An ellipsoid at roundness 1, and ever more of a box towards 0."""
    ball = _ball()
    swollen = np.sign(ball.vertices) * np.abs(ball.vertices) ** roundness
    return Mesh((swollen * np.asarray(size) / 2 + np.asarray(centre)).astype(np.float32), ball.faces)

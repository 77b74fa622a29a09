"""Clothes that hang away from the body: wide sleeves and trousers, loose shirts, open coats, hoods and long hair."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from ..trackers.body.kinematics import Skin
from ..trackers.body.skeleton import BONE, KEYPOINT, SIDES
from .figure import Figure, Posed
from .mesh import Mesh, cushion, tube_faces, vertex_normals
from .posing import unit
from .tailor import accessorise, attach, clothe, on_bone, vary_limbs, waves

_RINGS, _AROUND = 7, 18
_CLOSE_FIT, _LONGEST_SWING = 0.012, 0.08
"""Metres from the skin up to which cloth does not swing, and the most that it swings."""


class Outfit(NamedTuple):
    """A dressed figure that knows where its skin is."""

    figure: Figure
    skin: np.ndarray
    """(V, 3) for each vertex, the point of the unclothed body under it, in the bind pose."""
    slack: np.ndarray
    """(V,) metres by which each vertex can swing."""

    def posed(
        self, pose: np.ndarray, position: ArrayLike, heading: float, lift: float, rng: np.random.Generator
    ) -> tuple[Posed, np.ndarray]:
        """With its lowest point at `lift` and its cloth sagging; and each vertex's standoff from the skin in metres."""
        person = self.figure.posed(pose, position, heading)
        outward = person.mesh.vertices - self.figure._replace(vertices=self.skin).posed(pose, position, heading).mesh[0]
        person = person.grounded(lift)
        pull = (rng.normal((0, -1, 0), 0.55) + 0.3 * waves(self.figure.vertices, 0.5, rng)[:, None]).astype(np.float32)
        swing = self.slack[:, None] * unit(pull)
        vertices = person.mesh.vertices + swing
        vertices[:, 1] = vertices[:, 1].clip(lift)
        standoff = ((outward + swing) * unit(outward)).sum(1).clip(0)
        return person._replace(mesh=Mesh(vertices, person.mesh.faces)), standoff


def widen_limbs(
    figure: Figure, joints: tuple[str, str, str], radii: ArrayLike, hem: float, rng: np.random.Generator
) -> Figure:
    """Tubes round both arms or legs, with `radii` in metres at the three joints, as far as `hem` (from 0 to 2)."""
    points = figure.vertices.copy()
    folds = 1 + 0.09 * waves(points, 0.22, rng)
    for side in SIDES:
        chain = figure.keypoints[[KEYPOINT[f"{side}_{joint}"] for joint in joints]]
        bones = np.diff(chain, axis=0)
        offsets = figure.vertices[:, None] - chain[:2]
        along = ((offsets * bones).sum(2) / (bones * bones).sum(1)).clip(0, 1)
        radial = offsets - along[..., None] * bones
        nearest = np.arange(len(points)), np.linalg.norm(radial, axis=2).argmin(1)
        place, radial = nearest[1] + along[nearest], radial[nearest]
        ease = (np.interp(place, (0, 1, 2), np.asarray(radii)) * folds - np.linalg.norm(radial, axis=1)).clip(0)
        covered = figure.share(*(f"{side}_{joint}" for joint in joints[:2])) * (place / 0.3).clip(0, 1) * (place < hem)
        points += unit(radial) * (ease * covered)[:, None]
    return figure._replace(vertices=points)


def hang_top(figure: Figure, body: Figure, rng: np.random.Generator) -> Figure:
    """A shirt, hoodie or coat that falls from the widest part of the chest, and may be open at the front."""
    size = body.height / 1.7
    on_trunk = np.flatnonzero(body.share("pelvis", "waist", "spine", "chest", "clavicle", "hip") > 0.8)
    trunk = body.vertices[on_trunk]
    hem = size * rng.uniform(*((-0.14, 0.1), (-0.55, -0.14))[int(rng.random() < 0.3)])
    levels = np.linspace(body.keypoints[KEYPOINT["left_shoulder"], 1] - 0.02 * size, hem, _RINGS)
    angles = np.arange(_AROUND) * 2 * np.pi / _AROUND
    ways = np.stack([np.cos(angles), 0 * angles, np.sin(angles)], axis=1)
    axis = np.array([0, 0, trunk[trunk[:, 1] > 0, 2].mean()])
    # Each ring is the convex outline of the trunk at its level: cloth bridges hollows.
    reaches = (trunk - axis) @ ways.T
    widths = np.array([reaches[np.argsort(abs(trunk[:, 1] - level))[:36]].max(0) for level in levels])
    widths += rng.uniform(0.4, 1) * (np.maximum.accumulate(widths) - widths)
    drop = np.linspace(0, 1, _RINGS)[:, None]
    widths += size * (rng.uniform(0.005, 0.04) * (drop > 0) + rng.uniform(-0.005, 0.05) * drop)
    widths[0] *= 0.9
    turning = (np.roll(widths, -1, axis=1) - np.roll(widths, 1, axis=1)) / (2 * np.sin(angles[1]))
    rings = widths[..., None] * ways + turning[..., None] * np.cross(ways, (0, 1, 0))
    rings += (size * drop * rng.normal(0, rng.uniform(0.003, 0.014), _AROUND))[..., None] * ways
    points = (rings + axis + levels[:, None, None] * (0, 1, 0)).reshape(-1, 3).astype(np.float32)
    faces = tube_faces(_RINGS, _AROUND)
    if rng.random() < 0.3:
        middles = points[faces].mean(1)
        faces = faces[(middles[:, 2] < axis[2]) | (abs(middles[:, 0]) > size * rng.uniform(0.04, 0.13))]
    under = on_trunk[KDTree(trunk).query(points)[1]]
    skin = Skin(*(part[under] for part in body.template.skin))
    return attach(figure, Mesh(points, np.concatenate([faces, faces[:, ::-1]])), skin)


def add_hair_and_hoods(figure: Figure, rng: np.random.Generator) -> Figure:
    size = figure.height / 1.7
    for chance, bone, keypoint, offsets, extent in (
        (0.05, "skull", "head", [(0, 0, -0.025)], (0.25, 0.3, 0.27)),  # a hood that is up, or a great head of hair
        (0.12, "chest", "neck", [(0, -0.05, -0.11)], (0.27, 0.22, 0.14)),  # a hood that is down
        (0.07, "skull", "head", [(0, -0.05, -0.14)], (0.08, 0.26, 0.09)),  # a ponytail
        (0.04, "skull", "head", [(0, 0.11, -0.07)], (0.1, 0.1, 0.1)),  # a bun
        (0.08, "neck", "head", [(0.085, -0.13, 0.0), (-0.085, -0.13, 0.0)], (0.08, 0.38, 0.16)),  # over the shoulders
        (0.05, "skull", "head", [(0, 0.05, 0.12)], (0.17, 0.025, 0.16)),  # the peak of a cap
        (0.04, "pelvis", "pelvis", [(rng.choice((-0.24, 0.24)), 0.03, 0)], (0.12, 0.28, 0.32)),  # a shoulder bag
    ):
        for offset in offsets * (rng.random() < chance):
            centre = figure.keypoints[KEYPOINT[keypoint]] + size * np.array(offset)
            figure = attach(figure, cushion(centre, size * rng.uniform(0.85, 1.15, 3) * extent, 0.85), on_bone(bone))
    return figure


def shape_hands(figure: Figure, rng: np.random.Generator) -> Figure:
    """Each hand as it is, or roughly a fist, or spread: as much of fingers as a whole person's picture shows."""
    points = figure.vertices.copy()
    for side in SIDES:
        wrist, palm = (figure.keypoints[KEYPOINT[f"{side}_{joint}"]] for joint in ("wrist", "hand"))
        bone = BONE[f"{side}_wrist"]
        on_hand = np.flatnonzero(figure.template.skin.bones[:, 0] == bone)
        axes = figure.template.bind_to_rest[bone] * (1 if side == "left" else np.array([[-1], [1], [1]]))
        along, up, across = axes @ (points[on_hand] - wrist).T
        fingers = (along - np.linalg.norm(palm - wrist)).clip(0)
        if (kind := rng.random()) < 0.35:
            along, up, across = along - 0.8 * fingers, up - 0.35 * fingers, 0.85 * across
        elif kind < 0.6:
            up, across = 0.6 * up, across * (1 + 7 * fingers)
        points[on_hand] = wrist + np.stack([along, up, across], axis=1) @ axes
    return figure._replace(vertices=points)


def outfit(body: Figure, rng: np.random.Generator) -> Outfit:
    """An individual made from an unclothed body. About half wear something that hangs loose."""
    body = shape_hands(vary_limbs(body, rng), rng)
    figure, size = clothe(body, rng), body.height / 1.7
    loose_top = rng.random() < 0.45
    if rng.random() < (0.8 if loose_top else 0.1):
        radii = size * rng.uniform(0.055, 0.095) * rng.uniform((1, 0.85, 0.55), (1.1, 1.1, 1))
        figure = widen_limbs(figure, ("shoulder", "elbow", "wrist"), radii, rng.choice((0.7, 1.1, 1.95, 1.95)), rng)
    if rng.random() < 0.4:
        radii = size * rng.uniform(0.085, 0.125) * rng.uniform((1, 0.75, 0.5), (1.1, 1, 1))
        figure = widen_limbs(figure, ("hip", "knee", "ankle"), radii, rng.choice((0.95, 1.9, 2.1, 2.1)), rng)
    if loose_top:
        figure = hang_top(figure, body, rng)
    cloth = len(figure.vertices)
    figure = add_hair_and_hoods(accessorise(figure, rng), rng)

    added = figure.vertices[len(body.vertices) :]
    covered = np.flatnonzero(body.share("shoulder", "elbow", "wrist") < 0.5)
    under = covered[KDTree(body.vertices[covered]).query(added)[1]]
    normals = vertex_normals(body.mesh)[under]
    depth = ((added - body.vertices[under]) * normals).sum(1, keepdims=True).clip(0)
    skin = np.concatenate([body.vertices, added - depth * normals])
    slack = (np.linalg.norm(figure.vertices - skin, axis=1) - _CLOSE_FIT).clip(0, _LONGEST_SWING)
    slack *= rng.uniform(0.2, 1) * (1 - figure.share("skull", "ankle")) * np.where(np.arange(len(skin)) < cloth, 1, 0.3)
    return Outfit(figure, skin, slack)

"""Makes an unclothed body individual: its own limb lengths, clothes, hair, and what it wears or carries."""

import numpy as np

from ..trackers.body.kinematics import Skin
from ..trackers.body.skeleton import BONE, BONE_PARENTS, BONES, KEYPOINT, KEYPOINT_BONES, mirror_order
from .figure import Figure
from .mesh import Mesh, cushion, join, tube_faces, vertex_normals


def waves(points: np.ndarray, wavelength: float, rng: np.random.Generator) -> np.ndarray:
    """A smooth random field of unit variance over points (N, 3)."""
    frequencies = rng.normal(0, 2 * np.pi / wavelength / 3**0.5, (3, 8)).astype(np.float32)
    return np.cos(points @ frequencies + rng.uniform(0, 2 * np.pi, 8).astype(np.float32)).sum(1) / 2


def vary_limbs(figure: Figure, rng: np.random.Generator, spread: float = 0.04) -> Figure:
    """Each bone longer or shorter by a share of about `spread`, alike on both sides."""
    gains = rng.normal(0, spread, len(BONES))[np.minimum(np.arange(len(BONES)), mirror_order(BONES))]
    offsets = figure.heads - figure.heads[np.maximum(BONE_PARENTS, 0)]
    shifts, strains = np.zeros_like(offsets), np.zeros((len(BONES), 3, 3), np.float32)
    for bone, parent in list(enumerate(BONE_PARENTS))[1:]:
        shifts[bone] = shifts[parent] + gains[bone] * offsets[bone]
        if np.count_nonzero(parent == BONE_PARENTS) == 1:
            strains[parent] = gains[bone] * np.outer(offsets[bone], offsets[bone]) / (offsets[bone] @ offsets[bone])
    maps = np.concatenate([strains, (shifts - np.einsum("bij,bj->bi", strains, figure.heads))[..., None]], axis=2)
    skin = figure.template.skin
    blended = np.einsum("vk,vkij->vij", skin.weights, maps[skin.bones])
    vertices = figure.vertices + np.einsum("vij,vj->vi", blended[..., :3], figure.vertices) + blended[..., 3]
    return Figure(figure.template, vertices, figure.heads + shifts, figure.keypoints + shifts[KEYPOINT_BONES])


def clothe(figure: Figure, rng: np.random.Generator) -> Figure:
    """The surface pushed out by a top, trousers, shoes and hair: anything from tights to a winter jacket."""
    points, size = figure.vertices, figure.height / 1.7
    sleeves = ("shoulder", "elbow")[: rng.choice(3, p=(0.1, 0.35, 0.55))]
    legs = ("hip", "knee")[: rng.choice((1, 2), p=(0.15, 0.85))]
    thickness = np.zeros(len(points), np.float32)
    looseness = rng.beta(1.5, 2.5)
    for bones in (("waist", "spine", "chest", "clavicle", *sleeves), ("pelvis", *legs)):
        ease = 0.002 + 0.045 * looseness * rng.uniform(0.55, 1.3)
        drape = 0.36 * waves(points, 0.55 * size, rng) + 0.18 * waves(points, 0.2 * size, rng)
        thickness += figure.share(*bones) * ease * np.maximum(1 + drape, 0.1)
    _, up, forward = ((points - figure.keypoints[KEYPOINT["head"]]) / size).T
    hair = figure.share("skull") * np.clip((up - 0.8 * forward + 0.03) / 0.04, 0, 1)
    thickness += hair * (0.002 + rng.gamma(2.5, 0.005)) + figure.share("ankle") * rng.uniform(0, 0.015)
    return figure._replace(vertices=points + vertex_normals(figure.mesh) * (size * thickness[:, None]))


def on_bone(bone: str) -> Skin:
    return Skin(np.full(3, BONE[bone]), np.array([1, 0, 0]))


def attach(figure: Figure, mesh: Mesh, skin: Skin) -> Figure:
    """With a mesh added, whose `skin` holds for each of its vertices or for all alike."""
    shape, own = (len(mesh.vertices), 3), figure.template.skin
    skin = Skin(
        np.concatenate([own.bones, np.broadcast_to(skin.bones, shape)], dtype=np.int32),
        np.concatenate([own.weights, np.broadcast_to(skin.weights, shape)], dtype=np.float32),
    )
    whole = join([figure.mesh, mesh])
    return figure._replace(template=figure.template._replace(faces=whole.faces, skin=skin), vertices=whole.vertices)


def _skirt(figure: Figure, rng: np.random.Generator) -> Figure:
    """A tube that hangs from the waist and follows the thighs: a skirt, a dress or the tail of a coat."""
    rings, around = 5, 14
    hips = figure.vertices[(abs(figure.vertices[:, 1]) < 0.04) & (figure.share("pelvis", "hip") > 0.5)]
    low, high = hips.min(0), hips.max(0)
    drop, angle = np.meshgrid(np.linspace(0, 1, rings), np.arange(around) * 2 * np.pi / around, indexing="ij")
    flare = 0.92 + np.sqrt(drop) * rng.uniform(0.25, 0.7) + drop * rng.normal(0, 0.06, around)
    length = figure.height * rng.uniform(0.15, 0.45)
    ring = np.stack([np.cos(angle) * flare, 0 * drop, np.sin(angle) * flare], axis=-1) * (high - low) / 2
    points = (ring + (low + high) / 2 + (0.08 - drop * length)[..., None] * (0, 1, 0)).reshape(-1, 3)
    follows, left = np.clip(drop * length / 0.2, 0, 0.9), np.clip(0.5 + 0.7 * np.cos(angle), 0, 1)
    weights = np.stack([1 - follows, follows * left, follows * (1 - left)], axis=-1).reshape(-1, 3)
    bones = np.array([BONE[name] for name in ("pelvis", "left_hip", "right_hip")])
    return attach(figure, Mesh(points.astype(np.float32), tube_faces(rings, around)), Skin(bones, weights))


def accessorise(figure: Figure, rng: np.random.Generator) -> Figure:
    """Now and then a skirt or coat, long hair, a hat, a hood, a backpack or a hanging shirt."""
    size = figure.height / 1.7
    if rng.random() < 0.15:
        figure = _skirt(figure, rng)
    for chance, bone, keypoint, offset, extent in (
        (0.2, "neck", "head", (0, -0.08, -0.05), (0.22, 0.36, 0.17)),
        (0.07, "skull", "head", (0, 0.08, 0.02), (0.24, 0.12, 0.28)),
        (0.08, "chest", "neck", (0, -0.02, -0.06), (0.26, 0.14, 0.2)),
        (0.06, "chest", "chest", (0, -0.05, -0.17), (0.32, 0.44, 0.22)),
        (0.25, "waist", "spine", (0, -0.06, 0.015), (0.35, 0.46, 0.25)),
    ):
        if rng.random() < chance:
            centre = figure.keypoints[KEYPOINT[keypoint]] + size * np.array(offset)
            mesh = cushion(centre, size * rng.uniform(0.85, 1.15, 3) * extent, 0.7)
            figure = attach(figure, mesh, on_bone(bone))
    return figure

"""Hands with fingers that bend, made of capsules, in place of a figure's rigid ones.

A hand is built as a typical adult's left one in the T-pose: from the wrist, x runs along the fingers, y out of the
back and z to the thumb's side.
"""

from typing import NamedTuple

import numpy as np

from ..protocol.messages import HandState
from ..trackers.body.kinematics import Skin
from ..trackers.body.skeleton import BONE, KEYPOINT, SIDES
from .figure import Figure
from .mesh import Mesh, cushion, join
from .posing import unit

# Rows are the thumb and the fingers from index to little; lengths are in metres.
_ROOTS = np.array([(18, -8, 17), (88, 0, 27), (90, 2, 6), (85, 0, -13), (77, -3, -30)]) / 1000
_LENGTHS = np.array([(45, 33, 23), (43, 24, 17), (47, 28, 18), (44, 27, 18), (35, 19, 16)]) / 1000
_RADII = (
    np.array([(19, 13.5, 11, 9), (13, 10, 8.7, 7.7), (13, 10, 9, 8), (12.5, 9.5, 8.5, 7.5), (12, 8.7, 7.7, 7)]) / 1000
)
_FIST = np.radians((85, 100, 65))
_FAN_SHUT, _FAN_SPREAD = np.radians((-3, 0, 2, 5)), np.radians((17, 1, -14, -33))
# The directions of the thumb's three bones.
_THUMB_SHUT = np.array([(0.8, -0.25, 0.5), (0.95, -0.1, 0.2), (1, 0, 0.05)])
_THUMB_SPREAD = np.array([(0.55, -0.2, 0.8), (0.5, -0.1, 0.85), (0.3, 0, 0.95)])
_THUMB_FIST = np.array([(0.72, -0.55, 0.4), (0.75, -0.65, -0.1), (0.3, -0.2, -0.93)])
# The palm's capsules, as (x, y, z, radius) at each end: four bones, the heel, the thumb's web, and the wrist.
_PALM = (
    np.array(
        [
            [(8, 0, 12, 17), (88, 0, 27, 13)],
            [(8, 1, 4, 18), (90, 2, 6, 14)],
            [(8, 0, -4, 18), (85, 0, -13, 13.5)],
            [(8, -1, -12, 17), (77, -3, -30, 12)],
            [(22, -8, -17, 17), (60, -7, -27, 14)],
            [(25, -10, 10, 18), (62, -5, 30, 13)],
            [(-22, 0, 9, 20), (5, 0, 10, 19)],
            [(-22, 0, -9, 20), (5, 0, -10, 19)],
        ]
    )
    / 1000
)
_BALL = cushion((0, 0, 0), (2, 2, 2))
_TOPOLOGY = join([_BALL] * (len(_PALM) + _LENGTHS.size))
_TYPICAL_PALM = 0.082
"""Metres from a typical adult's wrist joint to their hand joint."""


class HandShape(NamedTuple):
    curls: np.ndarray
    """(5, 3) each joint of the thumb and the four fingers, from 0 (straight) to 1 (as in a fist)."""
    spreads: np.ndarray
    """(5,) from 0 (side by side) to 1 (splayed)."""
    build: np.ndarray
    """(3,) factors on the hand's size, on its breadth, and on the thickness of its flesh."""

    def towards(self, other: "HandShape", share: float) -> "HandShape":
        """The same hand, `share` of the way to the pose of `other`."""
        return self._replace(
            curls=self.curls + share * (other.curls - self.curls),
            spreads=self.spreads + share * (other.spreads - self.spreads),
        )


def curled(curl: float, spread: float = 0.6) -> HandShape:
    """A typical hand, from flat at 0 to a fist at 1."""
    return HandShape(np.full((5, 3), curl, float), np.full(5, spread, float), np.ones(3))


def random_shape(state: HandState, rng: np.random.Generator) -> HandShape:
    """Open is flat to relaxed. Unknown is half closed, or with one or two fingers out."""
    if state == "open":
        curl = np.full(5, 0.4 * rng.beta(1.3, 2.2) - 0.07)
        curl[0] = rng.uniform(0, 0.45)
    elif state == "closed":
        curl = np.full(5, rng.uniform(0.78, 1.05))
        curl[0] = rng.uniform(0.55, 1.1) if rng.random() < 0.9 else rng.uniform(0, 0.5)
    elif rng.random() < 0.5:
        curl = np.full(5, rng.uniform(0.43, 0.55))
    else:
        curl = np.full(5, rng.uniform(0.8, 1))
        curl[1 : rng.integers(2, 4)] = rng.uniform(0, 0.15)
    curls = curl[:, None] + rng.normal(0, 0.035, (5, 1)) + rng.normal(0, 0.06, 3)
    if state == "closed":
        curls[1:, 0] -= rng.uniform(0, 0.2)  # many fists are loose at the knuckles
    spreads = rng.uniform(-0.1, 1.1) + rng.normal(0, 0.12, 5)
    return HandShape(curls, spreads.clip(0), rng.lognormal((0, 0.04, 0.08), (0.055, 0.07, 0.11)))


def _hand_vertices(shape: HandShape) -> np.ndarray:
    size, breadth, flesh = shape.build
    bends = np.cumsum(shape.curls[1:] * _FIST, axis=1)
    fan = (_FAN_SHUT + shape.spreads[1:] * (1 - shape.curls[1:, 0]) * (_FAN_SPREAD - _FAN_SHUT))[:, None]
    fingers = np.stack([np.cos(bends) * np.cos(fan), -np.sin(bends), np.cos(bends) * np.sin(fan)], axis=-1)
    thumb = _THUMB_SHUT + shape.spreads[0] * (_THUMB_SPREAD - _THUMB_SHUT)
    thumb = unit(thumb + shape.curls[0, :, None] * (_THUMB_FIST - thumb))
    bones = np.concatenate([thumb[None], fingers]) * _LENGTHS[..., None]
    joints = np.concatenate([np.concatenate([_ROOTS[:, None], bones], axis=1).cumsum(1), _RADII[..., None]], axis=2)
    capsules = np.concatenate([_PALM, np.stack([joints[:, :-1], joints[:, 1:]], axis=2).reshape(-1, 2, 4)])
    capsules *= size * np.array([1, 1, breadth, flesh])
    # A capsule is a ball whose two halves are pulled apart.
    half = (capsules[:, 1, :3] - capsules[:, 0, :3]) @ _BALL.vertices.T > 0
    ends = np.where(half[..., None], capsules[:, 1:], capsules[:, :1])
    return (ends[..., :3] + ends[..., 3:] * _BALL.vertices).reshape(-1, 3)


def hand_size(figure: Figure) -> float:
    """As a share of a typical adult's."""
    wrist, hand = figure.keypoints[[KEYPOINT["left_wrist"], KEYPOINT["left_hand"]]]
    return float(np.linalg.norm(hand - wrist)) / _TYPICAL_PALM


def add_fingers(figure: Figure) -> Figure:
    """With relaxed hands that `pose_fingers` can move. They must stay its last vertices, so dress it first."""
    vertices, (bones, weights) = figure.vertices.copy(), figure.template.skin
    meshes = []
    for side in SIDES:
        wrist, bone = figure.keypoints[KEYPOINT[f"{side}_wrist"]], BONE[f"{side}_wrist"]
        vertices[figure.share(f"{side}_wrist") > 0.5] = wrist
        # The forearm no longer follows the wrist, whose twist would wring it thin.
        bones = np.where(bones == bone, BONE[f"{side}_elbow"], bones)
        meshes.append(_TOPOLOGY if side == "left" else _TOPOLOGY._replace(faces=_TOPOLOGY.faces[:, ::-1]))
    carriers = np.repeat([[BONE[f"{side}_wrist"]] * 3 for side in SIDES], len(_TOPOLOGY.vertices), axis=0)
    skin = Skin(
        np.concatenate([bones, carriers], dtype=np.int32),
        np.concatenate([weights, np.broadcast_to((1, 0, 0), carriers.shape)], dtype=np.float32),
    )
    whole = join([Mesh(vertices, figure.template.faces), *meshes])
    figure = figure._replace(template=figure.template._replace(faces=whole.faces, skin=skin), vertices=whole.vertices)
    return pose_fingers(figure, curled(0.2), curled(0.2))


def pose_fingers(figure: Figure, left: HandShape, right: HandShape) -> Figure:
    """For a figure from `add_fingers`."""
    size, hands = hand_size(figure), []
    for side, shape, mirror in zip(SIDES, (left, right), (1, -1), strict=True):
        to_bind = size * figure.template.bind_to_rest[BONE[f"{side}_wrist"]] * np.array([[mirror], [1], [1]])
        hands.append(_hand_vertices(shape) @ to_bind + figure.keypoints[KEYPOINT[f"{side}_wrist"]])
    body = figure.vertices[: -2 * len(_TOPOLOGY.vertices)]
    return figure._replace(vertices=np.concatenate([body, *hands], dtype=np.float32))


def split_hands(mesh: Mesh) -> tuple[Mesh, Mesh, Mesh]:
    """The left hand, the right hand and the rest of a figure from `add_fingers`, posed or not."""
    vertices, faces = len(_TOPOLOGY.vertices), len(_TOPOLOGY.faces)
    first = len(mesh.vertices) - 2 * vertices
    return (
        Mesh(mesh.vertices[first:-vertices], mesh.faces[-2 * faces : -faces] - first),
        Mesh(mesh.vertices[-vertices:], mesh.faces[-faces:] - (first + vertices)),
        Mesh(mesh.vertices[:first], mesh.faces[: -2 * faces]),
    )

"""Small depth images around one hand of a whole person, and crops of them that are aimed as roughly as a fit's."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from ..drivers.frame import Camera
from ..protocol.messages import HandState
from ..simulation.figure import Posed, random_body
from ..simulation.furniture import oddment
from ..simulation.hands import add_fingers, hand_size, pose_fingers, random_shape, split_hands
from ..simulation.mesh import Mesh, cushion, join
from ..simulation.posing import unit
from ..simulation.renderer import blank, draw, look_at, to_camera
from ..simulation.sensor import SENSORS, measure, noise, random_sensor
from ..simulation.tailor import accessorise, clothe, vary_limbs
from ..trackers.body.skeleton import BONE, KEYPOINT, SIDES
from ..trackers.detect.crop import ADULT_HEIGHT, cut
from ..trackers.detect.hand import SIZE, STATES, aim_at_hand

Generator = np.random.Generator

_KINDS: tuple[tuple[HandState, bool], ...] = (("open", False), ("closed", False), ("unknown", False), ("unknown", True))
_SHARES = (0.44, 0.44, 0.06, 0.06)
"""Of each of `_KINDS`: a state, and whether the hand holds something."""
_FIELD = 0.3
"""Metres from the middle of an adult's shot to its edge."""
_FINEST, _COARSEST = 0.004, 0.0105
"""Metres that a pixel covers on an adult's hand. A crop shows nothing finer than the first."""


class HandShot(NamedTuple):
    """Points are in the camera's frame."""

    depth: np.ndarray
    camera: Camera
    middle: np.ndarray
    """Where crops are aimed, give or take: at the hand, but now and then at something else near it."""
    hand: np.ndarray
    elbow: np.ndarray
    height: float
    state: int
    """An index into `STATES`."""
    clarity: float
    """From 0 to 1: how far enough of the hand is in sight to tell."""


class HandBatch(NamedTuple):
    channels: np.ndarray
    targets: np.ndarray
    """(N, 3) probabilities of `STATES`."""
    places: np.ndarray
    """(N, 3) of the hand joint, coded by the crop's window."""
    findable: np.ndarray
    """(N,) from 0 to 1: how far the hand is in the crop and in sight, so that its place can be learned."""


class HandStage:
    def __init__(self, poses: np.ndarray, rng: Generator, figures: int = 500) -> None:
        self._poses, self._rng = poses, rng
        bodies = (vary_limbs(random_body(rng), rng) for _ in range(figures))
        self._figures = [add_fingers(accessorise(clothe(body, rng), rng)) for body in bodies]

    def shots(self) -> Iterator[HandShot]:
        """Without end."""
        rng = self._rng
        while True:
            figure = self._figures[rng.integers(len(self._figures))]
            pose = self._poses[rng.integers(len(self._poses))].copy()
            pose[[BONE[f"{side}_wrist"] for side in SIDES]] = _wrists(rng)
            kinds = [_KINDS[kind] for kind in rng.choice(len(_KINDS), 2, p=_SHARES)]
            shapes = [random_shape("closed" if holds and rng.random() < 0.5 else state, rng) for state, holds in kinds]
            person, size = pose_fingers(figure, *shapes).posed(pose), hand_size(figure)
            for index, (state, holds) in enumerate(kinds):
                # Most hands hang or rest, and most that matter are raised.
                if person.keypoints[KEYPOINT[f"{SIDES[index]}_hand"], 1] > 0.2 * size or rng.random() < 0.5:
                    things = _things_around(person, SIDES[index], size, holds, rng)
                    yield _shoot(person, index, things, figure.height, STATES.index(state), rng)


def _wrists(rng: Generator) -> np.ndarray:
    """Rotation vectors (2, 3): a twist of the forearm, then a bend."""
    twists, bends = rng.uniform(-1.9, 1.9, 2), rng.normal(0, (0, 0.2, 0.42), (2, 3))
    matrices = (
        cv2.Rodrigues(np.array([twist, 0, 0]))[0] @ cv2.Rodrigues(bend)[0]
        for twist, bend in zip(twists, bends, strict=True)
    )
    return np.array([cv2.Rodrigues(matrix)[0][:, 0] for matrix in matrices])


def _things_around(person: Posed, side: str, size: float, holds: bool, rng: Generator) -> list[Mesh]:
    """Perhaps a wide cuff, a thing in the hand, and clutter."""
    wrist, outward = person.keypoints[KEYPOINT[f"{side}_wrist"]], 1 if side == "left" else -1

    def carried(mesh: Mesh, joint: str) -> Mesh:
        rotation = size * person.rotations[KEYPOINT[f"{side}_{joint}"]]
        return mesh._replace(vertices=mesh.vertices @ rotation.T + wrist)

    things = []
    if rng.random() < 0.35:
        length, width, end = rng.uniform((0.15, 0.055, -0.08), (0.3, 0.115, 0.025 if rng.random() < 0.9 else 0.14))
        extent = length, width * rng.uniform(0.8, 1.1), width
        centre = outward * (end - length / 2), *rng.normal(0, 0.006, 2)
        things.append(carried(cushion(centre, extent, rng.uniform(0.55, 0.9)), "elbow"))
    if holds:
        extent = rng.uniform((0.05, 0.035, 0.14), (0.12, 0.1, 0.32))
        centre = outward * (0.05 + extent[0] / 3), -0.01 - extent[1] / 2, extent[2] * rng.uniform(0, 0.3)
        things.append(carried(cushion(centre, extent, rng.uniform(0.3, 1)), "wrist"))
    for _ in range(rng.poisson(0.45)):
        place = wrist + unit(rng.normal(size=3)) * rng.uniform(0.17, 0.45)
        things.append(oddment(rng, 0.16).placed(place, rng.uniform(0, np.pi)))
    return things


def _shoot(person: Posed, index: int, things: list[Mesh], height: float, state: int, rng: Generator) -> HandShot:
    size, joints = height / ADULT_HEIGHT, person.keypoints[[KEYPOINT[f"{SIDES[index]}_{j}"] for j in ("hand", "elbow")]]
    middle = joints[0] + (rng.normal(0, 0.16 * size, 3) if rng.random() < 0.08 else 0)
    focal = rng.uniform(280, 680)
    distance = min(
        rng.triangular(0.5, 2.2, 4.6) if rng.random() < 0.75 else rng.uniform(0.6, 1.5),
        _COARSEST * size * focal * rng.uniform(0.7, 1),
    )
    focal = min(focal, distance / (_FINEST * size))
    around = rng.normal(0, 0.5) if rng.random() < 0.75 else rng.uniform(-np.pi, np.pi)
    above = rng.normal(0.08, 0.25) if rng.random() < 0.92 else rng.uniform(0.5, 1.4)
    way = np.array([np.sin(around) * np.cos(above), np.sin(above), np.cos(around) * np.cos(above)])
    viewpoint = look_at(middle + distance * way, middle)
    side = 2 * round(_FIELD * size * focal / distance)
    # Now and then the image ends near the hand.
    left, right, top, bottom = (rng.random(4) < 0.02) * rng.integers(side // 6, side * 9 // 20 + 1, 4)
    camera = Camera(int(side - left - right), int(side - top - bottom), focal, focal, side / 2 - left, side / 2 - top)

    canvas, parts = blank(camera), list(split_hands(person.mesh))
    hand = parts.pop(index)
    draw(canvas, hand, camera, viewpoint)
    whole = np.count_nonzero(canvas.nearness)
    draw(canvas, join([*parts, *things]), camera, viewpoint, len(hand.faces))
    np.maximum(canvas.nearness, _wall(camera, distance, rng), out=canvas.nearness)
    in_sight = np.count_nonzero((canvas.faces >= 0) & (canvas.faces < len(hand.faces))) / max(whole, 1)
    columns, rows = camera.project(to_camera(hand.vertices[::7], viewpoint)).T
    in_image = np.mean((columns > 0) & (columns < camera.width) & (rows > 0) & (rows < camera.height))
    clarity = np.interp(in_sight, (0.35, 0.6), (0, 1)) * np.interp(in_image, (0.7, 0.9), (0, 1))
    depth = _sense(canvas.nearness, focal, rng)
    middle, palm, elbow = to_camera(np.vstack([middle, joints]), viewpoint)
    return HandShot(depth, camera, middle, palm, elbow, height, state, float(clarity))


def _wall(camera: Camera, distance: float, rng: Generator) -> np.ndarray:
    """The nearness of a tilted plane behind the hand; it may be too far to give readings."""
    nearness = 1 / (distance + 0.1 + rng.exponential(1.5) + 20 * (rng.random() < 0.15))
    across, down = nearness * rng.normal(0, 0.5, 2) / camera.fx
    rows, columns = np.ogrid[: camera.height, : camera.width]
    return (nearness + across * (columns - camera.cx) + down * (rows - camera.cy)).astype(np.float32)


def _sense(nearness: np.ndarray, focal: float, rng: Generator) -> np.ndarray:
    """Adds what matters for fingers only: a sensor that matches blocks of pixels webs, swells or loses them."""
    lost = np.zeros(nearness.shape, bool)
    if rng.random() < 0.3:
        typical = SENSORS["tof"]
        sensor = typical._make(np.array(typical) * rng.lognormal(0, 0.3, len(typical)))
    else:
        sensor = random_sensor(rng)
        block = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (1 + 2 * round(focal * rng.uniform(0, 0.005)),) * 2)
        if (fault := rng.random()) < 0.35:
            nearness = cv2.morphologyEx(nearness, cv2.MORPH_CLOSE if fault < 0.2 else cv2.MORPH_DILATE, block)
        elif fault < 0.6:
            thinned = cv2.morphologyEx(nearness, cv2.MORPH_OPEN, block)
            lost, nearness = (thinned < 0.97 * nearness) & (fault < 0.48), thinned
    if rng.random() < 0.25:
        lost |= noise(nearness.shape, rng.uniform(2, 10), rng) > rng.uniform(1.3, 2.5)
    return measure(nearness, focal, sensor, rng, lost)


def hand_batch(shots: list[HandShot], rng: Generator) -> HandBatch:
    """A crop of each shot. One that misses the hand is labelled unknown."""
    count = len(shots)
    spreads = rng.lognormal(np.log(0.021), 0.5, (count, 1))
    misses, slips = rng.normal(0, spreads, (count, 3)), rng.normal(0, 2 * spreads, (count, 3))
    # A fit slides along the forearm, and hands look larger or smaller than the height that it gives would have them.
    slides, growths = rng.normal(0, 0.07, count), rng.lognormal(-0.03, 0.085, count)
    channels, places = np.empty((count, 3, SIZE, SIZE), np.float32), np.empty((count, 3), np.float32)
    for index, shot in enumerate(shots):
        size = shot.height / ADULT_HEIGHT
        hand = shot.middle + size * misses[index] + slides[index] * (shot.hand - shot.elbow)
        window = aim_at_hand(hand, shot.elbow + size * slips[index], shot.height * growths[index])
        channels[index] = cut(shot.depth, shot.camera, window, SIZE).channels
        places[index] = window.encode(shot.hand[None])[0]
    off_centre = abs(places).max(1)
    findable = np.array([shot.clarity for shot in shots], np.float32) * (off_centre < 1)
    clarity = findable * np.interp(off_centre, (0.65, 0.9), (1, 0))
    classes = np.eye(len(STATES))
    targets = clarity[:, None] * classes[[shot.state for shot in shots]] + (1 - clarity[:, None]) * classes[-1]
    return HandBatch(channels, targets.astype(np.float32), places, findable)

"""Random rooms with people in them, and a camera somewhere in each."""

import numpy as np

from ..simulation import aids, furniture
from ..simulation.figure import random_body
from ..simulation.garments import outfit
from ..simulation.mesh import Mesh, turn_about_y
from ..simulation.renderer import look_at
from ..trackers.body.skeleton import KEYPOINT
from .poses import PoseBank
from .shots import Person, Shot, photograph

_CEILING_SHARE = 0.13
_FURNITURE_ODDS = {
    "chair": 5,
    "sofa": 1,
    "bed": 0.3,
    "table": 4,
    "shelves": 1,
    "cabinet": 2.5,
    "stand": 2,
    "heap": 3,
    "junk": 3,
    "wheelchair": 0.3,
    "walker": 0.2,
}


class Stage:
    """Draws scenes from banks of poses, dressed figures and furniture."""

    def __init__(self, bank: PoseBank, rng: np.random.Generator, figures: int = 4000, pieces: int = 150) -> None:
        self.bank, self.rng = bank, rng
        self.outfits = [outfit(random_body(rng), rng) for _ in range(figures)]
        makers = furniture.KINDS | aids.KINDS
        self.pieces = {kind: [make(rng) for _ in range(pieces)] for kind, make in makers.items()}
        odds = np.array(list(_FURNITURE_ODDS.values()))
        self.kinds = rng.choice(list(_FURNITURE_ODDS), 1000, p=odds / odds.sum()).tolist()

    def _piece(self, kind: str) -> Mesh:
        return self.pieces[kind][self.rng.integers(len(self.pieces[kind]))]

    def _person(self, place: np.ndarray, heading: float) -> tuple[Person, list[Mesh]]:
        """Someone at `place`, with the things that touch them."""
        rng = self.rng
        clothes, index = self.outfits[rng.integers(len(self.outfits))], rng.integers(len(self.bank.poses))
        stance, size = self.bank.stances[index], clothes.figure.height / 1.7
        lift = rng.exponential(0.2) * (rng.random() < 0.06)
        props = []
        if stance == "lie" and rng.random() < 0.4:
            lift = furniture.SEAT_HEIGHT
            props.append(self._piece("bed").placed(place, heading))
        # Mattresses and mats give way, and a body is softer than its mesh.
        lift -= rng.uniform(0, 0.09) * (stance == "lie")
        posed, standoff = clothes.posed(self.bank.poses[index], place, heading, lift, rng)
        forward = turn_about_y(heading)[:, 2]
        if stance == "sit" and rng.random() < 0.93:
            seat = self._piece(("chair", "sofa", "wheelchair")[rng.choice(3, p=(0.5, 0.33, 0.17))])
            stretch = (posed.keypoints[0, 1] - 0.11 * size) / furniture.SEAT_HEIGHT
            props.append(Mesh(seat.vertices * np.array([1, stretch, 1], np.float32), seat.faces).placed(place, heading))
        if rng.random() < (0.3 if stance == "sit" else 0.06):
            props.append(self._piece("table").placed(place + forward * rng.uniform(0.55, 0.9), heading))
        elif stance in ("stand", "stride", "captured") and rng.random() < 0.08:
            props.append(self._piece(("walker", "rails")[int(rng.random() < 0.65)]).placed(place, heading))
        if rng.random() < 0.12:
            left, right = posed.keypoints[[KEYPOINT["left_hand"], KEYPOINT["right_hand"]]]
            props.append(aids.carried(left, right, rng))
        return Person(clothes.figure, posed, standoff), props

    def _viewpoint(self, subject: np.ndarray) -> tuple[np.ndarray, float]:
        """camera_to_world, and the focal length in pixels."""
        rng = self.rng
        focal = rng.uniform(*((240, 320), (165, 250), (100, 170))[rng.choice(3, p=(0.66, 0.28, 0.06))])
        if rng.random() < _CEILING_SHARE:
            height = max(
                rng.uniform(2.2, 3.0) if rng.random() < 0.6 else rng.uniform(3, 4.5), subject[:, 1].max() + 0.4
            )
            eye = np.array([0, height, (height - 1) * rng.uniform(0.01, 0.6) * rng.random() ** 0.5])
            aim = subject[KEYPOINT["spine"]] + (height - 1) * rng.normal(0, (0.15, 0, 0.13))
            return look_at(eye, aim, rng.uniform(0, 7)), focal
        distance = rng.uniform(*((0.6, 1.7), (1.7, 3.8), (3.8, 6.8))[rng.choice(3, p=(0.15, 0.66, 0.19))])
        height = rng.uniform(*((0.7, 1.6), (0.1, 0.7), (1.6, 3.0))[rng.choice(3, p=(0.66, 0.08, 0.26))])
        aim = subject[KEYPOINT["neck" if distance < 1.7 else "pelvis"]] + distance * rng.normal(0, (0.19, 0.09, 0))
        rolls = rng.normal(0, 0.05), np.pi / 2, -np.pi / 2, np.pi, rng.uniform(0, 7)
        # A long lens stands for the finer pixels that a real camera has of someone far away.
        zoom = rng.uniform(1, 1.8) if distance > 3.8 and rng.random() < 0.5 else 1
        return look_at((0, height, distance), aim, rng.choice(rolls, p=(0.88, 0.035, 0.035, 0.03, 0.02))), zoom * focal

    def _scenery(self, places: list[np.ndarray], eye: np.ndarray) -> list[Mesh]:
        rng = self.rng
        heading = rng.uniform(-0.8, 0.8) * (rng.random() < 0.7)
        occupied = np.array([*places, eye])
        corners = (occupied @ turn_about_y(heading))[:, ::2]
        low, high = (0.22 + rng.exponential(1.6, 2) * (rng.random(2) < 0.88) for _ in range(2))
        ceiling = max(eye[1] + 0.1, rng.uniform(2.4, 3.5))
        meshes = [furniture.room(corners.min(0) - low, corners.max(0) + high, ceiling).placed((0, 0, 0), heading)]
        for _ in range(rng.integers(5)):  # fitted into the back wall, so that it has relief
            spot = np.array([rng.uniform(-2.5, 2.5), 0, corners[:, 1].min() - low[1] - rng.uniform(0, 0.15)])
            piece = self._piece(("cabinet", "shelves")[rng.integers(2)])
            meshes += [piece.placed(turn_about_y(heading) @ spot, heading)] * int(low[1] > 0.5)
        spots = rng.uniform((-3, 0, -3.5), (3, 0, eye[2]), (rng.choice((2, 8, 16, 34)), 3))
        clearances = np.linalg.norm(spots[:, None, ::2] - occupied[:, ::2], axis=-1).min(1)
        for spot, clearance in zip(spots, clearances, strict=True):
            kind = self.kinds[rng.integers(len(self.kinds))]
            hides = abs(spot[0]) < 0.8 and spot[2] > 0 and kind in ("cabinet", "shelves", "stand")
            if clearance > (1.3 if kind in ("sofa", "bed") else 0.8 if kind == "table" else 0.55) and not hides:
                facing = heading + np.pi / 2 * rng.integers(4) if rng.random() < 0.6 else rng.uniform(0, 7)
                meshes.append(self._piece(kind).placed(spot, facing))
        return meshes

    def _places(self) -> list[np.ndarray]:
        """Where people are: the first at the origin, some touching, and now and then a full room."""
        rng, places = self.rng, [np.zeros(3)]
        others = rng.choice((0, 1, 2, 3, 6, 18), p=(0.36, 0.28, 0.17, 0.1, 0.06, 0.03))
        for _ in range(others):
            close = rng.random() < 0.2
            step = rng.normal((0, 0, -0.2 * (not close)), np.array([1, 0, 1]) * (0.35 if close else 0.8))
            place = places[rng.integers(len(places))] + step
            if np.linalg.norm(np.array(places) - place, axis=1).min() > (0.33 if close else 0.48):
                places.append(place)
        return places

    def shoot(self) -> Shot:
        rng, places = self.rng, self._places()
        headings = [rng.normal(0, 0.55) if rng.random() < 0.35 else rng.uniform(0, 7) for _ in places]
        people, props = zip(*map(self._person, places, headings), strict=True)
        pose, focal = self._viewpoint(people[0].posed.keypoints)
        scenery = self._scenery(places, pose[:3, 3]) + [prop for own in props for prop in own]
        return photograph(people if rng.random() > 0.07 else (), scenery, pose, focal, rng)

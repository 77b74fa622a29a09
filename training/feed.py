"""A rolling stock of rendered shots, and of the places in them where the networks saw someone who was not there."""

from collections import deque

import numpy as np

from ..trackers.detect.crop import ADULT_HEIGHT, Window, aim
from ..trackers.detect.detector import Guess
from ..trackers.detect.overview import crop_guess
from .samples import CropSample, empty_crop, person_crop, trackable
from .scenes import Stage
from .shots import Shot

PEOPLE, MISTAKES, GHOSTS = 104, 6, 6
"""Crops a step: of people, of what fooled the finder, and of what fooled the keypoint network too."""
FRESH_SHOTS, KEPT_SHOTS = 8, 12_000
"""Rendering a shot costs as much as learning from three crops, so each is used several times."""

Nobody = tuple[Shot, Window, CropSample]


class Feed:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._rng = stage, stage.rng
        self._shots: deque[Shot] = deque((stage.shoot() for _ in range(KEPT_SHOTS // 4)), KEPT_SHOTS)
        self._mistakes: deque[Nobody] = deque(maxlen=200)
        self._ghosts: deque[Nobody] = deque(maxlen=1500)
        self._nobodies: list[Nobody] = []

    def draw(self) -> Shot:
        return self._shots[self._rng.integers(len(self._shots))]

    def renew(self) -> None:
        self._shots.extend(self._stage.shoot() for _ in range(FRESH_SHOTS))

    def crops(self) -> list[CropSample]:
        samples: list[CropSample] = []
        while len(samples) < PEOPLE:
            shot = self.draw()
            # The first person is the one that the camera was placed for.
            others = min(0.45, 1.2 / max(len(shot.heights), 1))
            chosen = [person for person in trackable(shot) if self._rng.random() < (others if person else 1)]
            samples += [person_crop(shot, int(person), self._rng) for person in chosen]
        stocks = [self._mistakes] * MISTAKES + [self._ghosts or self._mistakes] * GHOSTS
        self._nobodies = [stock[self._rng.integers(len(stock))] for stock in stocks]
        return samples[:PEOPLE] + [sample for *_, sample in self._nobodies]

    def note_mistakes(self, shots: list[Shot], outputs: np.ndarray, heats: np.ndarray) -> None:
        """The finder's strongest peaks where nobody is."""
        scores = np.where(abs(heats) < 0.01, outputs[:, 0], -np.inf).reshape(len(shots), -1)
        for index in np.argsort(-scores.max(1))[:MISTAKES]:
            row, column = divmod(int(scores[index].argmax()), heats.shape[2])
            self._keep(self._mistakes, shots[index], *crop_guess(outputs[index], row, column, shots[index].camera))

    def note_ghosts(self, coded: np.ndarray, presences: np.ndarray) -> None:
        """A track aims each crop at what the last one found, and so climbs to the most human spot; this does too."""
        for (shot, window, _), keypoints, presence in zip(
            self._nobodies, coded[PEOPLE:], presences[PEOPLE:], strict=True
        ):
            if presence > -1.5:
                guess = Guess.around(window.decode(keypoints), shot.up)
                self._keep(self._ghosts, shot, guess.centre, guess.up)

    def _keep(self, stock: deque[Nobody], shot: Shot, centre: np.ndarray, up: np.ndarray) -> None:
        window = aim(centre, up, ADULT_HEIGHT if self._rng.random() < 0.3 else self._rng.uniform(1.0, 1.95))
        if (sample := empty_crop(shot, window)) is not None:
            stock.append((shot, window, sample))

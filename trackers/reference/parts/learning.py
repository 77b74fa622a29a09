"""Trains the mixture of parts as a structural SVM (equation 5), by stochastic subgradient descent.

Each step mines the hardest negative of one window by dynamic programming. The constraints, each with its slack:

    a person's true placement scores at least 1,
    and more than any other placement in that window, by as much as that one is wrong;
    every placement in a window of nobody scores at most -1.

Filters are regularised by their response to typical features, not by their plain length. That is the same SVM on
whitened features, and it converges in far fewer steps.
"""

from collections.abc import Callable, Sequence

import numpy as np

from .examples import Person
from .features import GRID, Features
from .first_guess import assign_types, feature_statistics, first_guess
from .inference import Placement, best_placement
from .model import PartsModel, appearance, patches
from .tree import PART_PARENTS

TYPES = 12
STEPS = 9000
_RATES = {"filters": 4e-4, "biases": 4e-3, "pairs": 2e-2, "springs": 3e-2}
_DECAY = 0.1
"""The regulariser's weight, relative to the filters' rate."""
_NOBODY_SHARE, _DARK_SHARE = 0.12, 0.2
"""Of the steps: on a window of nobody, and with the colour image withheld."""
_RIGHT_WITHIN, _WRONG_BEYOND = 0.8, 3.5
"""Cells from the truth between which a part's loss rises from 0 to `_PART_LOSS`."""
_PART_LOSS = 0.5
_EVERY = np.arange(len(PART_PARENTS))


def train(
    people: Sequence[Person],
    nobodies: Sequence[Features],
    channels: Sequence[str],
    rng: np.random.Generator,
    steps: int = STEPS,
    kinds: int = TYPES,
    on_step: Callable[[], None] = lambda: None,
) -> PartsModel:
    people = [*people, *(person.mirrored() for person in people)]
    types = assign_types(np.array([person.places for person in people]), kinds, rng)
    statistics = {name: feature_statistics(people, name, rng) for name in channels}
    svm = _Svm(first_guess(people, types, kinds, statistics), {n: s[1] for n, s in statistics.items()})
    order = np.concatenate([rng.permutation(len(people)) for _ in range(steps // len(people) + 1)])
    for step, index in enumerate(order[:steps]):
        svm.pace = min(1, 1.5 * (1 - step / steps))
        dark = len(channels) > 1 and rng.random() < _DARK_SHARE
        if nobodies and rng.random() < _NOBODY_SHARE:
            svm.learn_nobody(_lit(nobodies[int(rng.integers(len(nobodies)))], dark))
        else:
            svm.learn_person(_lit(people[index].features, dark), people[index].places[:, :2], types[index])
        on_step()
    return svm.model


def _lit(features: Features, dark: bool) -> Features:
    return features._replace(channels={"depth": features.channels["depth"]}) if dark else features


def deformations(model: PartsModel, placement: Placement) -> np.ndarray:
    """(P, 4): dx, dx², dy and dy² of each part's spring; zeros for the root."""
    _, types, cells = placement
    ways = cells - cells[PART_PARENTS] - model.structure.anchors[_EVERY, types]
    ways[0] = 0
    return np.stack([ways, ways**2], axis=2).reshape(-1, 4)


def score_of(model: PartsModel, scores: np.ndarray, placement: Placement) -> float:
    """Equation 1 for one placement, given the appearance `scores`."""
    _, types, cells = placement
    _, pairs, _, springs = model.structure
    bound = pairs[_EVERY, types, types[PART_PARENTS]][1:].sum()
    stretch = (springs[_EVERY, types] * deformations(model, placement)).sum()
    return float(scores[_EVERY, types, cells[:, 1], cells[:, 0]].sum() + bound + stretch)


class _Svm:
    def __init__(self, model: PartsModel, whitening: dict[str, np.ndarray]) -> None:
        self.model, self._whitening = model, whitening
        self.pace = 1.0
        self._stiffness = -model.structure.springs[..., 1::2].copy()

    def learn_person(self, features: Features, places: np.ndarray, types: np.ndarray) -> None:
        scores = appearance(self.model, features)
        truth = Placement(0.0, types, np.rint(places).astype(int))
        true_score = score_of(self.model, scores, truth)
        across, down = np.arange(GRID, dtype=np.float32) - places.T[..., None].astype(np.float32)
        distances = np.hypot(across[:, None], down[..., None])
        scores += _PART_LOSS * ((distances - _RIGHT_WITHIN) / (_WRONG_BEYOND - _RIGHT_WITHIN)).clip(0, 1)[:, None]
        negative = best_placement(scores, self.model.structure)
        outscored = float(negative.score > true_score + 1e-3)
        self._step(features, [(truth, outscored + (true_score < 1)), (negative, -outscored)])

    def learn_nobody(self, features: Features) -> None:
        negative = best_placement(appearance(self.model, features), self.model.structure)
        if negative.score > -1:
            self._step(features, [(negative, -1.0)])

    def _step(self, features: Features, pulls: list[tuple[Placement, float]]) -> None:
        """Raise each placement's score in proportion to its weight."""
        rates = {name: self.pace * rate for name, rate in _RATES.items()}
        _, pairs, _, springs = self.model.structure
        columns, rows = np.concatenate([placement.cells for placement, _ in pulls]).T
        for name in self.model.channels.keys() & features.channels.keys():
            mean, filters, biases = self.model.channels[name]
            whitened = patches(features.channels[name], mean, rows, columns) @ self._whitening[name]
            filters *= 1 - _DECAY * rates["filters"]
            for (placement, weight), direction in zip(pulls, np.split(whitened, len(pulls)), strict=True):
                filters[_EVERY, placement.types] += rates["filters"] * weight * direction
                biases[_EVERY, placement.types] += rates["biases"] * weight
        for placement, weight in pulls:
            types = placement.types
            pairs[_EVERY, types, types[PART_PARENTS]] += rates["pairs"] * weight
            # Each spring learns in units of its own first stiffness, as they differ a hundredfold.
            stiffness = self._stiffness[_EVERY, types]
            units = np.stack([stiffness, 5 * stiffness**2], axis=2).reshape(-1, 4)
            springs[_EVERY, types] += rates["springs"] * weight * units * deformations(self.model, placement)
        np.minimum(springs[..., 1::2], -0.2 * self._stiffness, out=springs[..., 1::2])

"""Telling whether someone who appears is someone who left. Held in memory only."""

import numpy as np

from ..body.skeleton import KEYPOINT
from ..detect.color import DARKEST, is_lit
from ..scene.view import View

_PATCHES = np.array(
    [
        [KEYPOINT[a], KEYPOINT[b]]
        for a, b in (("spine", "chest"), ("chest", "neck"), ("left_hip", "left_knee"), ("right_hip", "right_knee"))
    ]
)
_HEIGHT_SIGMA, _BUILD_SIGMA, _COLOR_SIGMA = 0.05, 1.3, 16.0
"""Metres, shape coefficients and 8-bit levels by which two sightings of one person differ."""
_BUILD = slice(1, 5)
_WALKING_SPEED = 1.5
SAME_PERSON = 9.0
"""The `strangeness` up to which a person gets their id back."""


class Looks:
    def __init__(self) -> None:
        self.colors = np.full((len(_PATCHES), 3), np.nan)
        """Of the top and the trousers; NaN where never seen."""
        self.height, self.shape = 0.0, np.zeros(0)

    def note(self, view: View, keypoints: np.ndarray, tracked: np.ndarray, height: float, shape: np.ndarray) -> None:
        self.height, self.shape = height, shape
        image = view.frame.color
        if image is None or not is_lit(image):
            return
        places = view.to_camera(keypoints[_PATCHES].mean(1))
        for index in np.flatnonzero(tracked[_PATCHES].all(1) & (places[:, 2] > 0.3)):
            column, row = view.frame.camera.project(places[index]).astype(int)
            radius = int(0.05 * view.frame.camera.fx / places[index, 2]) + 1
            patch = image[
                max(row - radius, 0) : max(row + radius, 0), max(column - radius, 0) : max(column + radius, 0)
            ]
            # Black is a shadow, or lies outside the colour camera's view: it says nothing about clothes.
            lit = patch[patch.max(2) > DARKEST]
            if 2 * lit.size > patch.size:
                color, known = lit.mean(0), self.colors[index]
                self.colors[index] = color if np.isnan(known[0]) else 0.7 * known + 0.3 * color


def strangeness(new: Looks, old: Looks, metres: float, seconds: float) -> float:
    """A sum of squared standard scores; low for one person who could have walked `metres` in `seconds`."""
    score = ((new.height - old.height) / _HEIGHT_SIGMA) ** 2
    score += seconds / 8
    score += np.mean(((new.shape - old.shape)[_BUILD] / _BUILD_SIGMA) ** 2)
    colors = (((new.colors - old.colors) / _COLOR_SIGMA) ** 2).mean(1)
    if np.isfinite(colors).any():
        score += 3 * np.nanmean(colors)
    # Someone who is back within a moment, where they were, is the same person whatever they look like.
    benefit_of_doubt = 1 + 3 * np.exp(-seconds - metres)
    return float(score / benefit_of_doubt + (metres / (0.5 + _WALKING_SPEED * seconds)) ** 2)

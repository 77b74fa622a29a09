"""Telling whether someone who appears is someone who left. Held in memory only."""

import numpy as np

from .. import tuning
from ..body.skeleton import KEYPOINT
from ..detect.color import is_lit
from ..scene.view import View

_PATCHES = np.array(
    [
        [KEYPOINT[a], KEYPOINT[b]]
        for a, b in (("spine", "chest"), ("chest", "neck"), ("left_hip", "left_knee"), ("right_hip", "right_knee"))
    ]
)
_PATCH_RADIUS, _NEAREST = 0.05, 0.3
"""Metres: half of a patch's side, and its least distance from the lens."""
_BUILD = slice(1, 5)
"""The shape coefficients that say most, after the first, which is mainly height."""


class Appearance:
    """A person's height, build and clothes. A patch's colour is a running mean, at COLOR_RATE, of its lit pixels."""

    def __init__(self) -> None:
        self.colors = np.full((len(_PATCHES), 3), np.nan)
        """(4, 3) 8-bit RGB of two patches of the top and of each thigh; NaN where never seen."""
        self.height = 0.0
        """Metres."""
        self.shape = np.zeros(0)
        """The body model's coefficients."""

    def update(self, view: View, positions: np.ndarray, tracked: np.ndarray, height: float, shape: np.ndarray) -> None:
        """From the joints (23, 3), of which only the `tracked` ones give colours."""
        self.height, self.shape = height, shape
        image, rate = view.frame.color, tuning.tracks.COLOR_RATE
        if image is None or not is_lit(image):
            return
        places = view.to_camera(positions[_PATCHES].mean(1))
        for index in np.flatnonzero(tracked[_PATCHES].all(1) & (places[:, 2] > _NEAREST)):
            column, row = view.frame.camera.project(places[index]).astype(int)
            radius = int(_PATCH_RADIUS * view.frame.camera.fx / places[index, 2]) + 1
            box = np.s_[max(row - radius, 0) : max(row + radius, 0), max(column - radius, 0) : max(column + radius, 0)]
            patch, metres = image[box], view.frame.depth[box] * view.frame.camera.depth_scale
            theirs = np.abs(metres - places[index, 2]) < tuning.tracks.CLOTHES_WITHIN
            # Black is a shadow, or lies outside the colour camera's view: it says nothing about clothes.
            lit = patch[theirs & (patch.max(2) > tuning.color.DARKEST)]
            if 2 * lit.size > patch.size:
                color, known = lit.mean(0), self.colors[index]
                self.colors[index] = color if np.isnan(known).any() else (1 - rate) * known + rate * color


def reidentification_cost(new: Appearance, old: Appearance, metres: float, seconds: float) -> float:
    """Low for one person who could have walked `metres` in `seconds`. With z for a difference over its sigma:

    (z(height)² + mean z(build)² + COLOR_WEIGHT * mean z(colours)² + seconds / ABSENCE_TIME) / leniency
        + (metres / (PLACE_SIGMA + WALKING_SPEED * seconds))²
    """
    tuned = tuning.tracks
    cost = ((new.height - old.height) / tuned.HEIGHT_SIGMA) ** 2
    cost += seconds / tuned.ABSENCE_TIME
    cost += np.mean(((new.shape - old.shape)[_BUILD] / tuned.BUILD_SIGMA) ** 2)
    colors = (((new.colors - old.colors) / tuned.COLOR_SIGMA) ** 2).mean(1)
    if np.isfinite(colors).any():
        cost += tuned.COLOR_WEIGHT * np.nanmean(colors)
    # Someone who is back within a moment, where they were, is the same person whatever they look like.
    leniency = 1 + tuned.QUICK_RETURN * np.exp(-seconds - metres)
    return float(cost / leniency + (metres / (tuned.PLACE_SIGMA + tuned.WALKING_SPEED * seconds)) ** 2)

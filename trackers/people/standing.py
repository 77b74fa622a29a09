"""Someone whose hips are at standing height has their feet on the floor beneath them, also where no camera sees it."""

import numpy as np

from .. import tuning
from ..body.skeleton import KEYPOINT, SIDES
from ..fit.evidence import FloorPlane, Targets

_ANKLES = np.array([KEYPOINT[f"{side}_ankle"] for side in SIDES], np.int32)
_HIPS = [KEYPOINT[f"{side}_hip"] for side in SIDES]
_TRUNK = [KEYPOINT[name] for name in ("pelvis", "spine", "chest")]


def standing_targets(keypoints: np.ndarray, support: np.ndarray, height: float, floor: FloorPlane) -> list[Targets]:
    """For each ankle that few points support: under its hip, and moved by as much as the trunk leans.

    `keypoints` (24, 3) and `support` (24,) are the last fit's, and `height` the person's in metres.
    """
    tuned = tuning.output
    hidden = support[_ANKLES] < tuned.HIDDEN_ANKLE_SUPPORT
    if not hidden.any():
        return []
    hips, count = keypoints[_HIPS], int(hidden.sum())
    above = hips @ floor.normal + floor.distance
    if not tuned.LOWEST_STANDING < above.mean() / height < tuned.HIGHEST_STANDING:
        return []
    lean = keypoints[_TRUNK].mean(0) - hips.mean(0)
    places = hips + lean - np.outer(above + lean @ floor.normal - tuned.ANKLE_HEIGHT, floor.normal)
    across, along = (np.full(count, error, np.float32) for error in (tuned.STANCE_ERROR, tuned.ANKLE_HEIGHT_ERROR))
    rays = np.array([floor.normal] * count, np.float32)
    return [Targets(_ANKLES[hidden], places[hidden].astype(np.float32), rays, across, along)]

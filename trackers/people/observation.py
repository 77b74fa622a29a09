"""One person in one view, and whether two poses are the same person."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from .. import tuning
from ..detect.detector import Detection
from ..detect.point_cloud import PointCloud, point_cloud
from ..detect.segmentation import Segmentation
from ..scene.view import TRUNK, View


class Observation(NamedTuple):
    """What the depth network made of one person in one view."""

    view: View
    detection: Detection
    """In the camera's frame."""
    segmentation: Segmentation
    keypoints: np.ndarray
    """(24, 3) the detection's, in the tracking frame."""
    log_odds: float
    """That this is a person: (presence + sharpness) / 2 - PRESENCE_DISCOUNT."""

    @classmethod
    def of(cls, view: View, detection: Detection, segmentation: Segmentation) -> "Observation":
        log_odds = (detection.presence + detection.sharpness) / 2 - tuning.detection.PRESENCE_DISCOUNT
        return cls(view, detection, segmentation, view.to_tracking(detection.positions), log_odds)

    def point_cloud(self) -> PointCloud:
        return point_cloud(self.view.frame, self.segmentation, self.view.camera_to_tracking)


def trunk_distance(a: np.ndarray, b: np.ndarray) -> float:
    """Mean metres between two poses' five keypoints from the pelvis to the head."""
    gaps = a[TRUNK] - b[TRUNK]
    return float(np.sqrt((gaps * gaps).sum(1)).sum()) / len(TRUNK)


def is_among(keypoints: np.ndarray, people: Iterable[np.ndarray]) -> bool:
    """Whether this is one of `people` again."""
    return any(trunk_distance(keypoints, other) < tuning.detection.SAME_TRUNK for other in people)


def clearest_first(observations: list[Observation]) -> list[Observation]:
    """One person's observations by their expected error, without those that show someone other than the first."""
    if len(observations) < 2:
        return observations
    ranked = sorted(observations, key=lambda observation: observation.detection.errors.sum())
    return [observation for observation in ranked if is_among(observation.keypoints, [ranked[0].keypoints])]

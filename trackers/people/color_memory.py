"""Keypoints from colour, which go on counting for as long as a person's limbs stay where they were."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .. import tuning
from ..detect.detector import ACROSS, UNKNOWN, Detection
from ..fit.evidence import Targets
from .fit_inputs import targets_of
from .observation import Observation


class ColorMemory(NamedTuple):
    """A keypoint that depth has since seen move has the error hypot(ERROR_GAIN * its own, MOVED_GAIN * metres)."""

    view: int
    detection: Detection
    from_depth: np.ndarray
    """(24, 3) the depth network's keypoints in the same frame."""

    def targets(self, observations: Sequence[Observation]) -> list[Targets]:
        tuned = tuning.color
        for observation in observations:
            if observation.view.frame.view == self.view:
                moved = np.linalg.norm(observation.detection.positions - self.from_depth, axis=1)
                errors = self.detection.errors.copy()
                errors[:, ACROSS] = np.hypot(tuned.ERROR_GAIN * errors[:, ACROSS], tuned.MOVED_GAIN * moved)
                errors[(moved > tuned.FORGET_BEYOND) | (self.detection.errors[:, ACROSS] >= UNKNOWN)] = UNKNOWN
                return [targets_of(observation.view, self.detection._replace(errors=errors))]
        return []

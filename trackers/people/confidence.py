"""How far each joint of a fit can be trusted."""

from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.joints import JOINT_COUNT


class JointConfidence(NamedTuple):
    """Each (23,)."""

    seen: np.ndarray
    confidence: np.ndarray
    tracked: np.ndarray


def joint_confidence(errors: np.ndarray, support: np.ndarray) -> JointConfidence:
    """From each keypoint's expected error in metres, and the weight of the depth points over it:

        confidence = (1 if it is seen, else UNSEEN_CONFIDENCE) / (1 + (error / HALF_CONFIDENCE)²)

    A joint is seen if its support is above LEAST_SUPPORT, and tracked if its confidence is then above TRACKED_AT.
    """
    tuned = tuning.output
    seen = support[:JOINT_COUNT] > tuned.LEAST_SUPPORT
    confidence = np.where(seen, 1, tuned.UNSEEN_CONFIDENCE) / (1 + (errors[:JOINT_COUNT] / tuned.HALF_CONFIDENCE) ** 2)
    return JointConfidence(seen, confidence, seen & (confidence > tuned.TRACKED_AT))

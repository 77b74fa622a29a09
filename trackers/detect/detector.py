"""The one interface through which the depth and the colour networks feed a tracker. All is in the camera's frame."""

import math
from typing import NamedTuple, Protocol

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from .crop import ADULT_HEIGHT, CENTRE, body_up

ACROSS, ALONG = 0, 1
UNKNOWN = 10.0


class Guess(NamedTuple):
    """Roughly where a person is."""

    centre: np.ndarray
    up: np.ndarray
    height: float = ADULT_HEIGHT
    keypoints: np.ndarray | None = None
    """(24, 3), where a pose is known already."""

    @classmethod
    def around(cls, keypoints: np.ndarray, up: np.ndarray, height: float = ADULT_HEIGHT) -> "Guess":
        """For a known pose; `up` is against gravity."""
        return cls(keypoints[CENTRE], body_up(keypoints, up), height, keypoints)


class Detection(NamedTuple):
    positions: np.ndarray
    """(24, 3) float32, in the order of `KEYPOINTS`."""
    errors: np.ndarray
    """(24, 2) expected error in metres, `ACROSS` and `ALONG` the ray; `UNKNOWN` where the detector gives none."""
    presence: float
    """The log odds that there is a person."""

    @property
    def sharpness(self) -> float:
        """Log odds of the same from how sure the six surest keypoints are: furniture may look like a person as a
        whole, but has no definite neck or shoulders.
        """
        surest = float(np.partition(self.errors[:, ACROSS], 6)[:6].sum()) / 6
        return tuning.detection.SHARPNESS_GAIN * math.log(tuning.detection.EVEN_ERROR / surest)


class Detector(Protocol):
    def find(self, frame: Frame) -> list[tuple[float, Guess]]:
        """Everyone who may be in the frame, each with a score from 0 to 1, best first."""
        ...

    def detect(self, frame: Frame, guess: Guess) -> Detection: ...

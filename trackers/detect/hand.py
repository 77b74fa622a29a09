"""Whether a hand is open or closed, by our own small network on a crop of the depth image around it."""

from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from ...protocol.messages import HandState
from .crop import ADULT_HEIGHT, Window, aim, cut
from .runtime import ASSETS, Network

SIZE = 48
REACH = 0.17
"""Metres from the middle of an adult hand's crop to its edge: half a hand, and the error of the fit."""
STATES: tuple[HandState, ...] = ("open", "closed", "unknown")
"""The network's classes. The last is a hand that is neither, holds something or is hidden, or no hand at all."""


class HandDetection(NamedTuple):
    probabilities: np.ndarray
    """(3,) of `STATES`."""
    position: np.ndarray
    """(3,) of the hand joint, in the camera's frame."""


def aim_at_hand(hand: np.ndarray, elbow: np.ndarray, height: float) -> Window:
    """With the forearm coming from below. The points are in the camera's frame, and `height` is the person's."""
    return aim(hand, hand - elbow)._replace(reach=REACH * float(height) / ADULT_HEIGHT)


class HandDetector:
    def __init__(self) -> None:
        self._network = Network(ASSETS / "hand.xml", (0, 1))

    def detect(self, frame: Frame, window: Window) -> HandDetection:
        self._network.input[:] = cut(frame.depth, frame.camera, window, SIZE).channels
        probabilities, coded = self._network.run()
        return HandDetection(probabilities.copy(), window.decode(coded[None])[0])

"""People and their keypoints from depth alone, by our own two networks."""

from math import dist

import cv2
import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from .crop import aim, cut
from .detector import Detection, Guess
from .overview import crop_guess, overview
from .runtime import ASSETS, Network
from .segmentation import Segmentation

_NEIGHBOURS = np.ones((3, 3), np.uint8)


class DepthDetector:
    def __init__(self) -> None:
        self._finder = Network(ASSETS / "finder.xml", (0,))
        self._keypoints = Network(ASSETS / "keypoints.xml", (0, 1, 2, 3, 4))

    def find(self, frame: Frame) -> list[tuple[float, Guess]]:
        self._finder.input[:] = overview(frame.depth, frame.camera)
        (output,) = self._finder.run()
        necks, tuned = output[0], tuning.detection
        peaks = necks >= cv2.dilate(necks, _NEIGHBOURS)
        rows, columns = np.nonzero(necks > np.where(peaks, tuned.FAINTEST_NECK, tuned.FAINTEST_NEIGHBOUR))
        cells = sorted(zip(necks[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True), reverse=True)
        found: list[tuple[float, Guess]] = []
        for logit, row, column in cells:
            guess = Guess(*crop_guess(output, row, column, frame.camera))
            # In a crowd, the neck beside a peak may be that of someone who stands further back.
            if peaks[row, column] or all(
                dist(guess.centre, other.centre) > tuned.NEIGHBOUR_APART for _, other in found
            ):
                found.append((1 / (1 + np.exp(-logit)), guess))
        return found

    def detect(self, frame: Frame, guess: Guess) -> Detection:
        detection, _ = self.segment(frame, guess)
        return detection

    def segment(self, frame: Frame, guess: Guess) -> tuple[Detection, Segmentation]:
        """A detection, with the crop that it was made in and the person's part of that."""
        crop = cut(frame.depth, frame.camera, aim(guess.centre, guess.up, guess.height))
        self._keypoints.input[:] = crop.channels
        coded, log_errors, presence, masks, standoff = self._keypoints.run()
        errors = np.exp(log_errors) * np.float32(crop.window.reach)
        segmentation = Segmentation(crop, masks.copy(), standoff.copy())
        return Detection(crop.window.decode(coded), errors, float(presence[0])), segmentation

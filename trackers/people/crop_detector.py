"""Observes people with the depth networks, in crops that are aimed at them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from ..detect.crop import ADULT_HEIGHT, CENTRE
from ..detect.depth import DepthDetector
from ..detect.detector import Guess
from ..detect.overview import HEIGHT, WIDTH, stride
from ..scene.view import TRUNK, View, is_occluded
from .observation import Observation, is_among, trunk_distance

InZones = Callable[[np.ndarray], bool]
"""Whether people at a point (3,) of the tracking frame are tracked."""

_TRUNK_SHARE = 0.405
"""Of a person's height."""
_NEAREST = 0.25
"""Metres before the lens from which a crop can be aimed at someone."""


class CropDetector:
    """Aims a crop, runs the keypoint network, aims again if the person is off centre, and judges the result.

    Someone is seen if the network's presence is above SEEN_AT and LEAST_PIXELS lie on them. It keeps no state.
    """

    def __init__(self) -> None:
        self.networks = DepthDetector()

    def find(self, frame: Frame) -> list[tuple[float, Guess]]:
        """As `Detector.find`. The middle of a wide view, where people are smallest, is searched again on its own."""
        found, camera = self.networks.find(frame), frame.camera
        if camera.fx / stride(camera) >= tuning.detection.WIDE_FOCAL:
            return found
        step = camera.fx / tuning.detection.ZOOMED_FOCAL
        left, top = max(int(camera.cx - step * WIDTH / 2), 0), max(int(camera.cy - step * HEIGHT / 2), 0)
        depth = np.ascontiguousarray(frame.depth[top : top + int(step * HEIGHT), left : left + int(step * WIDTH)])
        middle = replace(camera, width=depth.shape[1], height=depth.shape[0], cx=camera.cx - left, cy=camera.cy - top)
        found += self.networks.find(replace(frame, depth=depth, color=None, camera=middle))
        return sorted(found, key=lambda scored: -scored[0])

    def observe(self, view: View, guess: Guess) -> Observation | None:
        """A guess without keypoints is rough, and always gets a second, better crop."""
        tuned = tuning.detection
        detection, segmentation = self.networks.segment(view.frame, guess)
        found, rough = detection.positions, guess.keypoints is None
        shift = found[CENTRE] - guess.centre
        if detection.presence > tuned.HOPELESS and (rough or shift @ shift > tuned.OFF_CENTRE**2):
            height = height_of(found) if rough else guess.height
            detection, segmentation = self.networks.segment(view.frame, Guess.around(found, view.up, height))
        if not detection.presence > tuned.SEEN_AT or segmentation.pixel_count < tuned.LEAST_PIXELS:
            return None
        return Observation.of(view, detection, segmentation)

    def observe_expected(self, view: View, expected: np.ndarray, height: float) -> Observation | None:
        """The person who should have the keypoints `expected`, and is `height` metres tall."""
        tuned, keypoints = tuning.detection, view.to_camera(expected)
        if keypoints[CENTRE, 2] < _NEAREST:
            return None
        span = float(np.linalg.norm(keypoints - keypoints[CENTRE], axis=1).max())
        crop_height = min(max(span / tuned.CROP_SPAN, tuned.SMALLEST_CROP * height), tuned.LARGEST_CROP * height)
        observation = self.observe(view, Guess.around(keypoints, view.up, crop_height))
        if observation is None or observation.log_odds > tuned.CLEARLY:
            return observation
        implausible = trunk_distance(observation.keypoints, expected) > tuned.TOO_FAR or is_occluded(view, expected)
        return None if implausible else observation

    def clear_people(
        self, view: View, known: Sequence[np.ndarray] = (), in_zones: InZones = lambda _: True
    ) -> Iterator[np.ndarray]:
        """The keypoints of those who are clearly there, in the zones, and not `known`."""
        known = list(known)
        for score, guess in self.find(view.frame):
            centre = view.to_tracking(guess.centre)
            taken = any(np.linalg.norm(centre - keypoints[CENTRE]) < tuning.checks.TAKEN_WITHIN for keypoints in known)
            if score < tuning.checks.LIKELY_SCORE or taken or not in_zones(centre):
                continue
            seen = self.observe(view, guess)
            if seen and seen.log_odds > tuning.detection.CLEARLY and not is_among(seen.keypoints, known):
                known.append(seen.keypoints)
                yield seen.keypoints


def height_of(keypoints: np.ndarray) -> float:
    """Roughly, in metres, from the length of the trunk."""
    trunk = float(np.linalg.norm(np.diff(keypoints[TRUNK], axis=0), axis=1).sum())
    return min(max(trunk / _TRUNK_SHARE, 1.0), 1.15 * ADULT_HEIGHT)

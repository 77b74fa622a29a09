"""The depth networks as the discriminative component of `discriminative`, `volumetric` and `disjoint`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ..body.joints import JOINT_COUNT
from ..body.model import KEYPOINT_COUNT
from ..body.prior import girdle_frames
from ..body.skeleton import KEYPOINTS, mirror_order
from ..detect.crop import ADULT_HEIGHT, CENTRE, REACH
from ..detect.detector import Detection, Guess
from ..people.crop_detector import CropDetector, InZones
from ..people.observation import Observation, clearest_first, is_among
from ..scene.view import View
from .method import Found, Solver

_REPORT_AT = 1.5
"""Log odds at which one frame is enough to report a new person."""
_TAKEN_WITHIN = 0.25
"""Metres from someone within which a guess is them again."""
_SPARE_GUESSES = 2
"""Guesses that get a crop beyond the number of people wanted."""
_HALF_CONFIDENCE = 0.07
"""Metres of expected error at which a joint's confidence is one half."""
_FLIP, _OTHER_SIDE = np.array([-1, 1, 1], np.float32), mirror_order(KEYPOINTS)


class NetworkMethod:
    """A person's measurement is their observation in each view that is used, clearest first."""

    detectors = ("depth",)

    def __init__(
        self, solver: Callable[[], Solver[list[Observation]]], all_views: bool, remembers: bool, zooms: Sequence[float]
    ) -> None:
        """With `remembers`, people are also looked for where they last were. `zooms` sizes each further crop."""
        self.solver, self._all_views, self._remembers, self._zooms = solver, all_views, remembers, zooms
        self._detector = CropDetector()

    def detect(
        self, views: list[View], known: list[np.ndarray], in_zones: InZones, most: int
    ) -> list[Found[list[Observation]]]:
        views = views if self._all_views else views[:1]
        people: list[Found[list[Observation]]] = []

        def add(observations: list[Observation]) -> None:
            if observations := clearest_first(observations):
                keypoints = observations[0].keypoints
                if not is_among(keypoints, (one.joints for one in people)) and in_zones(keypoints[CENTRE]):
                    people.append(Found(keypoints, observations))

        for joints in known if self._remembers else ():
            add(self._observe(views, joints))
        for view in views:
            others = [other for other in views if other is not view]
            for _, guess in self._detector.find(view.frame)[: most + _SPARE_GUESSES]:
                centre = view.to_tracking(guess.centre)
                if any(np.linalg.norm(centre - one.joints[CENTRE]) < _TAKEN_WITHIN for one in people):
                    continue
                if (observation := self._detector.observe(view, guess)) and observation.log_odds > _REPORT_AT:
                    add([observation, *self._observe(others, observation.keypoints)])
        averaged = ([self._averaged(observation) for observation in one.measurement] for one in people[:most])
        return [Found(observations[0].keypoints, observations) for observations in averaged]

    def warm_up(self, observation: Observation) -> list[Observation]:
        return [observation]

    def _observe(self, views: list[View], joints: np.ndarray) -> list[Observation]:
        keypoints = np.concatenate([joints, joints[:1]])[:KEYPOINT_COUNT]  # the nose's place does not matter to a crop
        return [seen for view in views if (seen := self._detector.observe_expected(view, keypoints, ADULT_HEIGHT))]

    def _averaged(self, observation: Observation) -> Observation:
        """The mean of several crops of one frame, every other one mirrored: their mistakes differ."""
        view, first = observation.view, observation.detection
        height, camera = ADULT_HEIGHT * observation.segmentation.crop.window.reach / REACH, view.frame.camera
        mirror = replace(
            view.frame, depth=cv2.flip(view.frame.depth, 1), camera=replace(camera, cx=camera.width - 1 - camera.cx)
        )
        detections = [first]
        for number, zoom in enumerate(self._zooms):
            frame, flip, order = (view.frame, 1, slice(None)) if number % 2 else (mirror, _FLIP, _OTHER_SIDE)
            guess = Guess.around(first.positions * flip, view.up * flip, zoom * height)
            found = self._detector.networks.detect(frame, guess)
            found = found._replace(positions=found.positions[order] * flip, errors=found.errors[order])
            if _face_alike(found, first):
                detections.append(found)
        weights = np.array([(each.errors**2).sum(1, keepdims=True) ** -1 for each in detections])
        weights /= weights.sum(0)
        positions = (weights * [each.positions for each in detections]).sum(0)
        detection = Detection(positions, (weights * [each.errors for each in detections]).sum(0), first.presence)
        return observation._replace(detection=detection, keypoints=view.to_tracking(positions))


def _face_alike(one: Detection, other: Detection) -> bool:
    """Whether they agree on which side of the shoulders and hips is the left."""
    (left, _, _), (other_left, _, _) = (girdle_frames(each.positions).swapaxes(0, 1) for each in (one, other))
    return bool((left * other_left).sum() > 0)


def network_confidence(observation: Observation) -> np.ndarray:
    """(23,) from 0 to 1, by the network's own estimate of its error."""
    errors = np.linalg.norm(observation.detection.errors[:JOINT_COUNT], axis=1)
    return 1 / (1 + (errors / _HALF_CONFIDENCE) ** 2)

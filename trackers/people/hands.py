"""A steady state for each of a person's hands, from occasional looks by the hand network."""

import math
from collections.abc import Sequence

import numpy as np

from ...drivers.frame import Camera
from ...protocol.messages import UNKNOWN_HAND, Hand, Hands
from .. import tuning
from ..body.skeleton import KEYPOINT, SIDES
from ..detect.crop import ADULT_HEIGHT
from ..detect.hand import STATES, HandDetector, aim_at_hand
from ..scene.view import View

_UNKNOWN = STATES.index("unknown")


class HandFilter:
    """The belief in open and in closed is a running mean of the looks' probabilities, with hysteresis on top.

    It is no sum of log odds, since looks at a hand that holds still all make the same mistake.
    """

    def __init__(self) -> None:
        self._belief = [0.0, 0.0]
        self._state, self._supported, self._looked = _UNKNOWN, -math.inf, -math.inf

    def update(self, time: float, probabilities: Sequence[float]) -> bool:
        """Takes a look's probabilities of `STATES`. Returns whether it spoke for a state that has not begun yet."""
        tuned = tuning.hands
        if time - self._looked > tuned.FORGET_AFTER:
            self._belief = [0.0, 0.0]
        self._looked = time
        self._belief = [old + tuned.GAIN * (new - old) for old, new in zip(self._belief, probabilities, strict=False)]
        if time - self._supported > tuned.HOLD:
            self._state = _UNKNOWN
        for state, belief in enumerate(self._belief):
            if belief > (tuned.KEEP_AT if state == self._state else tuned.ENTER_AT):
                self._state, self._supported = state, time
        return any(probabilities[state] > tuned.ENTER_AT for state in range(_UNKNOWN) if state != self._state)

    def hand(self, time: float) -> Hand:
        if time - self._supported > tuning.hands.HOLD:
            return UNKNOWN_HAND
        return Hand(STATES[self._state], self._belief[self._state])


def _worth_a_look(camera: Camera, hand: np.ndarray, size: float) -> bool:
    """Whether a hand at this place in the camera's frame is in the image, and covers enough pixels."""
    x, y, z = hand.tolist()
    return (
        0 < z < tuning.hands.COARSEST_PIXEL * size * camera.fx
        and 0 <= camera.cx + camera.fx * x / z < camera.width
        and 0 <= camera.cy + camera.fy * y / z < camera.height
    )


class _HandWatcher:
    """Decides when, from which camera and where exactly to look at one hand."""

    def __init__(self, side: str) -> None:
        self.filter = HandFilter()
        self.due = -math.inf
        self._joints = np.array([KEYPOINT[f"{side}_hand"], KEYPOINT[f"{side}_elbow"]])
        self._turn = 0
        """Counts the looks that told nothing: each passes the hand to the next camera."""
        self._last = -math.inf, np.zeros(3)
        """When and where the fit had the hand at the last look."""
        self._correction = np.zeros(3)
        """From there to where the network saw it."""

    def look(
        self, detector: HandDetector, time: float, views: Sequence[View], keypoints: np.ndarray, height: float
    ) -> None:
        tuned, size, joints = tuning.hands, height / ADULT_HEIGHT, keypoints[self._joints]
        (then, before), fitted = self._last, joints[0].copy()
        self._last, self.due = (time, fitted), time + tuned.LOOK_EVERY
        moved = math.dist(fitted, before)
        if moved > tuned.FASTEST * max(time - then, tuned.LOOK_EVERY):
            return
        joints[0] += self._correction * math.exp(-moved / tuned.CORRECTION_RANGE)
        view = sorted(views, key=lambda view: view.frame.view)[self._turn % len(views)]
        hand, elbow = view.to_camera(joints)
        if not _worth_a_look(view.frame.camera, hand, size):
            self._turn += 1
            return
        detection = detector.detect(view.frame, aim_at_hand(hand, elbow, height))
        probabilities = detection.probabilities.tolist()
        if self.filter.update(time, probabilities):
            self.due = time
        self._turn += max(probabilities[:_UNKNOWN]) < tuned.ENTER_AT
        correction = view.to_tracking(detection.position) - fitted
        self._correction = correction * (math.hypot(*correction) < tuned.FURTHEST_CORRECTION * size)


class HandTracker:
    def __init__(self) -> None:
        self._watchers = [_HandWatcher(side) for side in SIDES]

    def update(
        self, detector: HandDetector, time: float, views: Sequence[View], keypoints: np.ndarray, height: float
    ) -> None:
        """`keypoints` are the fit's, in the tracking frame, and `views` those that show the person."""
        for watcher in self._watchers:
            if watcher.due <= time:
                watcher.look(detector, time, views, keypoints, height)

    def hands(self, time: float) -> Hands:
        return Hands(*(watcher.filter.hand(time) for watcher in self._watchers))

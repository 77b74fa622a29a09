"""Sights people with the depth network, where they are expected."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...drivers.frame import Frame
from ..detect.crop import ADULT_HEIGHT, CENTRE
from ..detect.depth import DepthDetector, Sighting
from ..detect.detector import Guess
from ..detect.overview import HEIGHT, WIDTH, stride
from ..scene.view import TRUNK, View, is_hidden

_SEEN_AT, _HOPELESS = -1.0, -2.0
"""Presence, in log odds, at which a followed person counts as seen, and under which no better crop is tried."""
_OFF_CENTRE = 0.2
"""Metres from the middle of a crop at which a person gets a better crop."""
_CROWDING = 0.3
"""Metres within which two trunks are one person."""
_TRUNK_SHARE = 0.405
"""Of a person's height."""
_CROP_SHRINK = 0.5
"""Share of the way to an adult's size that a crop is scaled, lest a wrong height confirm itself."""
_CLEARLY, _LEAP = 1.5, 0.25
"""Log odds under which a sighting is not believed if the person should be hidden, or is that many metres away."""
_LEAST_READINGS = 25
_PRESENCE_DISCOUNT = 2.0
"""The network saw people far more often than a search of a room does."""
_WIDEST_FINDER, _USUAL_FINDER = 75.0, 95.0
"""Focal lengths in the finder's pixels: under which distant people are too small for it, and of a closer look."""
_LIKELY, _TAKEN_WITHIN = 0.4, 0.35
"""The finder's score for a candidate that is worth a look, and the metres from someone within which it is them."""


class Sighted(NamedTuple):
    view: View
    sighting: Sighting
    keypoints: np.ndarray
    """In the tracking frame."""
    personhood: float
    """The log odds that this is a person."""


def trunk_distance(a: np.ndarray, b: np.ndarray) -> float:
    gaps = a[TRUNK] - b[TRUNK]
    return float(np.sqrt((gaps * gaps).sum(1)).sum()) / len(TRUNK)


def same_person(a: np.ndarray, b: np.ndarray) -> bool:
    return trunk_distance(a, b) < _CROWDING


class Lookout:
    def __init__(self) -> None:
        self.depth = DepthDetector()

    def find(self, frame: Frame) -> list[tuple[float, Guess]]:
        """As `Detector.find`. The middle of a wide view, where people are smallest, is searched again on its own."""
        found, camera = self.depth.find(frame), frame.camera
        if camera.fx / stride(camera) >= _WIDEST_FINDER:
            return found
        step = camera.fx / _USUAL_FINDER
        left, top = max(int(camera.cx - step * WIDTH / 2), 0), max(int(camera.cy - step * HEIGHT / 2), 0)
        depth = np.ascontiguousarray(frame.depth[top : top + int(step * HEIGHT), left : left + int(step * WIDTH)])
        middle = replace(camera, width=depth.shape[1], height=depth.shape[0], cx=camera.cx - left, cy=camera.cy - top)
        found += self.depth.find(replace(frame, depth=depth, color=None, camera=middle))
        return sorted(found, key=lambda candidate: -candidate[0])

    def others(
        self, view: View, known: Sequence[np.ndarray] = (), wanted: Callable[[np.ndarray], bool] = lambda _: True
    ) -> Iterator[np.ndarray]:
        """The keypoints of those who are clearly in `wanted` places and are not `known`, in the tracking frame."""
        known = list(known)
        for score, guess in self.find(view.frame):
            centre = view.to_tracking(guess.centre)
            taken = any(np.linalg.norm(centre - keypoints[CENTRE]) < _TAKEN_WITHIN for keypoints in known)
            if score < _LIKELY or taken or not wanted(centre):
                continue
            sighted = self.look(view, guess)
            if sighted and sighted.personhood > _CLEARLY and not any(same_person(sighted.keypoints, k) for k in known):
                known.append(sighted.keypoints)
                yield sighted.keypoints

    def sight(self, view: View, expected: np.ndarray, height: float) -> Sighted | None:
        """The person who should have the keypoints `expected`, in the tracking frame."""
        keypoints = view.to_camera(expected)
        if keypoints[CENTRE, 2] < 0.25:
            return None
        sighted = self.look(view, Guess.around(keypoints, view.up, height + _CROP_SHRINK * (ADULT_HEIGHT - height)))
        if sighted is None or sighted.personhood > _CLEARLY:
            return sighted
        return None if trunk_distance(sighted.keypoints, expected) > _LEAP or is_hidden(view, expected) else sighted

    def look(self, view: View, guess: Guess) -> Sighted | None:
        """A guess without keypoints is rough, and always gets a second, better crop."""
        sighting = self.depth.sight(view.frame, guess)
        found, rough = sighting.detection.positions, guess.keypoints is None
        shift = found[CENTRE] - guess.centre
        if sighting.detection.presence > _HOPELESS and (rough or shift @ shift > _OFF_CENTRE**2):
            height = height_of(found) if rough else guess.height
            sighting = self.depth.sight(view.frame, Guess.around(found, view.up, height))
        detection = sighting.detection
        if not detection.presence > _SEEN_AT or np.count_nonzero(sighting.masks[:, 16:] > 0) < _LEAST_READINGS:
            return None
        personhood = (detection.presence + detection.sharpness) / 2 - _PRESENCE_DISCOUNT
        return Sighted(view, sighting, view.to_tracking(detection.positions), personhood)


def height_of(keypoints: np.ndarray) -> float:
    trunk = float(np.linalg.norm(np.diff(keypoints[TRUNK], axis=0), axis=1).sum())
    return min(max(trunk / _TRUNK_SHARE, 1.0), 1.15 * ADULT_HEIGHT)

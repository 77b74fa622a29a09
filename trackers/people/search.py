"""Finds the people whom no track explains: at the start, when something moves, and now and then."""

from typing import NamedTuple

import numpy as np

from .. import tuning
from ..detect.color import is_lit
from ..detect.crop import CENTRE
from ..detect.detector import Detector, Guess
from ..scene.motion_detector import MotionDetector
from ..scene.view import View
from .crop_detector import CropDetector, InZones, height_of
from .observation import Observation, is_among


class Candidate(NamedTuple):
    """Someone who is worth a track, with the log odds that the finder and the colour networks add for them."""

    observation: Observation
    finder_log_odds: float
    color_log_odds: float


class _Rejected(NamedTuple):
    """A guess that showed nobody."""

    until: float
    score: float
    view: int
    centre: np.ndarray
    """(3,) in the camera's frame."""


def _same_place(a: np.ndarray, b: np.ndarray) -> bool:
    """For points in a camera's frame; a finder is sure of a direction, but not of a distance."""
    (x, y, z), (other_x, other_y, other_z) = a.tolist(), b.tolist()
    tuned, ratio = tuning.search, z / other_z
    across_squared = (x - other_x * ratio) ** 2 + (y - other_y * ratio) ** 2
    return abs(z - other_z) < tuned.SAME_PLACE_ALONG + 0.1 * z and across_squared < tuned.SAME_PLACE_ACROSS**2


class Search:
    """Searches at most one view a frame. The colour finder, the depth finder and the motion detector make guesses,
    each with a score from 0 to 1. Those that nothing accounts for get a crop, and are candidates if

        the observation's log odds + FINDER_VOTE * (score - WEAK_SCORE) + (MOST_VOTE, if found in colour) >= NEW_AT
    """

    def __init__(self, detector: CropDetector, color: Detector | None, in_zones: InZones) -> None:
        self._detector, self._color, self._in_zones = detector, color, in_zones
        self._motion = MotionDetector()
        self._rejected: list[_Rejected] = []
        self._searched: dict[int, float] = {}
        """When each view last was."""
        self._start: float | None = None
        self.last_in_color = -np.inf

    def due(self, views: list[View], known: list[np.ndarray], urgent: bool) -> View | None:
        """The view to search in this frame, if any."""
        tuned, time = tuning.search, views[0].frame.elapsed
        self._start = time if self._start is None else self._start
        for view in sorted(views, key=lambda view: self._searched.get(view.frame.view, -np.inf)):
            waited = time - self._searched.get(view.frame.view, -np.inf)
            if urgent or time - self._start < tuned.EAGER_FOR or waited >= tuned.LATEST:
                return view
            if waited >= tuned.SOONEST and self._motion.largest_blob(view, known) is not None:
                return view
        return None

    def run(self, view: View, known: list[np.ndarray]) -> list[Candidate]:
        """Everyone in the view but those with the `known` keypoints."""
        tuned, time = tuning.search, view.frame.elapsed
        self._searched[view.frame.view] = time
        self._rejected = [entry for entry in self._rejected if entry.until > time]
        found: list[Candidate] = []
        known, crops, weak_crops = list(known), 0, 0
        for score, guess, color_log_odds in self._guesses(view, known):
            if self._accounted_for(view, score, guess, known):
                continue
            weak = score < tuned.WEAK_SCORE
            crops, weak_crops = crops + 1, weak_crops + weak
            if crops > tuned.MOST_CROPS or (weak and weak_crops > tuned.MOST_WEAK_CROPS):
                continue
            observation = self._detector.observe(view, guess)
            finder_log_odds = tuned.FINDER_VOTE * (min(score, 1) - tuned.WEAK_SCORE)
            if observation and height_of(observation.keypoints) < tuned.SMALL_BELOW:
                finder_log_odds -= tuned.SMALL_PENALTY
            if observation is None or observation.log_odds + finder_log_odds + color_log_odds < tuned.NEW_AT:
                to_beat = min(score, tuned.ALWAYS_CHECK - tuned.BETTER_BY)
                self._rejected.append(_Rejected(time + tuned.REJECTED_FOR, to_beat, view.frame.view, guess.centre))
            elif not is_among(observation.keypoints, known):
                known.append(observation.keypoints)
                found.append(Candidate(observation, finder_log_odds, color_log_odds))
        return found

    def _guesses(self, view: View, known: list[np.ndarray]) -> list[tuple[float, Guess, float]]:
        """Each with its score, and colour's log odds for it. Colour's own come first, and outscore all others."""
        frame, time = view.frame, view.frame.elapsed
        guesses = [(score, guess, 0.0) for score, guess in self._detector.find(frame)]
        if (blob := self._motion.largest_blob(view, known)) is not None:
            guesses.append((tuning.search.WEAK_SCORE, Guess(blob, view.up), 0.0))
        self._motion.remember(view)
        # Not in the first frame, which is busy enough with those whom depth finds.
        color_due = time - self.last_in_color >= tuning.color.SEARCH_EVERY and time != self._start
        if self._color and color_due and is_lit(frame.color):
            self.last_in_color = time
            return [(1 + score, guess, tuning.color.MOST_VOTE) for score, guess in self._color.find(frame)] + guesses
        return guesses

    def _accounted_for(self, view: View, score: float, guess: Guess, known: list[np.ndarray]) -> bool:
        return (
            any(_same_place(view.to_camera(keypoints[CENTRE]), guess.centre) for keypoints in known)
            or not self._in_zones(view.to_tracking(guess.centre))
            or any(
                entry.view == view.frame.view
                and score < entry.score + tuning.search.BETTER_BY
                and _same_place(entry.centre, guess.centre)
                for entry in self._rejected
            )
        )

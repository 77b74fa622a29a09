"""Finds the people whom no track explains: at the start, when something moves, and now and then."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..detect.color import is_lit
from ..detect.crop import CENTRE
from ..detect.detector import Detector, Guess
from ..scene.stir import Stir
from ..scene.view import View
from .lookout import Lookout, Sighted, same_person

_SOONEST, _LATEST, _COLOR_EVERY = 0.06, 0.5, 3.0
"""Seconds between searches: when something moves, when nothing does, and in colour."""
_EAGER_FOR = 0.15
"""Seconds at the start in which every frame is searched."""
_NEW_AT = 0.0
"""Log odds at which someone is worth a track."""
COLOR_VOTE = 2.0
"""The most log odds that the colour networks add or take away."""
_FINDER_VOTE = 4.0
"""Log odds for each unit of the finder's score above a long shot's."""
_REJECTED_FOR, _BETTER_BY = 2.0, 0.2
"""Seconds for which furniture is not looked at again, unless the finder's score for it rises by that much."""
_ALWAYS_LOOK = 0.7
"""The score at which it is looked at regardless."""
_LONG_SHOT, _MOST_LONG_SHOTS, _MOST_LOOKS = 0.4, 1, 10
"""The score of a weak candidate, and how many of those and of all are looked at in one frame."""


class Newcomer(NamedTuple):
    sighted: Sighted
    impression: float
    """Log odds from the finder."""
    color_evidence: float


class _Rejected(NamedTuple):
    until: float
    score: float
    view: int
    centre: np.ndarray


def _same_place(a: np.ndarray, b: np.ndarray) -> bool:
    """For points in a camera's frame; a finder is sure of a direction, but not of a distance."""
    (x, y, z), (other_x, other_y, other_z) = a.tolist(), b.tolist()
    ratio = z / other_z
    return abs(z - other_z) < 0.2 + 0.1 * z and (x - other_x * ratio) ** 2 + (y - other_y * ratio) ** 2 < 0.25**2


class Search:
    def __init__(self, lookout: Lookout, color: Detector | None, wanted: Callable[[np.ndarray], bool]) -> None:
        """`wanted` says whether people at a point of the tracking frame are tracked."""
        self._lookout, self._color, self._wanted = lookout, color, wanted
        self._stir = Stir()
        self._rejected: list[_Rejected] = []
        self._searched: dict[int, float] = {}
        self._start: float | None = None
        self.last_in_color = -np.inf

    def due(self, views: list[View], known: list[np.ndarray], urgent: bool) -> View | None:
        """The view to search in this frame, if any."""
        time = views[0].frame.elapsed
        self._start = time if self._start is None else self._start
        for view in sorted(views, key=lambda view: self._searched.get(view.frame.view, -np.inf)):
            waited = time - self._searched.get(view.frame.view, -np.inf)
            if urgent or time - self._start < _EAGER_FOR or waited >= _LATEST:
                return view
            if waited >= _SOONEST and self._stir.arrival(view, known) is not None:
                return view
        return None

    def run(self, view: View, known: list[np.ndarray]) -> list[Newcomer]:
        """Everyone in the view but those with the `known` keypoints."""
        frame, time = view.frame, view.frame.elapsed
        self._searched[frame.view] = time
        arrival = self._stir.arrival(view, known)
        self._stir.remember(view)
        self._rejected = [entry for entry in self._rejected if entry.until > time]
        candidates = [(score, guess, 0.0) for score, guess in self._lookout.find(frame)]
        if arrival is not None:
            candidates.append((_LONG_SHOT, Guess(arrival, view.up), 0.0))
        # Not in the first frame, which is busy enough with those whom depth finds.
        if self._color and time - self.last_in_color >= _COLOR_EVERY and time != self._start and is_lit(frame.color):
            self.last_in_color = time
            candidates = [(1 + score, guess, COLOR_VOTE) for score, guess in self._color.find(frame)] + candidates

        found: list[Newcomer] = []
        known, looks, long_shots = list(known), 0, 0
        for score, guess, vote in candidates:
            if self._accounted_for(view, score, guess, known):
                continue
            looks, long_shots = looks + 1, long_shots + (score < _LONG_SHOT)
            if looks > _MOST_LOOKS or (score < _LONG_SHOT and long_shots > _MOST_LONG_SHOTS):
                continue
            sighted = self._lookout.look(view, guess)
            impression = _FINDER_VOTE * (min(score, 1) - _LONG_SHOT)
            if sighted is None or sighted.personhood + impression + vote < _NEW_AT:
                self._rejected.append(
                    _Rejected(time + _REJECTED_FOR, min(score, _ALWAYS_LOOK - _BETTER_BY), frame.view, guess.centre)
                )
            elif not any(same_person(sighted.keypoints, keypoints) for keypoints in known):
                known.append(sighted.keypoints)
                found.append(Newcomer(sighted, impression, vote))
        return found

    def _accounted_for(self, view: View, score: float, guess: Guess, known: list[np.ndarray]) -> bool:
        return (
            any(_same_place(view.to_camera(keypoints[CENTRE]), guess.centre) for keypoints in known)
            or not self._wanted(view.to_tracking(guess.centre))
            or any(
                entry.view == view.frame.view
                and score < entry.score + _BETTER_BY
                and _same_place(entry.centre, guess.centre)
                for entry in self._rejected
            )
        )

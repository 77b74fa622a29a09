"""Whether two cameras of a rig see people in the same places and, if not, what is wrong with the rig."""

from typing import Literal, NamedTuple

import numpy as np

from .. import tuning
from ..detect.crop import CENTRE
from .view import TRUNK, View, in_picture, is_occluded, sees_through

Verdict = Literal["agree", "apart", "swapped"]


class _Match(NamedTuple):
    offset: np.ndarray
    left_by_turning: tuple[float, float]
    """The distance that remains when the one camera, or the other, is turned on its spot."""


class CameraPair:
    """People are given as keypoints (people, 24, 3) in `world`."""

    def __init__(self) -> None:
        self.verdict: Verdict | None = None
        """None until both have had someone in view."""
        self.turned: int | None = None
        """Which of the two, 0 or 1, would agree with the other if it were turned."""
        self._pending: Verdict | None = None
        self._streak = 0
        self._matches: list[_Match] = []
        self._misses = 0
        self._swaps: list[tuple[float, float]] = []

    def compare(self, views: tuple[View, View], people: tuple[np.ndarray, np.ndarray]) -> None:
        ones, others = people
        gaps = _distance(ones[:, None, TRUNK], others[None, :, TRUNK])
        for side, nearness in enumerate((gaps, gaps.T)):
            for index, person in enumerate(people[side]):
                other_view = views[1 - side]
                if not in_picture(other_view, person) or is_occluded(other_view, person):
                    continue
                absent, partner = sees_through(other_view, person), int(nearness[index].argmin()) if gaps.size else None
                mutual = partner is not None and nearness[:, partner].argmin() == index
                if partner is not None and mutual and (absent or nearness[index, partner] < tuning.rig.SAME_PERSON):
                    one, other = (partner, index) if side else (index, partner)
                    self._matches.append(_match(views, ones[one], others[other]))
                else:
                    self._misses += absent
        if gaps.size:
            as_one = views[1].to_tracking(views[0].to_camera(ones))
            as_other = views[0].to_tracking(views[1].to_camera(others))
            self._swaps.append((_distance(ones[:, None], others).min(), _distance(as_one[:, None], as_other).min()))

    def check(self) -> Verdict | None:
        """What the comparisons since the last check say, if they are enough."""
        if max(len(self._matches) // 2, self._misses, len(self._swaps)) < tuning.rig.LEAST_COMPARISONS:
            return None
        seen = self._seen()
        if seen is not None:
            self._streak, self._pending = (self._streak if seen == self._pending else 0) + 1, seen
            if self._streak >= tuning.rig.CHECKS_IN_A_ROW:
                self.verdict = seen
        if seen == "agree" and self.verdict != "apart":
            self.turned = None
        elif seen == "apart" and self._matches:
            left = np.median([match.left_by_turning for match in self._matches], axis=0)
            if left.min() < min(tuning.rig.SAME_POSE, tuning.rig.BETTER * left.max()):
                self.turned = int(left.argmin())
        self._matches, self._misses, self._swaps = [], 0, []
        return seen

    def _seen(self) -> Verdict | None:
        # Cameras that face each other see a trunk in the same place even when they are swapped, but not the limbs.
        if len(self._swaps) >= tuning.rig.LEAST_COMPARISONS:
            as_given, swapped = np.median(self._swaps, axis=0)
            if swapped < min(tuning.rig.SAME_POSE, tuning.rig.BETTER * as_given):
                return "swapped"
        if self._misses > len(self._matches):
            return "apart"
        if not self._matches:
            return None
        offset = np.median([match.offset for match in self._matches], axis=0)
        return "apart" if np.linalg.norm(offset) > tuning.rig.MOST_OFFSET else "agree"


def _distance(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.linalg.norm(a - b, axis=-1).mean(-1)


def _match(views: tuple[View, View], one: np.ndarray, other: np.ndarray) -> _Match:
    first, second = (_left_by_turning(view.camera_to_tracking[:3, 3], one, other) for view in views)
    return _Match(other[CENTRE] - one[CENTRE], (first, second))


def _left_by_turning(origin: np.ndarray, one: np.ndarray, other: np.ndarray) -> float:
    """After the best turn about the upright through `origin`. Any other turn shows in that camera's floor."""
    a, b = ((points[:, 0] - origin[0]) + 1j * (points[:, 2] - origin[2]) for points in (one, other))
    turn = np.exp(1j * np.angle(np.vdot(a, b)))
    return float(np.hypot(abs(a * turn - b), one[:, 1] - other[:, 1]).mean())

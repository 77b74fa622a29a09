"""Which cameras of a rig are to blame when it no longer fits its rig file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from .agreement import Agreement
from .bumps import CHECK_EVERY, BumpWatch
from .view import View

_COMPARE_EVERY = 0.09
"""Seconds."""
_MORE_CHANGE = 0.1
"""Share of its picture by which one camera's must have changed more than another's for that to tell them apart."""
_CALIBRATE = "Run `posewire calibrate` again."


class Rig:
    def __init__(self) -> None:
        self.bumped: tuple[int, ...] = ()
        self.warnings: tuple[str, ...] = ()
        self._watches: dict[int, BumpWatch] = defaultdict(BumpWatch)
        self._pairs: dict[tuple[int, int], Agreement] = defaultdict(Agreement)
        self._culprits: dict[tuple[int, int], int | None] = {}
        """Of the pairs that are apart."""
        self._compared = self._checked = -np.inf

    @property
    def sees_floor(self) -> bool:
        return any(watch.sees_floor for watch in self._watches.values())

    def watch(self, views: list[View]) -> None:
        for view in views:
            self._watches[view.frame.view].update(view.frame, view.camera_to_tracking)
        time = views[0].frame.elapsed
        if not 0 <= time - self._checked < CHECK_EVERY:
            self._checked = time
            for pair, agreement in self._pairs.items():
                if agreement.check() == "agree":
                    for number in pair:
                        self._watches[number].agrees_with_another()
        self._blame()

    def comparison_due(self, views: list[View]) -> bool:
        return len(views) > 1 and not 0 <= views[0].frame.elapsed - self._compared < _COMPARE_EVERY

    def compare(self, views: list[View], people: Mapping[int, Sequence[np.ndarray]]) -> None:
        """`people` has the keypoints that each view gives on its own, in `world`."""
        self._compared = views[0].frame.elapsed
        for one, other in combinations(views, 2):
            pair = one.frame.view, other.frame.view
            ones, others = (np.reshape(people.get(number, ()), (-1, 24, 3)) for number in pair)
            self._pairs[pair].note((one, other), (ones, others))

    def _blame(self) -> None:
        """Messages count cameras from 1."""
        swaps = [pair for pair, agreement in self._pairs.items() if agreement.verdict == "swapped"]
        swapped = {number for pair in swaps for number in pair}
        warnings = [
            f"The sources of cameras {one + 1} and {other + 1} are swapped, so people are in the wrong place in "
            "`world`. Exchange the two sources in the rig file."
            for one, other in swaps
        ]
        moved = {number for number, watch in self._watches.items() if watch.bumped} - swapped
        doubted: set[int] = set()
        apart = sorted(pair for pair, agreement in self._pairs.items() if agreement.verdict == "apart")
        self._culprits = {pair: self._culprit(pair) for pair in apart}
        for pair, culprit in self._culprits.items():
            if set(pair) & (moved | swapped | doubted):
                continue
            if culprit is not None:
                moved.add(culprit)
                continue
            doubted.add(pair[1])
            warnings.append(
                f"Cameras {pair[0] + 1} and {pair[1] + 1} see people in different places, and either may have moved. "
                f"Camera {pair[1] + 1} is left out. {_CALIBRATE}"
            )
        warnings += [
            f"Camera {number + 1} seems to have moved, and is left out while another delivers. {_CALIBRATE}"
            for number in sorted(moved)
        ]
        self.bumped, self.warnings = tuple(sorted(moved | swapped | doubted)), tuple(warnings)

    def _culprit(self, pair: tuple[int, int]) -> int | None:
        """By a third camera's word, by whose picture has changed, or by the turn that explains the difference."""
        agreeing = [other for other, agreement in self._pairs.items() if agreement.verdict == "agree"]
        alone = [number for number in pair if not any(number in other for other in agreeing)]
        if len(alone) == 1:
            return alone[0]
        if (earlier := self._culprits.get(pair)) is not None:
            return earlier
        one, other = (self._watches[number].change for number in pair)
        # Only at first: in time, people and furniture change any picture.
        if pair not in self._culprits and abs(one - other) > _MORE_CHANGE:
            return pair[other > one]
        turned = self._pairs[pair].turned
        return None if turned is None else pair[turned]

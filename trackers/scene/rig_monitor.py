"""Which cameras of a rig are to blame when it no longer fits its rig file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from .. import tuning
from ..body.model import KEYPOINT_COUNT
from .bump_detector import BumpDetector
from .camera_pair import CameraPair
from .view import View

_CALIBRATE = "Run `posewire calibrate` again."


class RigMonitor:
    def __init__(self) -> None:
        self.bumped: tuple[int, ...] = ()
        self.warnings: tuple[str, ...] = ()
        self._bumps: dict[int, BumpDetector] = defaultdict(BumpDetector)
        self._pairs: dict[tuple[int, int], CameraPair] = defaultdict(CameraPair)
        self._culprits: dict[tuple[int, int], int | None] = {}
        """Of the pairs that are apart."""
        self._compared = self._checked = -np.inf

    @property
    def sees_floor(self) -> bool:
        return any(detector.sees_floor for detector in self._bumps.values())

    def update(self, views: list[View]) -> None:
        for view in views:
            self._bumps[view.frame.view].update(view.frame, view.camera_to_tracking)
        time = views[0].frame.elapsed
        if not 0 <= time - self._checked < tuning.rig.CHECK_EVERY:
            self._checked = time
            for numbers, pair in self._pairs.items():
                if pair.check() == "agree":
                    for number in numbers:
                        self._bumps[number].agrees_with_another()
        self._blame()

    def comparison_due(self, views: list[View]) -> bool:
        return len(views) > 1 and not 0 <= views[0].frame.elapsed - self._compared < tuning.rig.COMPARE_EVERY

    def compare(self, views: list[View], people: Mapping[int, Sequence[np.ndarray]]) -> None:
        """`people` has the keypoints that each view gives on its own, in `world`."""
        self._compared = views[0].frame.elapsed
        for one, other in combinations(views, 2):
            numbers = one.frame.view, other.frame.view
            ones, others = (np.reshape(people.get(number, ()), (-1, KEYPOINT_COUNT, 3)) for number in numbers)
            self._pairs[numbers].compare((one, other), (ones, others))

    def _blame(self) -> None:
        """Messages count cameras from 1."""
        swaps = [numbers for numbers, pair in self._pairs.items() if pair.verdict == "swapped"]
        swapped = {number for numbers in swaps for number in numbers}
        warnings = [
            f"The sources of cameras {one + 1} and {other + 1} are swapped, so people are in the wrong place in "
            "`world`. Exchange the two sources in the rig file."
            for one, other in swaps
        ]
        moved = {number for number, detector in self._bumps.items() if detector.bumped} - swapped
        suspected: set[int] = set()
        apart = sorted(numbers for numbers, pair in self._pairs.items() if pair.verdict == "apart")
        self._culprits = {numbers: self._culprit(numbers) for numbers in apart}
        for numbers, culprit in self._culprits.items():
            if set(numbers) & (moved | swapped | suspected):
                continue
            if culprit is not None:
                moved.add(culprit)
                continue
            one, other = numbers
            suspected.add(other)
            warnings.append(
                f"Cameras {one + 1} and {other + 1} see people in different places, and either may have moved. "
                f"Camera {other + 1} is left out. {_CALIBRATE}"
            )
        warnings += [
            f"Camera {number + 1} seems to have moved, and is left out while another delivers. {_CALIBRATE}"
            for number in sorted(moved)
        ]
        self.bumped, self.warnings = tuple(sorted(moved | swapped | suspected)), tuple(warnings)

    def _culprit(self, numbers: tuple[int, int]) -> int | None:
        """By a third camera's word, by whose picture has changed, or by the turn that explains the difference."""
        agreeing = [other for other, pair in self._pairs.items() if pair.verdict == "agree"]
        alone = [number for number in numbers if not any(number in other for other in agreeing)]
        if len(alone) == 1:
            return alone[0]
        if (earlier := self._culprits.get(numbers)) is not None:
            return earlier
        one, other = (self._bumps[number].change for number in numbers)
        # Only at first: in time, people and furniture change any picture.
        if numbers not in self._culprits and abs(one - other) > tuning.rig.MORE_CHANGE:
            return numbers[other > one]
        turned = self._pairs[numbers].turned
        return None if turned is None else numbers[turned]

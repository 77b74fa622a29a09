"""Standing, sitting, crouching or lying. It needs a floor only when the legs are hidden."""

from ...protocol.messages import Posture
from .sample import ANKLES, CHEST, FEET, HIPS, KNEES, LEFT, PELVIS, RIGHT, Sample
from .steady import Steady

LEVEL_TRUNK, INVERTED_TRUNK, UPRIGHT_TRUNK = 0.5, -0.6, 0.97
"""Cosines of the trunk's angle from the vertical: 60, 127 and 14 degrees."""
STANDING, ON_THE_FLOOR, LYING = 0.68, 0.14, 0.3
"""The hips' height above the lower ankle, which is 0.82 with straight legs."""
ANKLE_HEIGHT = 0.08
KNEELING = 0.12
"""A knee's height above the lower ankle."""
STRIDING, STRIDING_THIGH = 0.5, 0.34
"""Hips this high, and this far above a knee, are those of someone who runs or takes a long step."""
UNBALANCED, UNBALANCED_UPRIGHT = 0.19, 0.09
"""How far the trunk's middle is from over the feet in someone who is on a seat. To crouch is to lean forward."""
MARGIN = 0.03
"""In favour of the present posture."""
SETTLED_SECONDS, SETTLED_WITHIN, LONGEST_WAIT = 0.15, 0.04, 0.8
"""A new posture counts once the pelvis stays so long at one height, since sitting down passes through a crouch."""


class Postures:
    def __init__(self) -> None:
        self._posture: Posture = "unknown"
        self._next: Posture = "unknown"
        self._next_since, self._pelvis = 0.0, Steady(SETTLED_WITHIN)

    def update(self, sample: Sample, floor_found: bool) -> Posture:
        seen, time = posture_of(sample, floor_found, self._posture), sample.time
        if seen != self._next:
            self._next, self._next_since = seen, time
            self._pelvis.reset()
        settled = seen != "unknown" and self._pelvis.seconds(sample, PELVIS) >= SETTLED_SECONDS
        if self._posture == "unknown" or settled or time - self._next_since >= LONGEST_WAIT:
            self._posture = seen
        return self._posture


def posture_of(sample: Sample, floor_found: bool, before: Posture) -> Posture:
    upright, tracked = sample.up[1], sample.tracked
    if upright < INVERTED_TRUNK:
        return "unknown"
    hips = (sample.height(HIPS[LEFT]) + sample.height(HIPS[RIGHT])) / 2
    margin = -MARGIN if before == "standing" else MARGIN if before != "unknown" else 0
    if not any(tracked[joint] for joint in KNEES + ANKLES):
        return _without_legs(sample, hips - ANKLE_HEIGHT - margin, before) if floor_found else "unknown"
    ankle = min(sample.height(ANKLES[LEFT]), sample.height(ANKLES[RIGHT]))
    knee, above = min(map(sample.height, KNEES)), hips - ankle
    if above > STANDING + margin or (above > STRIDING and hips - knee > STRIDING_THIGH + margin / 2):
        return "standing"
    if above < LYING and upright < LEVEL_TRUNK + (MARGIN if before == "lying" else -MARGIN):
        return "lying"
    if above < ON_THE_FLOOR:
        return "sitting"
    if knee - ankle < KNEELING:
        return "crouching"
    margin = {"sitting": -MARGIN, "crouching": MARGIN}.get(before, 0)
    unbalanced = UNBALANCED_UPRIGHT if upright > UPRIGHT_TRUNK else UNBALANCED
    return "sitting" if _off_balance(sample) > unbalanced + margin else "crouching"


def _without_legs(sample: Sample, above: float, before: Posture) -> Posture:
    """Behind a desk, in bed, or folded up."""
    if above > STANDING:
        return "standing"
    if sample.up[1] < LEVEL_TRUNK:
        return "lying" if before != "crouching" or above < LYING else before
    seated = before == "sitting" or sample.up[1] > UPRIGHT_TRUNK or _off_balance(sample) > UNBALANCED
    return "sitting" if seated else "crouching"


def _off_balance(sample: Sample) -> float:
    """From under the trunk's middle to the nearest point between the feet."""

    def between(joint: int, other: int) -> complex:
        (x, _, z), (other_x, _, other_z) = sample.joints[joint], sample.joints[other]
        return complex(x + other_x, z + other_z) / 2

    left, right = map(between, ANKLES, FEET)
    weight, stance = between(PELVIS, CHEST) - left, right - left
    along = min(max((weight / stance).real, 0), 1) if stance else 0
    return sample.scale * abs(weight - along * stance)

"""A figure that stands somewhere, and whose movements are planned one after another."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import gaussian_filter1d

from ...trackers.body.skeleton import KEYPOINT, SIDES
from ..figure import Figure
from .keyframes import Keyframes
from .solve import OUTWARD, RATE, Motion, measure_leg, solve

_TYPICAL_LEG = 0.823
STANCE = 0.1
"""A typical adult's metres from the middle to each foot, in standing."""
_TOE_OUT = np.radians(7)
_SOFTENING_SECONDS = 0.035
# channel: how far each of its numbers wanders in someone who stands idle
_RESTLESSNESS = {
    "shift": (0.009, 0, 0.005),
    "pelvis": (0.4, 1.2, 0.7),
    "trunk": (0.8, 1.5, 0.8),
    "head": (2, 6, 1.2),
    "left_arm": (0.008, 0, 0.015, 2),
    "right_arm": (0.008, 0, 0.015, 2),
}


def ahead(heading: float) -> np.ndarray:
    """(x, z) of a heading; 0 is +z, and positive turns left."""
    return np.array([np.sin(heading), np.cos(heading)])


class Actor:
    """The channels of `keyframes`, with directions as the person's own (left or outward, up, forward):

    place, heading: (x, z) metres and radians of the body as a whole.
    shift: metres of the pelvis from where it stands at that place.
    pelvis, trunk, head: degrees bent forward, turned left and leaning right.
    SIDE_print, SIDE_lift, SIDE_pitch: (x, z, heading) of the flat foot, metres above the floor, degrees toes up.
    SIDE_arm: the direction from shoulder to wrist, whatever the trunk does, and degrees of elbow flexion.
    SIDE_wrist: a rotation vector in degrees.
    """

    def __init__(self, figure: Figure, place: ArrayLike, heading: float, rng: np.random.Generator) -> None:
        self.figure, self.rng = figure, rng
        self.legs = {side: measure_leg(figure, side) for side in SIDES}
        self.size = self.legs["left"].length / _TYPICAL_LEG
        self.now = 0.0
        """Seconds planned so far."""
        hip_width = figure.vertices[figure.share("pelvis", "hip") > 0.5, 0].max()
        clearance = (hip_width - figure.keypoints[KEYPOINT["left_shoulder"], 0]) / self.size + 0.05
        self.hanging = np.array([max(2 * clearance, 0.1), -1, 0.1, 20])
        """An arm at rest, clear of the hip."""
        zero = (0, 0, 0)
        limbs: dict[str, ArrayLike] = {}
        for side in SIDES:
            limbs |= {f"{side}_print": self.footprint(side, place, heading), f"{side}_lift": 0, f"{side}_pitch": 0}
            limbs |= {f"{side}_arm": self.hanging, f"{side}_wrist": zero}
        self.keyframes = Keyframes(
            place=place, heading=heading, shift=zero, pelvis=zero, trunk=zero, head=zero, **limbs
        )

    @property
    def place(self) -> np.ndarray:
        return self.keyframes.last("place")

    @property
    def heading(self) -> float:
        return float(self.keyframes.last("heading"))

    def footprint(self, side: str, place: ArrayLike, heading: float, stance: float = STANCE) -> np.ndarray:
        beside = OUTWARD[side] * stance * ahead(heading + np.pi / 2) - 0.025 * ahead(heading)
        return np.append(np.add(place, self.size * beside), heading + OUTWARD[side] * _TOE_OUT)

    def move(self, seconds: float, **targets: ArrayLike) -> None:
        """Take `seconds` to bring channels to new values. `arm`, `wrist`, `lift` and `pitch` set both sides."""
        for name in ("arm", "wrist", "lift", "pitch"):
            if name in targets:
                both = targets.pop(name)
                targets = {f"{side}_{name}": both for side in SIDES} | targets
        self.keyframes.ease(self.now, self.now + seconds, **targets)
        self.now += seconds

    def wait(self, seconds: float) -> None:
        self.now += seconds

    def wait_until(self, time: float) -> None:
        self.now = max(self.now, time)

    def motion(self, restlessness: float = 1.0) -> Motion:
        """All that was planned, with the sway of someone alive; at `restlessness` 0 a pause is a freeze."""
        times = np.arange(int(self.now * RATE) + 2) / RATE
        channels = self.keyframes.sample(times)
        for name, amounts in _RESTLESSNESS.items():
            rates, phases = self.rng.uniform((0.3, 0), (1.9, 2 * np.pi), (4, len(amounts), 2)).transpose(2, 0, 1)
            wander = np.sin(times[:, None, None] * rates + phases).sum(1) / 2**0.5
            softened = gaussian_filter1d(channels[name], _SOFTENING_SECONDS * RATE, axis=0, mode="nearest")
            channels[name] = softened + restlessness * wander * amounts
        return solve(self.legs, channels)

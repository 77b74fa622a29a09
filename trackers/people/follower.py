"""Follows one person's body from frame to frame, and starts afresh from the keypoints when that explains more."""

from collections.abc import Sequence

import numpy as np

from ..body.model import (
    FIRST_SHAPE,
    KEYPOINT_COUNT,
    PARAMETER_COUNT,
    SHAPE_COUNT,
    BodyState,
    difference,
    load_body_model,
    pose_body,
    standing_height,
    stepped,
)
from ..body.prior import LIMB_KEYPOINTS, load_prior
from ..body.skeleton import KEYPOINT
from ..fit.assemble import Observation, depth_views, joined, targets_of
from ..fit.evidence import Evidence, History, Targets
from ..fit.solver import Fit, Stage, energy_of, fit
from ..fit.start import start_from, with_limbs_from
from ..fit.support import disagreement, point_support
from ..fit.tuning import Tuning

TUNING = Tuning()
FOLLOW = np.array([Stage(400, 200, 3.0), Stage(800, 350, 1.5), Stage(2400, 900, 1.0)])
RESTART = np.array([Stage(0, 0, 10.0)] * 2 + [Stage(400, 200, 3.0), Stage(600, 350, 1.5), Stage(1000, 500, 1.0)])
RESTART_LIMBS = np.array([Stage(400, 200, 3.0), Stage(600, 350, 1.5), Stage(1000, 500, 1.0)])
SETTLE = FOLLOW[1:]
JUDGE = Stage(1000, 500, 1.0)

CARRY_ON = 0.75
"""Share of the last velocity that the next pose is predicted with."""
GAP_POWER = 2.5
"""The prediction's weight falls with this power of the time between frames."""
LONGEST_PREDICTION = 0.12
"""Seconds."""
RESTART_AT = 2.5
"""Disagreement between fit and keypoints (see `disagreement`) at which a second fit is tried."""
RESTART_MARGIN, ABOUT_TURN_MARGIN = 3.0, 25.0
"""Energy by which the second fit must win; by more if it faces the other way, which nobody does between frames."""
JUDGE_GUESSES = 0.3
"""Share of their weight that keypoints and prior have in that contest, so that no guess moves a hidden limb."""
UNSETTLED = 0.06
"""Metres that a keypoint may move from its prediction before the fit gets more iterations."""
SHAPE_MEMORY = 0.997
"""Share of what is known of the shape that lasts for 1/30 s, once the track has settled."""
YOUTH = 2
"""After n fits, at most n / (n + YOUTH) of it lasts: a track's first fits are its worst."""
NOISE_FLOOR, NOISE_GAIN = 0.005, 1.5
"""A view's noise is this many metres plus this multiple of its inliers' residual, added in squares."""
_FIRST_NOISE = 0.02
_DRIFT_TIME = 0.3
"""Seconds."""
_TRUNK = np.array([KEYPOINT["head"], KEYPOINT["neck"], *LIMB_KEYPOINTS[:, 0]])


class Follower:
    def __init__(self) -> None:
        self.model, (self.prior, self.examples) = load_body_model(), load_prior()
        self.last: Fit | None = None
        self.doubts = self.support = np.zeros(KEYPOINT_COUNT, np.float32)
        self._time, self._fits = 0.0, 0
        self._velocity = np.zeros(PARAMETER_COUNT, np.float32)
        self.drift = np.zeros(3, np.float32)
        """The pelvis's velocity, steadied."""
        self._noise: dict[int, float] = {}

    @property
    def keypoints(self) -> np.ndarray:
        assert self.last is not None
        return self.last.body.markers

    @property
    def height(self) -> float:
        assert self.last is not None
        return min(max(standing_height(self.model, self.last.state.shape), 0.7), 2.3)

    def expected_keypoints(self, time: float) -> np.ndarray:
        """The last pose, carried along by the pelvis."""
        return self.keypoints + self.drift * np.float32(min(time - self._time, 0.5))

    def start_afresh(self) -> None:
        """Forget the pose and the shape; the next `update` is like the first."""
        self.last, self._fits = None, 0

    def update(self, time: float, observations: Sequence[Observation], extra: list[Targets], floor: np.ndarray) -> None:
        """Fit the observations, of which the first is the clearest, and any `extra` targets."""
        numbers = [seen.view.frame.view for seen in observations]
        views = depth_views(observations, [self._noise.get(number, _FIRST_NOISE) for number in numbers])
        detected = [targets_of(seen.view, seen.detection) for seen in observations]
        targets = joined(detected + extra)
        keypoints = detected[0].positions
        result, restarted = self._best_fit(Evidence(views, targets, floor, self._history(time, keypoints)), keypoints)

        steady = self.last is not None and not restarted and 0 < time - self._time < 1
        if steady:
            assert self.last is not None
            self._velocity = difference(result.state, self.last.state) / np.float32(max(time - self._time, 0.01))
        self._velocity[FIRST_SHAPE if steady else 3 :] = 0
        self.drift += np.float32(min(abs(time - self._time) / _DRIFT_TIME, 1)) * (self._velocity[:3] - self.drift)
        self.last, self._time, self._fits = result, time, self._fits + 1
        for number, (_, inliers, squares) in zip(numbers, result.agreement.tolist(), strict=True):
            measured = (NOISE_FLOOR**2 + NOISE_GAIN**2 * squares / (inliers + 1e-6)) ** 0.5
            self._noise[number] = min(0.5 * self._noise.get(number, _FIRST_NOISE) + 0.5 * measured, 0.04)
        self.doubts = disagreement(self.keypoints, targets)[0]
        self.support = point_support(self.keypoints, views.points)

    def _history(self, time: float, keypoints: np.ndarray) -> History:
        if self.last is None:
            nothing = np.zeros((SHAPE_COUNT, SHAPE_COUNT), np.float32)
            return History(start_from(self.model, self.examples, keypoints), 0.0, nothing)
        frames = max((time - self._time) * 30, 0.5)
        lead = np.float32(CARRY_ON * min(time - self._time, LONGEST_PREDICTION))
        memory = min(SHAPE_MEMORY**frames, self._fits / (self._fits + YOUTH))
        expected = stepped(self.last.state, self._velocity * lead)
        return History(expected, frames**-GAP_POWER, self.last.shape_information * np.float32(memory))

    def _best_fit(self, evidence: Evidence, keypoints: np.ndarray) -> tuple[Fit, bool]:
        """The fit, and whether it started from the keypoints."""
        expected, afresh = evidence.history.expected, evidence._replace(history=evidence.history._replace(trust=0.0))
        if self.last is None:
            first = self._fit(expected, afresh, RESTART)
            return self._fit(first.state, afresh, FOLLOW), True
        followed = self._fit(expected, evidence, FOLLOW)
        if abs(followed.body.markers - pose_body(self.model, expected, KEYPOINT_COUNT).markers).max() > UNSETTLED:
            followed = self._fit(followed.state, evidence, SETTLE)
        astray = disagreement(followed.body.markers, evidence.targets)[1] > RESTART_AT
        limbs = astray[LIMB_KEYPOINTS[:, 1]] | astray[LIMB_KEYPOINTS[:, 2]]
        if np.count_nonzero(astray[_TRUNK]) > 1 or np.count_nonzero(limbs) > 2:
            rival = self._fit(start_from(self.model, self.examples, keypoints, expected.shape), afresh, RESTART)
        elif limbs.any():
            mixed, ends = followed.body.markers.copy(), LIMB_KEYPOINTS[limbs, 1:]
            mixed[ends] = keypoints[ends]
            angles = with_limbs_from(self.examples, mixed, followed.state.angles, limbs)
            rival = self._fit(followed.state._replace(angles=angles), afresh, RESTART_LIMBS)
        else:
            return followed, False
        turned = (rival.state.root * followed.state.root).sum() < 1
        gain = self._energy(followed.state, evidence) - self._energy(rival.state, evidence)
        if gain < (ABOUT_TURN_MARGIN if turned else RESTART_MARGIN):
            return followed, False
        return self._fit(rival.state, afresh, SETTLE), True

    def _fit(self, state: BodyState, evidence: Evidence, stages: np.ndarray) -> Fit:
        return fit(self.model, self.prior, state, evidence, TUNING, stages)

    def _energy(self, state: BodyState, evidence: Evidence) -> float:
        keypoints, pose = (JUDGE_GUESSES * weight for weight in (TUNING.keypoint_weight, TUNING.pose_weight))
        tuning = TUNING._replace(keypoint_weight=keypoints, pose_weight=pose)
        return energy_of(self.model, self.prior, state, evidence, tuning, JUDGE)

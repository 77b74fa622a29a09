"""Fits one person's body from frame to frame, and starts afresh from the keypoints when that explains more."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .. import tuning
from ..body.model import (
    FIRST_SHAPE,
    FIRST_TURN,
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
from ..body.prior import LIMB_ENDS, LIMB_ROOTS, load_prior
from ..body.skeleton import KEYPOINT
from ..detect.point_cloud import PointCloud
from ..fit.constants import Constants
from ..fit.evidence import DepthViews, Evidence, FloorPlane, History, Targets, joined
from ..fit.solver import Fit, energy_of, fit
from ..fit.start import start_from, with_limbs_from
from ..fit.support import disagreement, point_support
from ..tuning.iteration import Iteration
from .fit_inputs import depth_views, targets_of
from .observation import Observation

_TRUNK = np.array([KEYPOINT["head"], KEYPOINT["neck"], *LIMB_ROOTS])
_TRANSLATION, _TURNS, _SHAPE = slice(FIRST_TURN), slice(FIRST_TURN, FIRST_SHAPE), slice(FIRST_SHAPE, None)


class Measurement(NamedTuple):
    """What one moment shows of one person."""

    views: DepthViews
    targets: Targets
    floor: FloorPlane
    keypoints: np.ndarray
    """(24, 3) as detected in the clearest view; a fit can start from them."""


class BodyFitter:
    """Each frame's fit starts from a prediction, dt seconds after the last fit:

        prediction = last state + VELOCITY_SHARE * min(dt, LONGEST_PREDICTION) * velocity
        its weight = (30 dt) ^ -GAP_POWER

    Where the result mismatches the detected keypoints, a second fit starts from those, for some limbs or for the
    whole body, and wins if its energy is lower by RESTART_MARGIN. The shape's precision passes from fit to fit.
    """

    def __init__(self) -> None:
        self.model, (self.prior, self.examples) = load_body_model(), load_prior()
        self.last: Fit | None = None
        self.measurement: Measurement | None = None
        """What `last` was fitted to."""
        self.errors = np.zeros(KEYPOINT_COUNT, np.float32)
        """(24,) each keypoint's expected error in metres."""
        self.support = np.zeros(KEYPOINT_COUNT, np.float32)
        """(24,) the weight of the depth points over each keypoint."""
        self.pelvis_velocity = np.zeros(3, np.float32)
        """(3,) metres a second, averaged over PELVIS_TIME."""
        self._velocity = np.zeros(PARAMETER_COUNT, np.float32)
        """The step of a second."""
        self._time, self._fits = 0.0, 0
        self._noise: dict[int, float] = {}
        """Metres, for each view."""

    @property
    def keypoints(self) -> np.ndarray:
        assert self.last is not None
        return self.last.body.markers

    @property
    def height(self) -> float:
        assert self.last is not None
        return height_of_shape(self.last.state.shape)

    def expected_keypoints(self, time: float) -> np.ndarray:
        """The last pose, carried along by the pelvis."""
        return self.keypoints + self.pelvis_velocity * np.float32(min(time - self._time, tuning.fitter.LONGEST_COAST))

    def adopt_shape(self, earlier: "BodyFitter") -> None:
        """From an earlier track of the same person, if that knew it better."""
        if self.last is not None and earlier.last is not None and earlier._fits > self._fits:
            state = self.last.state._replace(shape=earlier.last.state.shape)
            self.last = self.last._replace(state=state, shape_information=earlier.last.shape_information)
            self._fits = earlier._fits

    def reset(self) -> None:
        """Forget the pose and the shape; the next `update` is like the first."""
        self.last, self._fits = None, 0

    def update(
        self,
        time: float,
        observations: Sequence[Observation],
        clouds: Sequence[PointCloud],
        extra: list[Targets],
        floor: FloorPlane,
    ) -> None:
        """Fit the observations, of which the first is the clearest, the cloud of each, and any `extra` targets."""
        numbers = [observation.view.frame.view for observation in observations]
        noise = [self._noise.get(number, tuning.fitter.FIRST_NOISE) for number in numbers]
        views = depth_views(observations, clouds, noise)
        detected = [targets_of(observation.view, observation.detection) for observation in observations]
        targets = joined(detected + extra)
        result = self.follow(time, Measurement(views, targets, floor, detected[0].positions))
        weights, squares = (sums.tolist() for sums in result.inliers)
        self._noise |= zip(numbers, map(_next_noise, noise, weights, squares), strict=True)
        self.errors = disagreement(self.keypoints, targets).errors
        self.support = point_support(self.keypoints, views.points, views.weights)

    def follow(self, time: float, measurement: Measurement) -> Fit:
        """The part of `update` that needs no images."""
        views, targets, floor, keypoints = self.measurement = measurement
        result, restarted = self._best_fit(Evidence(views, targets, floor, self._history(time, keypoints)), keypoints)
        self._update_velocity(time - self._time, result.state, restarted)
        self.last, self._time, self._fits = result, time, self._fits + 1
        return result

    def _update_velocity(self, seconds: float, state: BodyState, restarted: bool) -> None:
        if self.last is not None and not restarted and 0 < seconds < 1:
            self._velocity = difference(state, self.last.state) / np.float32(max(seconds, 0.01))
            self._velocity[_SHAPE] = 0  # a shape is refined, and does not move
        else:
            self._velocity[_TURNS] = 0  # a jump of the pose is no motion, but someone who walked walks on
        share = np.float32(min(abs(seconds) / tuning.fitter.PELVIS_TIME, 1))
        self.pelvis_velocity += share * (self._velocity[_TRANSLATION] - self.pelvis_velocity)

    def _history(self, time: float, keypoints: np.ndarray) -> History:
        if self.last is None:
            nothing = np.zeros((SHAPE_COUNT, SHAPE_COUNT), np.float32)
            return History(start_from(self.model, self.examples, keypoints), 0.0, nothing)
        tuned, frames = tuning.fitter, max((time - self._time) * 30, 0.5)
        lead = np.float32(tuned.VELOCITY_SHARE * min(time - self._time, tuned.LONGEST_PREDICTION))
        memory = min(tuned.SHAPE_MEMORY**frames, self._fits / (self._fits + tuned.SHAPE_WARM_UP))
        expected = stepped(self.last.state, self._velocity * lead)
        return History(expected, frames**-tuned.GAP_POWER, self.last.shape_information * np.float32(memory))

    def _best_fit(self, evidence: Evidence, keypoints: np.ndarray) -> tuple[Fit, bool]:
        """The fit, and whether it started from the keypoints."""
        tuned, expected = tuning.fitter, evidence.history.expected
        without_motion = evidence._replace(history=evidence.history._replace(trust=0.0))
        if self.last is None:
            first = self._fit(expected, without_motion, tuned.KEYPOINTS_ALONE + tuned.RESTART)
            return self._fit(first.state, without_motion, tuned.FOLLOW), True
        followed = self._fit(expected, evidence, tuned.FOLLOW)
        predicted = pose_body(self.model, expected, KEYPOINT_COUNT).markers
        if abs(followed.body.markers - predicted).max() > tuned.SETTLE_BEYOND:
            followed = self._fit(followed.state, evidence, tuned.SETTLE)
        restarted = self._restart(followed, without_motion, keypoints)
        if restarted is None:
            return followed, False
        gain = self._energy(followed.state, evidence) - self._energy(restarted.state, evidence)
        if gain < (tuned.ABOUT_TURN_MARGIN if _face_apart(restarted.state, followed.state) else tuned.RESTART_MARGIN):
            return followed, False
        return self._fit(restarted.state, without_motion, tuned.SETTLE), True

    def _restart(self, followed: Fit, evidence: Evidence, keypoints: np.ndarray) -> Fit | None:
        """A second fit, which starts from the detected `keypoints` where `followed` mismatches its targets."""
        tuned = tuning.fitter
        mismatched = disagreement(followed.body.markers, evidence.targets).mismatches > tuned.RESTART_AT
        limbs = np.count_nonzero(mismatched[LIMB_ENDS], axis=1) > 0
        if np.count_nonzero(mismatched[_TRUNK]) > 1 or np.count_nonzero(limbs) > 2:
            start = start_from(self.model, self.examples, keypoints, evidence.history.expected.shape)
            return self._fit(start, evidence, tuned.KEYPOINTS_ALONE + tuned.RESTART)
        if not limbs.any():
            return None
        mixed, ends = followed.body.markers.copy(), LIMB_ENDS[limbs]
        mixed[ends] = keypoints[ends]
        angles = with_limbs_from(self.examples, mixed, followed.state.angles, limbs)
        return self._fit(followed.state._replace(angles=angles), evidence, tuned.RESTART)

    def _fit(self, state: BodyState, evidence: Evidence, schedule: Sequence[Iteration]) -> Fit:
        return fit(self.model, self.prior, state, evidence, Constants.current(), np.array(schedule, float))

    def _energy(self, state: BodyState, evidence: Evidence) -> float:
        usual, share = Constants.current(), tuning.fitter.COMPARE_GUESSES
        constants = usual._replace(keypoint_weight=share * usual.keypoint_weight, pose_weight=share * usual.pose_weight)
        return energy_of(self.model, self.prior, state, evidence, constants, tuning.fitter.COMPARE)


def height_of_shape(shape: np.ndarray) -> float:
    """Standing, in metres, from SHORTEST to TALLEST."""
    return min(max(standing_height(load_body_model(), shape), tuning.fitter.SHORTEST), tuning.fitter.TALLEST)


def _face_apart(one: BodyState, other: BodyState) -> bool:
    """Whether two pelvises are turned by more than a right angle. The trace of A' B is 1 + 2 cos(angle)."""
    trace = (one.root * other.root).sum()
    return bool(trace < 1)


def _next_noise(noise: float, weight: float, squares: float) -> float:
    """A view's noise in metres, after a fit with these `Inliers`."""
    tuned = tuning.fitter
    measured = (tuned.NOISE_FLOOR**2 + tuned.NOISE_GAIN**2 * squares / (weight + 1e-6)) ** 0.5
    return min((1 - tuned.NOISE_RATE) * noise + tuned.NOISE_RATE * measured, tuned.MOST_NOISE)

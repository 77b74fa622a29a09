"""From any tracker's estimates of one person to the skeleton that users get."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...protocol.messages import UNKNOWN_HANDS, Hands
from .. import tuning
from ..body.joints import JOINT_COUNT, in_world
from ..body.skeleton import KEYPOINT
from ..scene.room import Room
from ..scene.view import View
from ..tracker import Pose, Skeleton
from .feet import Feet
from .fit_inputs import floor_plane
from .smoothing import Smoother


class Estimate(NamedTuple):
    """One person's joints at one moment, in the tracking frame."""

    positions: np.ndarray
    """(23, 3) metres."""
    rotations: np.ndarray
    """(23, 4) xyzw, global."""
    confidence: np.ndarray
    """(23,) from 0 to 1."""
    tracked: np.ndarray
    """(23,) whether the data supports the joint."""


class SkeletonBuilder:
    """Adds smoothing, velocity and foot contact to the last estimate, and moves it into `world`.

    That move is the last step, so that a floor which is found late disturbs no filter.
    """

    def __init__(self) -> None:
        self.feet, self._smoother = Feet(), Smoother()
        self._raw = self._smooth = Estimate(*np.zeros((4, 0)))
        self._contact = (False, False)

    def update(self, time: float, estimate: Estimate, views: Sequence[View], room: Room) -> None:
        """`views` are those in which the feet may have been seen."""
        positions = np.ascontiguousarray(estimate.positions, np.float32)
        rotations = np.ascontiguousarray(estimate.rotations, np.float32)
        self._raw = estimate._replace(positions=positions, rotations=rotations)
        smooth_positions, smooth_rotations = self._smoother.update(time, positions, rotations)
        self._smooth = estimate._replace(positions=smooth_positions, rotations=smooth_rotations)
        self.feet.update(positions, self._smoother.velocities, floor_plane(room))
        self._contact = self.feet.contact(estimate.tracked & room.floor_known, views)

    def skeleton(
        self,
        id: int,
        height: float,
        to_world: np.ndarray,
        smoothing: bool,
        coasted: np.ndarray | None = None,
        hands: Hands = UNKNOWN_HANDS,
    ) -> Skeleton:
        """`coasted` (23, 3) is where the joints should be by now, if the person has not been seen since."""
        raw, smooth, contact = self._raw, self._smooth, self._contact
        if coasted is not None:
            confidence, contact = raw.confidence * tuning.output.COASTING_CONFIDENCE, (False, False)
            raw = smooth = Estimate(coasted, smooth.rotations, confidence, np.zeros(JOINT_COUNT, bool))
        raw_pose = Pose(*in_world(raw.positions, raw.rotations, to_world))
        return Skeleton(
            id=id,
            confidence=float(raw.confidence.mean()),
            pose=Pose(*in_world(smooth.positions, smooth.rotations, to_world)) if smoothing else raw_pose,
            raw_pose=raw_pose,
            joint_confidence=raw.confidence,
            tracked=raw.tracked,
            velocity=to_world[:3, :3] @ self._smoother.velocities[KEYPOINT["pelvis"]],
            height=height,
            foot_contact=contact,
            hands=hands,
        )

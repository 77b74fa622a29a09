"""Everything that is kept about one person."""

from collections.abc import Sequence

import numpy as np

from ..body.joints import JOINT_COUNT, in_world, joint_rotations
from ..fit.assemble import Observation
from ..fit.evidence import Targets
from ..scene.room import Room
from ..tracker import Pose, Skeleton
from .feet import Feet
from .follower import Follower
from .identity import Looks
from .life import Life
from .smoothing import Smoother

_LEAST_SUPPORT = 2.5
"""Depth points over a joint for it to count as seen."""
_HALF_CONFIDENCE = 0.09
"""Metres of doubt at which a joint's confidence is one half."""
_NOTE_LOOKS_EVERY = 0.5


class Track:
    def __init__(self, time: float) -> None:
        self.id: int | None = None
        self.life, self.follower, self.looks = Life(time), Follower(), Looks()
        self.last_color = -np.inf
        """When the colour detector last looked at this person."""
        self.color_evidence = 0.0
        """The log odds that it then gave for this being a person."""
        self.doubt = 0.0
        """Metres, about the typical joint that is in view."""
        self._feet, self._smoother = Feet(), Smoother()
        self._fitted = self._looks_due = -np.inf
        self._refuted_floors, self._contact = 0, (False, False)
        self._confidence, self._tracked = np.zeros(JOINT_COUNT), np.zeros(JOINT_COUNT, bool)
        self._raw = self._smooth = np.zeros((0, 3), np.float32), np.zeros((0, 4), np.float32)

    def update(self, time: float, observations: Sequence[Observation], extra: list[Targets], room: Room) -> None:
        follower, floor = self.follower, room.tracking_to_world[1]
        if room.refuted_floors != self._refuted_floors:
            self._refuted_floors = room.refuted_floors
            follower.start_afresh()  # the body was shrunk and folded to stay above that floor
        elif time - self._fitted < 0.05 and room.floor.any():
            extra = extra + self._feet.targets(floor[:3])
        follower.update(time, observations, extra, room.floor)
        assert follower.last is not None
        self._fitted = time
        self._raw = follower.keypoints[:JOINT_COUNT], joint_rotations(follower.last.body.bones)
        self._smooth = self._smoother.update(time, *self._raw)
        self._feet.update(self._raw[0], self._smoother.velocities, floor)

        seen = follower.support[:JOINT_COUNT] > _LEAST_SUPPORT
        self._confidence = np.where(seen, 1, 0.6) / (1 + (follower.doubts[:JOINT_COUNT] / _HALF_CONFIDENCE) ** 2)
        self.doubt = float(follower.doubts[:JOINT_COUNT] @ seen) / max(int(np.count_nonzero(seen)), 1)
        self._tracked = seen & (self._confidence > 0.5)
        self._contact = self._feet.contact(self._tracked & room.floor_known, [seen.view for seen in observations])
        if time >= self._looks_due or self.id is None:
            self._looks_due = time + _NOTE_LOOKS_EVERY
            self.looks.note(
                observations[0].view, self._raw[0], self._tracked, follower.height, follower.last.state.shape
            )

    def skeleton(self, time: float, to_world: np.ndarray, smoothing: bool) -> Skeleton:
        assert self.id is not None
        coasting = time > self._fitted
        raw, smooth = self._raw, self._smooth
        if coasting:
            raw = smooth = self.follower.expected_keypoints(time)[:JOINT_COUNT], smooth[1]
        raw_pose = Pose(*in_world(*raw, to_world))
        confidence = self._confidence * (0.3 if coasting else 1)
        return Skeleton(
            id=self.id,
            confidence=float(confidence.sum()) / JOINT_COUNT,
            pose=Pose(*in_world(*smooth, to_world)) if smoothing else raw_pose,
            raw_pose=raw_pose,
            joint_confidence=confidence,
            tracked=self._tracked & (not coasting),
            velocity=to_world[:3, :3] @ self._smoother.velocities[0],
            height=self.follower.height,
            foot_contact=(False, False) if coasting else self._contact,
        )

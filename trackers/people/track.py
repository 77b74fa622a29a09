"""Everything that `hybrid` keeps about one person."""

from collections.abc import Sequence

import numpy as np

from .. import tuning
from ..body.joints import JOINT_COUNT, joint_rotations
from ..detect.point_cloud import PointCloud
from ..fit.evidence import NO_FLOOR
from ..scene.room import Room
from ..tracker import Skeleton
from .appearance import Appearance
from .body_fitter import BodyFitter
from .color_memory import ColorMemory
from .confidence import joint_confidence
from .fit_inputs import floor_plane
from .hands import HandTracker
from .life_cycle import LifeCycle
from .observation import Observation
from .skeleton_builder import Estimate, SkeletonBuilder
from .standing import standing_targets


class Track:
    """One person's life cycle, body fit, appearance and skeleton."""

    def __init__(self, time: float) -> None:
        self.id: int | None = None
        """None until the track is confirmed."""
        self.life_cycle, self.fitter, self.appearance = LifeCycle(time), BodyFitter(), Appearance()
        self.hands = HandTracker()
        self.last_color = -np.inf
        """When the colour detector last looked at this person."""
        self.color_log_odds = 0.0
        """What it then said for this being a person."""
        self.color_memory: ColorMemory | None = None
        self.typical_error = 0.0
        """Mean expected error of the joints that are seen, in metres."""
        self._builder = SkeletonBuilder()
        self._fitted = self._appearance_due = -np.inf
        self._faults: tuple[int, tuple[int, ...]] = 0, ()
        """Floors that were given up, and cameras that are left out."""

    def update(
        self,
        time: float,
        observations: Sequence[Observation],
        clouds: Sequence[PointCloud],
        room: Room,
    ) -> None:
        """As `BodyFitter.update`."""
        fitter, floor = self.fitter, floor_plane(room) if room.floor_found else NO_FLOOR
        extra = self.color_memory.targets(observations) if self.color_memory else []
        if (faults := (room.rejected_floors, room.rig.bumped)) != self._faults:
            self._faults = faults
            fitter.reset()  # the body was deformed to stay above that floor, or to meet that camera's points
        elif time - self._fitted < tuning.output.PLANTED_FOR and room.floor_found:
            extra += self._builder.feet.targets(floor)
            extra += standing_targets(fitter.keypoints, fitter.support, fitter.height, floor)
        fitter.update(time, observations, clouds, extra, floor)
        assert fitter.last is not None
        self._fitted = time

        positions, errors = fitter.keypoints[:JOINT_COUNT], fitter.errors[:JOINT_COUNT]
        seen, confidence, tracked = joint_confidence(fitter.errors, fitter.support)
        views = [observation.view for observation in observations]
        self.typical_error = float(errors @ seen) / max(int(np.count_nonzero(seen)), 1)
        estimate = Estimate(positions, joint_rotations(fitter.last.body.bones), confidence, tracked)
        self._builder.update(time, estimate, views, room)
        if time >= self._appearance_due or self.id is None:
            self._appearance_due = time + tuning.tracks.APPEARANCE_EVERY
            self.appearance.update(views[0], positions, tracked, fitter.height, fitter.last.state.shape)

    def skeleton(self, time: float, to_world: np.ndarray, smoothing: bool) -> Skeleton:
        assert self.id is not None
        coasted = self.fitter.expected_keypoints(time)[:JOINT_COUNT] if time > self._fitted else None
        return self._builder.skeleton(self.id, self.fitter.height, to_world, smoothing, coasted, self.hands.hands(time))

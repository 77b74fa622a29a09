"""Noticing, from its own pictures, that a camera of a rig no longer stands where its rig file says."""

from collections import deque

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from .depth_change import changed_shares, coarse_depth
from .floor import lowest_floor
from .planes import Plane, find_planes, patches


class BumpDetector:
    """Two signs: the floor is not at y = 0, or the whole picture has changed."""

    def __init__(self) -> None:
        self.bumped = False
        self.sees_floor = False
        """The floor has been seen at y = 0, so this rig's world has one."""
        self._due, self._streak = -np.inf, 0
        self._background: np.ndarray | None = None
        self._pictures: deque[np.ndarray] = deque(maxlen=3)
        self._trusted: tuple[np.ndarray, float] | None = None
        """A picture from just before another camera last agreed, and the share of it that changed even so."""

    @property
    def change(self) -> float:
        """Share of the picture that has changed since another camera agreed. Too fine a sign to stand alone."""
        if self._trusted is None:
            return 0.0
        picture, usual = self._trusted
        return sum(changed_shares(self._pictures[-1], picture, tuning.rig.FINE_TOLERANCE)) - usual

    def agrees_with_another(self) -> None:
        if len(self._pictures) > 1:
            oldest, following, *_ = self._pictures
            self._trusted = oldest, sum(changed_shares(following, oldest, tuning.rig.FINE_TOLERANCE))
        if self.bumped:
            self._background = None  # it is the room that changed

    def update(self, frame: Frame, camera_to_world: np.ndarray) -> None:
        if frame.elapsed < self._due:
            return
        self._due = frame.elapsed + tuning.rig.CHECK_EVERY
        signs = self._floor_moved(frame, camera_to_world), self._picture_changed(frame)
        self._streak = self._streak + 1 if any(signs) != self.bumped else 0
        if self._streak >= tuning.rig.CHECKS_IN_A_ROW:
            self.bumped, self._streak = not self.bumped, 0

    def _floor_moved(self, frame: Frame, camera_to_world: np.ndarray) -> bool:
        expected = Plane(camera_to_world[1, :3], camera_to_world[1, 3])
        seen = lowest_floor(find_planes(patches(frame), 4), expected.normal, tuning.rig.FLOOR_COSINE)
        if seen is None or abs(seen.distance - expected.distance) > tuning.rig.FLOOR_WITHIN:
            return False
        moved = seen.differs(expected, tuning.rig.FLOOR_DEGREES, tuning.rig.FLOOR_METRES)
        self.sees_floor |= not moved
        return moved

    def _picture_changed(self, frame: Frame) -> bool:
        z = coarse_depth(frame)
        self._pictures.append(z)
        if self._background is None or self._background.shape != z.shape:
            self._background = z
        nearer, further = changed_shares(z, self._background)
        # Someone close to the lens only brings things nearer; a turned camera also sees further.
        moved = nearer + further > tuning.rig.MOST_CHANGE and further > tuning.rig.LEAST_FURTHER
        if not moved:
            self._background = np.where(z > self._background + tuning.rig.REVEALED, z, self._background)
        return moved

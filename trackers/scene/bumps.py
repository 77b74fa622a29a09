"""Noticing, from its own pictures, that a camera of a rig no longer stands where its rig file says."""

from collections import deque

import numpy as np

from ...drivers.frame import Frame
from .backdrop import changed_shares, coarse_depth
from .floor import lowest_floor
from .planes import Plane, find_planes, patches

CHECK_EVERY, _CHECKS = 0.5, 3
"""Seconds between checks, and how many in a row must agree."""
_MOST_CHANGE = 0.55
"""Share of the picture that people may change."""
_FLOOR_TOLERANCE = 3.0, 0.08
"""Degrees and metres."""
_FINE = 0.3
"""Share of the usual tolerance for a change of depth at which a turn of a few degrees shows."""


class BumpWatch:
    """Two signs: the floor is not at y = 0, or the whole picture has changed."""

    def __init__(self) -> None:
        self.bumped = False
        self.sees_floor = False
        """The floor has been seen at y = 0, so this rig's world has one."""
        self._due, self._streak = -np.inf, 0
        self._backdrop: np.ndarray | None = None
        self._pictures: deque[np.ndarray] = deque(maxlen=3)
        self._trusted: tuple[np.ndarray, float] | None = None
        """A picture from just before another camera last agreed, and the share of it that changed even so."""

    @property
    def change(self) -> float:
        """Share of the picture that has changed since another camera agreed. Too fine a sign to stand alone."""
        if self._trusted is None:
            return 0.0
        picture, usual = self._trusted
        return sum(changed_shares(self._pictures[-1], picture, _FINE)) - usual

    def agrees_with_another(self) -> None:
        if len(self._pictures) > 1:
            self._trusted = self._pictures[0], sum(changed_shares(self._pictures[1], self._pictures[0], _FINE))
        if self.bumped:
            self._backdrop = None  # it is the room that changed

    def update(self, frame: Frame, camera_to_world: np.ndarray) -> None:
        if frame.elapsed < self._due:
            return
        self._due = frame.elapsed + CHECK_EVERY
        signs = self._floor_moved(frame, camera_to_world), self._picture_changed(frame)
        self._streak = self._streak + 1 if any(signs) != self.bumped else 0
        if self._streak >= _CHECKS:
            self.bumped, self._streak = not self.bumped, 0

    def _floor_moved(self, frame: Frame, camera_to_world: np.ndarray) -> bool:
        expected = Plane(camera_to_world[1, :3], camera_to_world[1, 3])
        seen = lowest_floor(find_planes(patches(frame), 4), expected.normal, 0.9)
        if seen is None or abs(seen.distance - expected.distance) > 0.35:
            return False
        moved = seen.differs(expected, *_FLOOR_TOLERANCE)
        self.sees_floor |= not moved
        return moved

    def _picture_changed(self, frame: Frame) -> bool:
        z = coarse_depth(frame)
        self._pictures.append(z)
        if self._backdrop is None or self._backdrop.shape != z.shape:
            self._backdrop = z
        nearer, further = changed_shares(z, self._backdrop)
        # Someone close to the lens only brings things nearer; a turned camera also sees further.
        moved = nearer + further > _MOST_CHANGE and further > 0.15
        if not moved:
            self._backdrop = np.where(z > self._backdrop + 0.3, z, self._backdrop)
        return moved

"""One camera's floor: found, held still, followed when the camera moves, or assumed when there is none in view."""

from collections import deque

import numpy as np

from ...drivers.frame import Frame
from ..body.skeleton import KEYPOINT
from .backdrop import changed_shares, coarse_depth
from .planes import Patches, Plane, find_planes, patches, refine

_IMAGE_UP = np.array([0.0, -1, 0])
_ASSUMED_HEIGHT = 1.0
_HEIGHTS = 0.08, 6.0
"""Metres above the floor at which a camera can be."""
_SEARCH_EVERY, _CHECK_EVERY, _SETTLE = 1.0, 0.15, 1.0
"""Seconds: between searches for a missing floor, between checks of a known one, and until a moved camera is still."""
_STILL = 1.2, 0.035
"""Degrees and metres within which a floor counts as unchanged."""
_ANKLES = [KEYPOINT["left_ankle"], KEYPOINT["right_ankle"]]
_FEET = [KEYPOINT["left_foot"], KEYPOINT["right_foot"]]
_FOOT_HEIGHT = 0.03
_MOST_BEYOND, _BEYOND_A_SUPPORT = 0.05, 0.1
"""Share of the image that may lie beneath a floor (reflections, a stairwell); and, until someone has stood on it, as
a share of the floor's own part of the image."""
_BENEATH, _LEGS = 0.15, 0.03
"""Metres beneath a plane, and the share of a person's readings there, that show it to be no floor."""
_REFUTE_AFTER, _LEGS_COUNT_FOR = 0.25, 2.0
"""Seconds for which a floor must be contradicted, and for which a person's readings rule out new ones."""
_ANOTHER = 12.0, 0.2
"""Degrees and metres beyond which a plane is another one, and not the same one measured again."""


def lowest_floor(planes: list[Plane], up: np.ndarray, least_cosine: float) -> Plane | None:
    """Of the planes that could be a floor, the lowest among those that face `up` best."""
    fitting = [
        plane
        for plane in planes
        if plane.normal @ up > least_cosine
        and _HEIGHTS[0] < plane.distance < _HEIGHTS[1]
        and plane.beyond < _MOST_BEYOND
    ]
    if not fitting:
        return None
    level = max(fitting, key=lambda plane: plane.normal @ up).normal
    parallel = [plane for plane in fitting if plane.normal @ level > 0.95]
    deepest = max(plane.distance for plane in parallel)
    return max((plane for plane in parallel if plane.distance > deepest - 0.2), key=lambda plane: plane.support)


def _is_lowest(plane: Plane, allowance: float = 1.0) -> bool:
    return plane.beyond <= allowance * _BEYOND_A_SUPPORT * plane.support


def _legs_beneath(plane: Plane, points: np.ndarray) -> bool:
    return bool(np.count_nonzero(points @ plane.normal + plane.distance < -_BENEATH) > _LEGS * len(points))


class Floor:
    def __init__(self) -> None:
        self.plane = Plane(_IMAGE_UP, _ASSUMED_HEIGHT)
        self.found = False
        self.corrections = 0
        """Counts the changes of `plane` that are not the camera's own movement."""
        self.refutations = 0
        """Counts the found floors that turned out to be none."""
        self._vouched = False
        """Someone has stood on it."""
        self._due = self._search_due = self._moving_until = -np.inf
        self._doubts = 0
        self._picture = np.zeros((0, 0))
        """From when `plane` was last seen."""
        self._has_gravity = False
        self._undercut_since = np.inf
        self._people: deque[tuple[float, np.ndarray]] = deque(maxlen=32)
        """Times and readings."""
        self._refuted: deque[Plane] = deque(maxlen=4)
        """Planes that legs have reached beneath, which only someone who stands on one makes the floor again."""

    @property
    def known(self) -> bool:
        """Found, or placed under the feet of someone who stood."""
        return self.found or self._vouched

    def update(self, frame: Frame) -> None:
        if frame.elapsed < self._due:
            return
        grid = patches(frame)
        seen = refine(grid, self.plane) if self.found else None
        undercut = seen is not None and not self._vouched and not _is_lowest(seen, allowance=2)
        self._undercut_since = min(self._undercut_since, frame.elapsed) if undercut else np.inf
        if frame.elapsed - self._undercut_since > _REFUTE_AFTER:
            self._give_up()
            seen = None
        if seen is None or seen.beyond > _MOST_BEYOND:
            seen = self._search(frame, grid)
        # One odd measurement is someone in the way; two in a row are a camera that moves.
        odd = self.found and seen is not None and seen.differs(self.plane, *_STILL)
        self._doubts = self._doubts + 1 if odd else 0
        if self._doubts > 1:
            self._moving_until = frame.elapsed + _SETTLE
        moving = frame.elapsed < self._moving_until
        if seen is not None and (moving or not self.found):
            self._vouched &= not seen.differs(self.plane, 20, 0.3)
            if self.found and (not seen.differs(self.plane, *_ANOTHER) or self._camera_moved(frame)):
                self.plane = seen
            else:
                self._correct(seen, found=True)
        if seen is not None and (seen is self.plane or not odd):
            self._picture = coarse_depth(frame)
        self._due = frame.elapsed + (0 if moving or self._doubts else _CHECK_EVERY)

    def _camera_moved(self, frame: Frame) -> bool:
        """Things that are put down or taken away change the picture one way, and a camera's movement both."""
        shares = changed_shares(coarse_depth(frame), self._picture)
        return sum(shares) > 0.7 or min(shares) > 0.15

    def _correct(self, plane: Plane, found: bool) -> None:
        self.refutations += self.found
        self.plane, self.found, self.corrections = plane, found, self.corrections + 1
        self._doubts, self._moving_until = 0, -np.inf

    def _give_up(self) -> None:
        self.found = self._vouched = False
        self.refutations += 1
        self._search_due, self._undercut_since = -np.inf, np.inf

    def _planes(self, frame: Frame, grid: Patches) -> list[Plane]:
        """Those that nobody's legs have just reached beneath."""
        recent = [points for time, points in self._people if frame.elapsed - time < _LEGS_COUNT_FOR]
        if self.found and self._camera_moved(frame):
            recent = []
        return [plane for plane in find_planes(grid) if not any(_legs_beneath(plane, points) for points in recent)]

    def _search(self, frame: Frame, grid: Patches) -> Plane | None:
        if frame.elapsed < self._search_due and frame.elapsed >= self._moving_until and not self._doubts:
            return None
        self._search_due = frame.elapsed + _SEARCH_EVERY
        planes = [
            plane
            for plane in self._planes(frame, grid)
            if _is_lowest(plane) and all(plane.differs(refuted, *_ANOTHER) for refuted in self._refuted)
        ]
        if frame.gravity is not None:
            if not self.found and self.plane.normal @ -frame.gravity < 0.998:
                self.plane = Plane(-frame.gravity, self.plane.distance)
                self.corrections += not self._has_gravity
            self._has_gravity = True
            return lowest_floor(planes, -frame.gravity, 0.97)
        seen = lowest_floor(planes, self.plane.normal, 0.8 if self._vouched else 0.35)
        # A table top does not replace a floor that is merely hidden.
        return None if seen and self._vouched and seen.distance < self.plane.distance - 0.3 else seen

    def check_against(self, frame: Frame, points: np.ndarray) -> None:
        """Gives up a floor that a person reaches well beneath. `points` (N, 3) are readings that lie on them."""
        self._people.append((frame.elapsed, points))
        if not self.found or not _legs_beneath(self.plane, points):
            return
        beneath = {time for time, earlier in self._people if _legs_beneath(self.plane, earlier)}
        lately = {time for time, _ in self._people if frame.elapsed - time <= 2 * _REFUTE_AFTER}
        if len(beneath & lately) < max(2, 0.7 * len(lately)):
            return
        seen = refine(patches(frame), self.plane)
        if (seen is None and self._camera_moved(frame)) or (seen and not _legs_beneath(seen, points)):
            return  # `plane` only lags behind a camera that moves
        self._refuted.extend([seen] if seen else [])
        self._give_up()
        lowest = float(np.quantile(points @ self.plane.normal, 0.01))
        self._correct(Plane(self.plane.normal, -lowest), found=False)
        self._due = -np.inf

    def learn_from(self, frame: Frame, keypoints: np.ndarray) -> None:
        """Depth alone cannot tell a floor from a wall or a table; a person (24, 3) who stands straight can."""
        if self._vouched:
            return
        ankles, pelvis, neck = keypoints[_ANKLES].mean(0), keypoints[KEYPOINT["pelvis"]], keypoints[KEYPOINT["neck"]]
        legs, trunk = pelvis - ankles, neck - pelvis
        up = (legs + trunk) / np.linalg.norm(legs + trunk)
        if min(legs @ up / np.linalg.norm(legs), trunk @ up / np.linalg.norm(trunk)) < 0.9:
            return
        normal, distance = self.plane.normal, self.plane.distance
        soles = float((keypoints[_FEET] @ normal).min()) + distance - _FOOT_HEIGHT
        upright = up @ normal > 0.85
        if self.found and (soles > -0.25 if upright else pelvis @ normal + distance < 1.0):
            self._vouched = upright and soles < 0.25
            return
        if frame.elapsed < self._search_due - _SEARCH_EVERY / 2 and frame.index > 5:
            return
        self._search_due = frame.elapsed + _SEARCH_EVERY
        planes = self._planes(frame, patches(frame))
        underfoot = [plane for plane in planes if abs(ankles @ plane.normal + plane.distance) < 0.3]
        if plane := lowest_floor(underfoot, up if frame.gravity is None else -frame.gravity, 0.88):
            self._correct(plane, found=True)
            self._vouched = True
        elif upright:
            self._correct(Plane(normal, distance - soles), found=False)
            self._vouched = True


def camera_to_world(floor: Plane) -> np.ndarray:
    """y up, the origin on the floor under the camera, and -z where it looks, or the top of its image looking down."""
    up = floor.normal
    ahead = np.array([0.0, 0, 1]) if abs(up[2]) < 0.97 else _IMAGE_UP * -np.sign(up[2])
    back = up * (ahead @ up) - ahead
    back /= np.linalg.norm(back)
    pose = np.eye(4)
    pose[:3, :3] = np.cross(up, back), up, back
    pose[1, 3] = floor.distance
    return pose

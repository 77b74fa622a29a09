"""One camera's floor: found, held still, followed when the camera moves, or assumed when there is none in view."""

from collections import deque

import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from ..body.skeleton import KEYPOINT
from .depth_change import changed_shares, coarse_depth
from .planes import Patches, Plane, find_planes, patches, refine

IMAGE_UP = np.array([0.0, -1, 0])
_ANKLES = [KEYPOINT["left_ankle"], KEYPOINT["right_ankle"]]
_FEET = [KEYPOINT["left_foot"], KEYPOINT["right_foot"]]


def lowest_floor(planes: list[Plane], up: np.ndarray, least_cosine: float) -> Plane | None:
    """Of the planes that could be a floor, the lowest among those that face `up` best."""
    fitting = [
        plane
        for plane in planes
        if plane.normal @ up > least_cosine
        and tuning.floor.LOWEST_CAMERA < plane.distance < tuning.floor.HIGHEST_CAMERA
        and plane.beyond < tuning.floor.MOST_BEYOND
    ]
    if not fitting:
        return None
    level = max(fitting, key=lambda plane: plane.normal @ up).normal
    parallel = [plane for plane in fitting if plane.normal @ level > tuning.floor.PARALLEL]
    deepest = max(plane.distance for plane in parallel)
    lowest = [plane for plane in parallel if plane.distance > deepest - tuning.floor.ANOTHER_METRES]
    return max(lowest, key=lambda plane: plane.support)


def _is_lowest(plane: Plane, allowance: float = 1.0) -> bool:
    return plane.beyond <= allowance * tuning.floor.BEYOND_A_SUPPORT * plane.support


def _legs_beneath(plane: Plane, points: np.ndarray) -> bool:
    beneath = points @ plane.normal + plane.distance < -tuning.floor.BENEATH
    return bool(np.count_nonzero(beneath) > tuning.floor.BENEATH_SHARE * len(points))


def _has_moved(plane: Plane, before: Plane) -> bool:
    return plane.differs(before, tuning.floor.STILL_DEGREES, tuning.floor.STILL_METRES)


def _is_another(plane: Plane, other: Plane) -> bool:
    return plane.differs(other, tuning.floor.ANOTHER_DEGREES, tuning.floor.ANOTHER_METRES)


class Floor:
    def __init__(self) -> None:
        self.plane = Plane(IMAGE_UP, tuning.floor.ASSUMED_HEIGHT)
        self.found = False
        self.corrections = 0
        """Counts the changes of `plane` that are not the camera's own movement."""
        self.rejections = 0
        """Counts the found floors that turned out to be none."""
        self._stood_on = False
        self._due = self._search_due = self._moving_until = -np.inf
        self._outliers = 0
        """Measurements in a row that differed from `plane`."""
        self._picture = np.zeros((0, 0))
        """From when `plane` was last seen."""
        self._has_gravity = False
        self._undercut_since = np.inf
        """Since when too much has been seen beneath it."""
        self._people: deque[tuple[float, np.ndarray]] = deque(maxlen=32)
        """Times and points."""
        self._rejected: deque[Plane] = deque(maxlen=4)
        """Planes that legs have reached beneath, which only someone who stands on one makes the floor again."""

    @property
    def known(self) -> bool:
        """Found, or placed under the feet of someone who stood."""
        return self.found or self._stood_on

    def update(self, frame: Frame) -> None:
        if frame.elapsed < self._due:
            return
        grid = patches(frame)
        seen = refine(grid, self.plane) if self.found else None
        undercut = seen is not None and not self._stood_on and not _is_lowest(seen, allowance=2)
        self._undercut_since = min(self._undercut_since, frame.elapsed) if undercut else np.inf
        if frame.elapsed - self._undercut_since > tuning.floor.REJECT_AFTER:
            self._reject()
            seen = None
        if seen is None or seen.beyond > tuning.floor.MOST_BEYOND:
            seen = self._search(frame, grid)
        # One outlier is someone in the way; two in a row are a camera that moves.
        outlier = self.found and seen is not None and _has_moved(seen, self.plane)
        self._outliers = self._outliers + 1 if outlier else 0
        if self._outliers > 1:
            self._moving_until = frame.elapsed + tuning.floor.SETTLE_FOR
        moving = frame.elapsed < self._moving_until
        if seen is not None and (moving or not self.found):
            self._stood_on &= not seen.differs(self.plane, tuning.floor.STOOD_ON_DEGREES, tuning.floor.STOOD_ON_METRES)
            if self.found and (not _is_another(seen, self.plane) or self._camera_moved(frame)):
                self.plane = seen
            else:
                self._correct(seen, found=True)
        if seen is not None and (seen is self.plane or not outlier):
            self._picture = coarse_depth(frame)
        self._due = frame.elapsed + (0 if moving or self._outliers else tuning.floor.CHECK_EVERY)

    def _camera_moved(self, frame: Frame) -> bool:
        """Things that are put down or taken away change the picture one way, and a camera's movement both."""
        shares = changed_shares(coarse_depth(frame), self._picture)
        return sum(shares) > tuning.floor.MOVED_SHARE or min(shares) > tuning.floor.MOVED_EACH_WAY

    def _correct(self, plane: Plane, found: bool) -> None:
        self.rejections += self.found
        self.plane, self.found, self.corrections = plane, found, self.corrections + 1
        self._outliers, self._moving_until = 0, -np.inf

    def _reject(self) -> None:
        self.found = self._stood_on = False
        self.rejections += 1
        self._search_due, self._undercut_since = -np.inf, np.inf

    def _planes(self, frame: Frame, grid: Patches) -> list[Plane]:
        """Those that nobody's legs have just reached beneath."""
        recent = [points for time, points in self._people if frame.elapsed - time < tuning.floor.POINTS_COUNT_FOR]
        if self.found and self._camera_moved(frame):
            recent = []
        return [plane for plane in find_planes(grid) if not any(_legs_beneath(plane, points) for points in recent)]

    def _search(self, frame: Frame, grid: Patches) -> Plane | None:
        tuned = tuning.floor
        if frame.elapsed < self._search_due and frame.elapsed >= self._moving_until and not self._outliers:
            return None
        self._search_due = frame.elapsed + tuned.SEARCH_EVERY
        planes = [
            plane
            for plane in self._planes(frame, grid)
            if _is_lowest(plane) and all(_is_another(plane, rejected) for rejected in self._rejected)
        ]
        if frame.gravity is not None:
            if not self.found and self.plane.normal @ -frame.gravity < tuned.SAME_GRAVITY:
                self.plane = Plane(-frame.gravity, self.plane.distance)
                self.corrections += not self._has_gravity
            self._has_gravity = True
            return lowest_floor(planes, -frame.gravity, tuned.UP_BY_GRAVITY)
        seen = lowest_floor(planes, self.plane.normal, tuned.UP_AS_STOOD_ON if self._stood_on else tuned.UP_AS_ASSUMED)
        # A table top does not replace a floor that is merely hidden.
        return None if seen and self._stood_on and seen.distance < self.plane.distance - tuned.STOOD_ON_METRES else seen

    def check_against(self, frame: Frame, points: np.ndarray) -> None:
        """Gives up a floor that a person reaches well beneath. `points` (N, 3) lie on them."""
        self._people.append((frame.elapsed, points))
        if not self.found or not _legs_beneath(self.plane, points):
            return
        beneath = {time for time, earlier in self._people if _legs_beneath(self.plane, earlier)}
        lately = {time for time, _ in self._people if frame.elapsed - time <= 2 * tuning.floor.REJECT_AFTER}
        if len(beneath & lately) < max(2, 0.7 * len(lately)):
            return
        seen = refine(patches(frame), self.plane)
        if (seen is None and self._camera_moved(frame)) or (seen and not _legs_beneath(seen, points)):
            return  # `plane` only lags behind a camera that moves
        self._rejected.extend([seen] if seen else [])
        self._reject()
        lowest = float(np.quantile(points @ self.plane.normal, 0.01))
        self._correct(Plane(self.plane.normal, -lowest), found=False)
        self._due = -np.inf

    def learn_from(self, frame: Frame, keypoints: np.ndarray) -> None:
        """Depth alone cannot tell a floor from a wall or a table; a person (24, 3) who stands straight can."""
        if self._stood_on:
            return
        tuned = tuning.floor
        ankles, pelvis, neck = keypoints[_ANKLES].mean(0), keypoints[KEYPOINT["pelvis"]], keypoints[KEYPOINT["neck"]]
        legs, trunk = pelvis - ankles, neck - pelvis
        up = (legs + trunk) / np.linalg.norm(legs + trunk)
        if min(legs @ up / np.linalg.norm(legs), trunk @ up / np.linalg.norm(trunk)) < tuned.STRAIGHT:
            return
        normal, distance = self.plane.normal, self.plane.distance
        soles = float((keypoints[_FEET] @ normal).min()) + distance - tuned.FOOT_HEIGHT
        upright = up @ normal > tuned.UPRIGHT
        stands_on_or_above = upright and soles > -tuned.SOLES_WITHIN
        lies_on_it = not upright and pelvis @ normal + distance < tuned.LYING_WITHIN
        if self.found and (stands_on_or_above or lies_on_it):
            self._stood_on = upright and soles < tuned.SOLES_WITHIN
            return
        if frame.elapsed < self._search_due - tuned.SEARCH_EVERY / 2 and frame.index > 5:
            return
        self._search_due = frame.elapsed + tuned.SEARCH_EVERY
        planes = self._planes(frame, patches(frame))
        underfoot = [plane for plane in planes if abs(ankles @ plane.normal + plane.distance) < tuned.ANKLES_WITHIN]
        if plane := lowest_floor(underfoot, up if frame.gravity is None else -frame.gravity, tuned.UP_BY_PERSON):
            self._correct(plane, found=True)
            self._stood_on = True
        elif upright:
            self._correct(Plane(normal, distance - soles), found=False)
            self._stood_on = True


def camera_to_world(floor: Plane) -> np.ndarray:
    """y up, the origin on the floor under the camera, and -z where it looks, or the top of its image looking down."""
    up = floor.normal
    ahead = np.array([0.0, 0, 1]) if abs(up[2]) < 0.97 else IMAGE_UP * -np.sign(up[2])
    back = up * (ahead @ up) - ahead
    back /= np.linalg.norm(back)
    pose = np.eye(4)
    pose[:3, :3] = np.cross(up, back), up, back
    pose[1, 3] = floor.distance
    return pose

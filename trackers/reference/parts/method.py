"""The `parts` tracker: a window on each person, the best placement in it, the filter, and inverse kinematics."""

from collections import deque
from typing import NamedTuple

import numpy as np

from ...body.joints import JOINT_COUNT
from ...detect.crop import CENTRE, aim
from ...people.crop_detector import InZones
from ...people.observation import Observation, is_among
from ...people.skeleton_builder import Estimate
from ...scene.view import View
from ...tracker import Tracker, TrackerOptions
from ..method import Found
from ..orientation import rotations_of
from ..tracker import ReferenceTracker
from .completion import DETECTED_JOINTS, DETECTED_PARTS, complete, size_of
from .features import from_cells, window_image
from .lifting import lift, surface_readings
from .model import detect
from .seeds import find_seeds
from .slqe import SkeletonFilter
from .switches import Switches, parse_switches
from .tree import PART_PARENTS, centre_of, parts_of

_NEW_AT, _SEEN_AT = 2.0, 0.0
"""Scores at which a new person is reported, and a known one is still there."""
_SEEDS_A_FRAME, _SEARCH_EVERY = 2, 0.3
"""The most windows that a frame spends on new places, and the seconds between searches while someone is tracked."""
_REJECTED_FOR, _REJECTED_WITHIN = 1.0, 0.25
"""Seconds and metres for which a place that showed nobody waits behind the others."""
_TAKEN_WITHIN = 0.55
"""Metres from a tracked person within which a seed is theirs."""
_INFERRED_SHARE = 0.5
"""Of a person's confidence, for joints that are not parts or whose part is hidden."""


class Parts(NamedTuple):
    places: np.ndarray
    """(P, 3) in the tracking frame."""
    seen: np.ndarray
    score: float
    up: np.ndarray


class PartsMethod:
    detectors = ()

    def __init__(self, switches: Switches) -> None:
        self._switches, self._searched = switches, -np.inf
        self._rejected: list[tuple[float, np.ndarray]] = []

    def solver(self) -> "PartsSolver":
        return PartsSolver(self._switches)

    def detect(self, views: list[View], known: list[np.ndarray], in_zones: InZones, most: int) -> list[Found[Parts]]:
        view, found = views[0], []
        if not ("depth" in self._switches.model.channels or view.frame.color is not None):
            return found

        def add(parts: Parts, least: float) -> bool:
            joints = complete(parts.places, 1.0, parts.up, inverse_kinematics=False)
            new = not is_among(joints, (other.joints for other in found))
            if accepted := parts.score > least and new and in_zones(joints[CENTRE]):
                found.append(Found(joints, parts))
            return accepted

        for joints in known[:most]:
            add(self.parts_at(view, centre_of(parts_of(joints))), _SEEN_AT)
        time = view.frame.elapsed
        if found and 0 <= time - self._searched < _SEARCH_EVERY:
            return found
        self._searched = time
        for seed in self._seeds(view, [one.joints[CENTRE] for one in found], in_zones)[: most - len(found)]:
            parts = self.parts_at(view, seed)
            if not (parts.score > _SEEN_AT and add(self.parts_at(view, centre_of(parts.places)), _NEW_AT)):
                self._rejected.append((time, seed))
        return found

    def warm_up(self, observation: Observation) -> Parts:
        view = observation.view
        find_seeds(view.frame, view.up)
        return self.parts_at(view, np.array([0.0, 0, 3]))

    def parts_at(self, view: View, centre: np.ndarray) -> Parts:
        """The best placement in a window aimed at a place in the tracking frame."""
        model, window = self._switches.model, aim(view.to_camera(centre), view.up)
        _, behind, features = window_image(view.frame, window, "color" in model.channels)
        placement, cells = detect(model, features)
        depths, seen = lift(model.relief, placement.types, surface_readings(behind, cells))
        places = view.to_tracking(from_cells(window, np.column_stack([cells, depths])))
        return Parts(places, seen, placement.score, view.camera_to_tracking[:3, :3] @ view.up)

    def _seeds(self, view: View, taken: list[np.ndarray], in_zones: InZones) -> list[np.ndarray]:
        self._rejected = [entry for entry in self._rejected if 0 <= view.frame.elapsed - entry[0] < _REJECTED_FOR]

        def last_tried(seed: np.ndarray) -> float:
            times = (time for time, place in self._rejected if np.linalg.norm(seed - place) < _REJECTED_WITHIN)
            return max(times, default=-np.inf)

        seeds = [
            seed
            for seed in view.to_tracking(find_seeds(view.frame, view.up))
            if in_zones(seed) and all(np.linalg.norm(seed - place) > _TAKEN_WITHIN for place in taken)
        ]
        return sorted(seeds, key=last_tried)[:_SEEDS_A_FRAME]


class PartsSolver:
    def __init__(self, switches: Switches) -> None:
        self._switches, self._filter = switches, SkeletonFilter(PART_PARENTS)
        self._sizes: deque[float] = deque(maxlen=300)

    def update(self, time: float, parts: Parts) -> Estimate:
        places = self._filter.update(time, parts.places) if self._switches.slqe else parts.places
        self._sizes.append(size_of(places))
        size = float(np.clip(np.quantile(self._sizes, 0.7), 0.85, 1.2))
        joints = complete(places, size, parts.up, self._switches.inverse_kinematics)
        tracked = np.zeros(JOINT_COUNT, bool)
        tracked[DETECTED_JOINTS] = parts.seen[DETECTED_PARTS]
        confidence = np.where(tracked, 1, _INFERRED_SHARE) * (0.5 + 0.5 * np.tanh(parts.score / 4))
        return Estimate(joints, rotations_of(joints), confidence, tracked)


def create(options: TrackerOptions) -> Tracker:
    return ReferenceTracker(PartsMethod(parse_switches(options.variant, options.color)), options)

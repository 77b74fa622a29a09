"""Makes a tracker of a method: the floor and `world`, zones, ids, smoothing, and the skeletons that users get."""

from collections.abc import Callable, Sequence
from itertools import count
from time import perf_counter
from typing import Generic, NamedTuple, Protocol, TypeVar

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment
from threadpoolctl import threadpool_limits

from ...drivers.frame import Camera, Frame
from ...protocol.anatomy import body_lengths
from ..body.joints import in_world
from ..checks.crowding import Crowding
from ..checks.scale import ScaleCheck
from ..detect.crop import ADULT_HEIGHT
from ..detect.detector import Guess
from ..people.feet import Feet
from ..people.lookout import Lookout, trunk_distance
from ..people.smoothing import Smoother
from ..scene.room import Room
from ..scene.view import View
from ..scene.zones import in_zones
from ..tracker import Pose, Skeleton, TrackerOptions, Tracking
from .orientation import REST

_SAME_PERSON = 0.8
"""Metres that a trunk may move between two sightings."""
_KEEP_ID = 1.0
"""Seconds for which someone who is not seen keeps their id."""

Clue = TypeVar("Clue")
Clue_contra = TypeVar("Clue_contra", contravariant=True)
Wanted = Callable[[np.ndarray], bool]


class Found(NamedTuple, Generic[Clue]):
    joints: np.ndarray
    """(23, 3) or more, in the tracking frame; a rough pose that says who this is."""
    clue: Clue
    """What the method's solver needs."""


class Estimate(NamedTuple):
    positions: np.ndarray
    """(23, 3) in the tracking frame."""
    rotations: np.ndarray
    confidence: np.ndarray
    tracked: np.ndarray


class Solver(Protocol[Clue_contra]):
    """One person's pose, from one sighting after another."""

    def update(self, time: float, clue: Clue_contra, /) -> Estimate: ...


class Method(Protocol[Clue]):
    @property
    def detectors(self) -> tuple[str, ...]: ...

    def detect(self, views: list[View], known: list[np.ndarray], wanted: Wanted, room_for: int) -> list[Found[Clue]]:
        """At most `room_for` people in `wanted` places. `known` has the last joints of those who were there lately."""
        ...

    def solver(self) -> Solver[Clue]: ...


def _stature(positions: np.ndarray) -> float:
    lengths = body_lengths(positions)
    return sum(lengths[name] for name in ("head_neck", "upper_body", "lower_body", "thigh", "shank"))


class _Person(Generic[Clue]):
    def __init__(self, number: int, solver: Solver[Clue]) -> None:
        self._id, self._solver, self._smoother, self._feet = number, solver, Smoother(), Feet()
        self.joints, self.last_seen = REST, 0.0
        self.seen = REST[:0]
        """The joints that the last sighting supported."""
        self._height, self._sightings = 0.0, 0

    def update(self, time: float, clue: Clue, views: list[View], room: Room, smoothing: bool) -> Skeleton:
        positions, rotations, confidence, tracked = self._solver.update(time, clue)
        self.seen = positions[tracked]
        raw = np.ascontiguousarray(positions, np.float32), np.ascontiguousarray(rotations, np.float32)
        self.joints, self.last_seen, self._sightings = raw[0], time, min(self._sightings + 1, 60)
        self._height += (ADULT_HEIGHT * _stature(positions) / _stature(REST) - self._height) / self._sightings
        smooth, to_world = self._smoother.update(time, *raw), room.tracking_to_world
        self._feet.update(raw[0], self._smoother.velocities, to_world[1])
        return Skeleton(
            id=self._id,
            confidence=float(confidence.mean()),
            pose=Pose(*in_world(*(smooth if smoothing else raw), to_world)),
            raw_pose=Pose(*in_world(*raw, to_world)),
            joint_confidence=confidence,
            tracked=tracked,
            velocity=to_world[:3, :3] @ self._smoother.velocities[0],
            height=self._height,
            foot_contact=self._feet.contact(tracked & room.floor_known, views),
        )


class ReferenceTracker(Generic[Clue]):
    """Reports a person in exactly the frames in which the method finds them."""

    def __init__(self, method: Method[Clue], options: TrackerOptions, lookout: Lookout) -> None:
        """`lookout` serves only the warnings and the checks of a rig."""
        self._method, self._options = method, options
        self._room, self._ids, self._lookout = Room(options.color), count(1), lookout
        self._crowding, self._scale = Crowding(lookout, options.max_people, self._wanted), ScaleCheck(lookout)
        self._people: list[_Person[Clue]] = []

    @property
    def detectors(self) -> tuple[str, ...]:
        return self._method.detectors

    def update(self, frames: Sequence[Frame]) -> Tracking:
        time, room, start = frames[0].elapsed, self._room, perf_counter()
        views = room.look(frames)
        if room.rig.comparison_due(views):
            room.rig.compare(views, {view.frame.view: list(self._lookout.others(view)) for view in views})
        views = room.steady(views)
        placed = perf_counter()
        self._people = [person for person in self._people if 0 <= time - person.last_seen <= _KEEP_ID]
        for person in self._people:
            room.check_floor(views[0], person.seen)
        known = [person.joints for person in self._people]
        found = self._method.detect(views, known, self._wanted, self._options.max_people)
        detected = perf_counter()
        skeletons = [
            person.update(time, one.clue, views, room, self._options.smoothing)
            for one, person in zip(found, self._identify(found), strict=True)
        ]
        self._crowding.update(views, [one.joints for one in found])
        self._scale.update(views, skeletons)
        stage_ms = {"scene": placed - start, "detect": detected - placed, "fit": perf_counter() - detected}
        return Tracking(
            sorted(skeletons, key=lambda skeleton: skeleton.id),
            dict(room.camera_to_world),
            room.floor_found,
            room.rig.bumped,
            {stage: 1000 * seconds for stage, seconds in stage_ms.items()},
            room.world_change,
            room.rig.warnings + self._scale.warnings + self._crowding.warnings,
        )

    def _wanted(self, point: np.ndarray) -> bool:
        to_world = self._room.tracking_to_world
        return in_zones(self._options.zones, to_world[:3, :3] @ point + to_world[:3, 3])

    def _identify(self, found: list[Found[Clue]]) -> list[_Person[Clue]]:
        gaps = np.array([[trunk_distance(one.joints, person.joints) for person in self._people] for one in found])
        gaps = gaps.reshape(len(found), len(self._people)).clip(max=_SAME_PERSON)
        pairs = zip(*linear_sum_assignment(gaps), strict=True)
        matched = {new: self._people[old] for new, old in pairs if gaps[new, old] < _SAME_PERSON}
        people = [matched.get(new) or _Person(next(self._ids), self._method.solver()) for new in range(len(found))]
        self._people += [person for person in people if person not in self._people]
        return people


def ready(method: Method[Clue], options: TrackerOptions, rehearse: Callable[[View], Clue]) -> ReferenceTracker[Clue]:
    """A tracker whose kernels have all run. `rehearse` makes up a clue from a view of a floor with a box on it."""
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    camera = Camera(320, 240, 285.0, 285.0, 160.0, 120.0)
    depth = (285_000 / np.arange(-120, 120).clip(60)).astype(np.uint16)[:, None].repeat(camera.width, axis=1)
    depth[50:215, 140:180] = 3000
    room, person = Room(), _Person(0, method.solver())
    (view,) = room.look([Frame(depth, np.zeros((*depth.shape, 3), np.uint8), camera, 0, 0.0)])
    for time in (0.0, 0.03):
        person.update(time, rehearse(view), [view], room, smoothing=True)
    lookout = Lookout()
    lookout.find(view.frame)
    lookout.look(view, Guess(np.array([0.0, 0, 3]), view.up))
    return ReferenceTracker(method, options, lookout)

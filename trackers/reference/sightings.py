"""The depth networks as the discriminative component of `discriminative`, `volumetric` and `disjoint`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from ..body.prior import girdle_frames
from ..body.skeleton import KEYPOINTS, mirror_order
from ..detect.crop import ADULT_HEIGHT, CENTRE, REACH
from ..detect.detector import Detection, Guess
from ..detect.readings import read
from ..fit.assemble import Observation
from ..people.lookout import Lookout, Sighted, same_person
from ..scene.view import View
from .harness import Found, Solver, Wanted

_REPORT_AT = 0.0
"""Log odds at which one frame is enough to report a new person."""
_TAKEN_WITHIN = 0.25
"""Metres from someone within which a find is them again."""
_SPARE_LOOKS = 2
"""Finds that are looked at beyond the number of people wanted."""
_FLIP, _OTHER_SIDE = np.array([-1, 1, 1], np.float32), mirror_order(KEYPOINTS)


class NetworkMethod:
    """Each person's clue is their sighting in each view that is used, clearest first."""

    detectors = ("depth",)

    def __init__(
        self, solver: Callable[[], Solver[list[Sighted]]], all_views: bool, remembers: bool, zooms: Sequence[float]
    ) -> None:
        """With `remembers`, people are also looked for where they last were. `zooms` sizes each further crop."""
        self._zooms = zooms
        self.solver, self._all_views, self._remembers = solver, all_views, remembers
        self._lookout = Lookout()

    def detect(
        self, views: list[View], known: list[np.ndarray], wanted: Wanted, room_for: int
    ) -> list[Found[list[Sighted]]]:
        views, people = views if self._all_views else views[:1], []
        for joints in known if self._remembers else ():
            self._add(people, self._in_every_view(views, joints, []), wanted)
        for view in views:
            others = [other for other in views if other is not view]
            for _, guess in self._lookout.find(view.frame)[: room_for + _SPARE_LOOKS]:
                centre = view.to_tracking(guess.centre)
                if any(np.linalg.norm(centre - seen[0].keypoints[CENTRE]) < _TAKEN_WITHIN for seen in people):
                    continue
                if (sighted := self._lookout.look(view, guess)) and sighted.personhood > _REPORT_AT:
                    self._add(people, self._in_every_view(others, sighted.keypoints, [sighted]), wanted)
        people = [[self._reconsidered(sighted) for sighted in seen] for seen in people[:room_for]]
        return [Found(seen[0].keypoints, seen) for seen in people]

    def rehearse(self, view: View) -> list[Sighted]:
        self._lookout.depth.find(view.frame)
        sighting = self._lookout.depth.sight(view.frame, Guess(np.array([0.0, 0, 3]), view.up))
        return [Sighted(view, sighting, view.to_tracking(sighting.detection.positions), 0.0)]

    def _reconsidered(self, sighted: Sighted) -> Sighted:
        """The mean of several crops of one frame, every other one mirrored: their mistakes differ."""
        view, first = sighted.view, sighted.sighting.detection
        height, camera = ADULT_HEIGHT * sighted.sighting.crop.window.reach / REACH, view.frame.camera
        mirror = replace(
            view.frame, depth=cv2.flip(view.frame.depth, 1), camera=replace(camera, cx=camera.width - 1 - camera.cx)
        )
        opinions = [first]
        for number, zoom in enumerate(self._zooms):
            frame, flip, order = (view.frame, 1, slice(None)) if number % 2 else (mirror, _FLIP, _OTHER_SIDE)
            found = self._lookout.depth.detect(
                frame, Guess.around(first.positions * flip, view.up * flip, zoom * height)
            )
            found = found._replace(positions=found.positions[order] * flip, errors=found.errors[order])
            if (girdle_frames(found.positions)[:, 0] * girdle_frames(first.positions)[:, 0]).sum() > 0:
                opinions.append(found)
        weights = np.array([(opinion.errors**2).sum(1, keepdims=True) ** -1 for opinion in opinions])
        weights /= weights.sum(0)
        positions = (weights * [opinion.positions for opinion in opinions]).sum(0)
        detection = Detection(positions, (weights * [opinion.errors for opinion in opinions]).sum(0), first.presence)
        return sighted._replace(
            sighting=sighted.sighting._replace(detection=detection), keypoints=view.to_tracking(positions)
        )

    def _in_every_view(self, views: list[View], joints: np.ndarray, seen: list[Sighted]) -> list[Sighted]:
        keypoints = np.concatenate([joints, joints[:1]])[:24]  # the nose's place in the crop does not matter
        seen = seen + [sighted for view in views if (sighted := self._lookout.sight(view, keypoints, ADULT_HEIGHT))]
        seen.sort(key=lambda sighted: sighted.sighting.detection.errors.sum())
        return [sighted for sighted in seen if same_person(sighted.keypoints, seen[0].keypoints)]

    @staticmethod
    def _add(people: list[list[Sighted]], seen: list[Sighted], wanted: Wanted) -> None:
        new = seen and not any(same_person(seen[0].keypoints, other[0].keypoints) for other in people)
        if new and wanted(seen[0].keypoints[CENTRE]):
            people.append(seen)


def observe(sighted: Sighted) -> Observation:
    view, sighting = sighted.view, sighted.sighting
    readings = read(view.frame, sighting, view.camera_to_tracking)
    return Observation(view, sighting.detection, sighting.crop.window, readings)

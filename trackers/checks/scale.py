"""Noticing a wrong `depth_scale` or focal length, by the size of the people or of the room."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..people.lookout import Lookout, height_of
from ..scene.backdrop import coarse_depth
from ..scene.view import View
from ..tracker import Skeleton

_SHORTEST, _TALLEST = 1.1, 2.2
"""Metres. A focal length that is twice too large leaves a tall adult just under the first."""
_LEAST_CONFIDENCE, _LEAST_SIGHTINGS, _NEARLY_ALL = 0.35, 8, 0.8
_FACTORS = 0.1, 0.2, 0.45, 2.2, 5, 10
"""By which depth is scaled on trial, while nobody has been found. The networks forgive what lies between."""
_ROOM_DEPTHS = 1.0, 8.0
"""Metres between which a room's median reading lies."""
_FAR = 4.0
"""Metres within which a room has a tenth of its readings."""
_GROWN = 1.3
"""Metres of height from which someone found on trial counts."""
_FIRST_TRIAL, _SOON, _LATER, _HITS = 0.3, 0.06, 1.0, 3
"""Seconds: until the first trial, between the first few and after a hit, and between the rest. Hits in a row needed."""


class ScaleCheck:
    def __init__(self, lookout: Lookout) -> None:
        self._lookout = lookout
        self.warnings: tuple[str, ...] = ()
        self._sizes: Counter[str] = Counter()
        self._due: float | None = None
        self._misses = self._hits = 0
        self._symptom: str | None = None

    def update(self, views: list[View], skeletons: list[Skeleton]) -> None:
        heights = [skeleton.height for skeleton in skeletons if skeleton.confidence > _LEAST_CONFIDENCE]
        self._sizes.update("short" if each < _SHORTEST else "tall" if each > _TALLEST else "usual" for each in heights)
        before = self._symptom
        if self._sizes.total() >= _LEAST_SIGHTINGS:
            self._symptom = self._by_heights()
        elif not heights and self._hits < _HITS:
            self._try(views[0])
        if self._symptom != before:
            self.warnings = (f"{self._symptom} {_remedy(views[0])}",) if self._symptom else ()

    def _by_heights(self) -> str | None:
        if self._sizes["short"] > _NEARLY_ALL * self._sizes.total():
            return f"Everyone is under {_SHORTEST} m tall. Unless they are small children, the scale is wrong."
        if self._sizes["tall"] > _NEARLY_ALL * self._sizes.total():
            return f"Everyone is over {_TALLEST} m tall."
        return None

    def _try(self, view: View) -> None:
        time = view.frame.elapsed
        self._due = time + _FIRST_TRIAL if self._due is None else min(self._due, time + _LATER)
        if time < self._due:
            return
        self._due = time + (_SOON if self._misses < len(_FACTORS) else _LATER)
        depth = coarse_depth(view.frame)
        if not depth.any():
            return
        near, median = np.quantile(depth[depth > 0], (0.1, 0.5))
        if near > _FAR and median > _ROOM_DEPTHS[1]:
            self._symptom = f"Nobody is found, and most of the scene is over {_ROOM_DEPTHS[1]:g} m away."
            return
        factors = [factor for factor in _FACTORS if _ROOM_DEPTHS[0] < factor * median < _ROOM_DEPTHS[1]]
        factor = factors[self._misses % len(factors)] if factors else None
        self._symptom = None
        if factor and self._finds_someone(view, factor):
            self._hits, self._due = self._hits + 1, time + _SOON
            if self._hits == _HITS:
                self._symptom = f"People are too {'small' if factor > 1 else 'large'} to be found."
        else:
            self._misses, self._hits = self._misses + 1, 0

    def _finds_someone(self, view: View, factor: float) -> bool:
        camera = view.frame.camera
        frame = replace(view.frame, camera=replace(camera, depth_scale=factor * camera.depth_scale))
        return any(height_of(keypoints) > _GROWN for keypoints in self._lookout.others(view._replace(frame=frame)))


def _remedy(view: View) -> str:
    return (
        f"Check the camera's depth_scale ({view.frame.camera.depth_scale:g} metres a unit), and that its focal length "
        "(fx, fy) is in pixels of the depth image."
    )

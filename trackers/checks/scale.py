"""Noticing a wrong `depth_scale` or focal length, by the size of the people or of the room."""

from collections import Counter
from dataclasses import replace

import numpy as np

from .. import tuning
from ..people.crop_detector import CropDetector, height_of
from ..scene.depth_change import coarse_depth
from ..scene.view import View
from ..tracker import Skeleton


class ScaleCheck:
    def __init__(self, detector: CropDetector) -> None:
        self._detector = detector
        self.warnings: tuple[str, ...] = ()
        self._sizes: Counter[str] = Counter()
        self._due = np.inf
        """The next trial; never, until the first is planned."""
        self._misses = self._hits = 0
        self._symptom: str | None = None

    def update(self, views: list[View], skeletons: list[Skeleton]) -> None:
        tuned = tuning.checks
        heights = [skeleton.height for skeleton in skeletons if skeleton.confidence > tuned.LEAST_CONFIDENCE]
        self._sizes.update(
            "short" if each < tuned.SHORTEST else "tall" if each > tuned.TALLEST else "usual" for each in heights
        )
        before = self._symptom
        if self._sizes.total() >= tuned.LEAST_HEIGHTS:
            self._symptom = self._by_heights()
        elif not heights and self._hits < tuned.HITS_IN_A_ROW:
            self._try(views[0])
        if self._symptom != before:
            self.warnings = (f"{self._symptom} {_remedy(views[0])}",) if self._symptom else ()

    def _by_heights(self) -> str | None:
        tuned = tuning.checks
        if self._sizes["short"] > tuned.NEARLY_ALL * self._sizes.total():
            return f"Everyone is under {tuned.SHORTEST} m tall. Unless they are small children, the scale is wrong."
        if self._sizes["tall"] > tuned.NEARLY_ALL * self._sizes.total():
            return f"Everyone is over {tuned.TALLEST} m tall."
        return None

    def _try(self, view: View) -> None:
        tuned, time = tuning.checks, view.frame.elapsed
        self._due = time + tuned.FIRST_TRIAL if self._due == np.inf else min(self._due, time + tuned.TRIAL_LATER)
        if time < self._due:
            return
        self._due = time + (tuned.TRIAL_SOON if self._misses < len(tuned.TRIAL_FACTORS) else tuned.TRIAL_LATER)
        depth = coarse_depth(view.frame)
        if not depth.any():
            return
        near, median = np.quantile(depth[depth > 0], (0.1, 0.5))
        if near > tuned.NEAREST_TENTH and median > tuned.DEEPEST_ROOM:
            self._symptom = f"Nobody is found, and most of the scene is over {tuned.DEEPEST_ROOM:g} m away."
            return
        factors = [
            factor for factor in tuned.TRIAL_FACTORS if tuned.SHALLOWEST_ROOM < factor * median < tuned.DEEPEST_ROOM
        ]
        factor = factors[self._misses % len(factors)] if factors else None
        self._symptom = None
        if factor and self._finds_someone(view, factor):
            self._hits, self._due = self._hits + 1, time + tuned.TRIAL_SOON
            if self._hits == tuned.HITS_IN_A_ROW:
                self._symptom = f"People are too {'small' if factor > 1 else 'large'} to be found."
        else:
            self._misses, self._hits = self._misses + 1, 0

    def _finds_someone(self, view: View, factor: float) -> bool:
        camera = view.frame.camera
        frame = replace(view.frame, camera=replace(camera, depth_scale=factor * camera.depth_scale))
        people = self._detector.clear_people(view._replace(frame=frame))
        return any(height_of(keypoints) > tuning.checks.TRIAL_HEIGHT for keypoints in people)


def _remedy(view: View) -> str:
    return (
        f"Check the camera's depth_scale ({view.frame.camera.depth_scale:g} metres a unit), and that its focal length "
        "(fx, fy) is in pixels of the depth image."
    )

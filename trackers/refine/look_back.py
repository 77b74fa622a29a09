"""Follows someone back in time from where they were found, since a search does not run in every frame."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import tuning
from ..body.model import load_body_model
from ..fit.evidence import NO_FLOOR
from ..hybrid import HybridTracker
from ..people.observation import clearest_first, is_among
from ..people.track import Track
from ..scene.view import View
from .measured_pose import MeasuredPose
from .passes import KnownBodyFitter


class Recent(NamedTuple):
    """A moment whose depth images are still at hand."""

    time: float
    views: list[View]
    floor_known: bool
    measured_poses: dict[Track, MeasuredPose]


def look_back(tracker: HybridTracker, track: Track, recent: Sequence[Recent]) -> None:
    """Adds measured poses before the track's first, while they would be worth a track and are of nobody else."""
    first = next(index for index, moment in enumerate(recent) if track in moment.measured_poses)
    fitter = KnownBodyFitter(load_body_model(), -recent[first].time, recent[first].measured_poses[track].state)
    for index in reversed(range(first)):
        time, views, _, measured_poses = recent[index]
        others = [
            measured_pose.measurement.keypoints
            for other, measured_pose in measured_poses.items()
            if other.id is not None
        ]
        expected = fitter.expected_keypoints(-time)
        observations = [
            seen
            for view in views
            if (seen := tracker.observe(view, expected, fitter.height))
            and seen.log_odds > tuning.search.NEW_AT
            and not is_among(seen.keypoints, others)
        ]
        if not (observations := clearest_first(observations)):
            return
        fitter.update(-time, observations, [observation.point_cloud() for observation in observations], [], NO_FLOOR)
        if not (measured_pose := MeasuredPose.of(fitter)).finite:
            return
        measured_poses[track] = measured_pose

"""Which observations and which depth points of one moment belong to which track."""

from collections import defaultdict

import numpy as np

from .. import tuning
from ..detect.point_cloud import PointCloud, share_out
from ..scene.room import Room
from ..scene.view import View, is_occluded
from .crop_detector import CropDetector
from .observation import Observation, clearest_first, is_among, trunk_distance
from .track import Track


def associate(
    detector: CropDetector, room: Room, views: list[View], expected: dict[Track, np.ndarray]
) -> dict[Track, list[Observation]]:
    """Observes each track in every view where it is `expected`. Each one's clearest observation comes first.

    Also has the rig's cameras compared, and marks as occluded those who are not seen because something hides them.
    """
    observed: dict[Track, list[Observation]] = defaultdict(list)
    for view in views:
        for track, observation in _observe(detector, view, views[0].frame.elapsed, expected):
            observed[track].append(observation)
    if room.rig.comparison_due(views):
        room.rig.compare(views, _confirmed_by_view(observed))
    views = room.without_bumped(views)
    usable = {view.frame.view for view in views}
    observed = {
        track: clearest_first(kept)
        for track, observations in observed.items()
        if (kept := [observation for observation in observations if observation.view.frame.view in usable])
    }
    for track in expected.keys() - observed.keys():
        still = np.linalg.norm(track.fitter.pelvis_velocity) < tuning.tracks.STANDING_SPEED
        track.life_cycle.occluded = bool(still) and any(is_occluded(view, expected[track]) for view in views)
    return observed


def _observe(
    detector: CropDetector, view: View, time: float, expected: dict[Track, np.ndarray]
) -> list[tuple[Track, Observation]]:
    """Where two tracks see one person, the one with the lower cost keeps them."""

    def cost(claim: tuple[Track, Observation]) -> float:
        """Metres from where they were expected, plus seconds unseen, plus 1 for a track without an id."""
        track, observation = claim
        metres = trunk_distance(expected[track], observation.keypoints)
        return metres + time - track.life_cycle.last_seen + (track.id is None)

    claims = [
        (track, observation)
        for track, keypoints in expected.items()
        if (observation := detector.observe_expected(view, keypoints, track.fitter.height))
    ]
    kept: list[tuple[Track, Observation]] = []
    for track, observation in sorted(claims, key=cost) if len(claims) > 1 else claims:
        if not is_among(observation.keypoints, (other.keypoints for _, other in kept)):
            kept.append((track, observation))
    return kept


def _confirmed_by_view(observed: dict[Track, list[Observation]]) -> dict[int, list[np.ndarray]]:
    people = defaultdict(list)
    for track, observations in observed.items():
        for observation in observations if track.life_cycle.confirmed else ():
            people[observation.view.frame.view].append(observation.keypoints)
    return people


def point_clouds(observed: dict[Track, list[Observation]]) -> dict[Track, list[PointCloud]]:
    """One for each observation, shared out between the neighbours in a view."""
    clouds = {track: [each.point_cloud() for each in observations] for track, observations in observed.items()}
    by_view: dict[int, list[tuple[Track, int]]] = defaultdict(list)
    for track, observations in observed.items():
        for index, observation in enumerate(observations):
            by_view[observation.view.frame.view].append((track, index))
    for neighbours in (neighbours for neighbours in by_view.values() if len(neighbours) > 1):
        track, index = neighbours[0]
        camera = observed[track][index].view.frame.camera
        shares = share_out([clouds[track][index] for track, index in neighbours], camera)
        for (track, index), share in zip(neighbours, shares, strict=True):
            clouds[track][index] = share
    return clouds

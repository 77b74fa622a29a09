"""Who is seen where in one frame, and which readings are whose."""

from collections import defaultdict

import numpy as np

from ..detect.readings import read, share_out
from ..fit.assemble import Observation
from ..scene.room import Room
from ..scene.view import View, is_hidden
from .lookout import Lookout, Sighted, same_person, trunk_distance
from .track import Track

Sightings = dict[Track, list[Sighted]]
"""Each person's clearest view comes first."""

_STANDING = 0.7
"""Metres a second."""


def sight_all(lookout: Lookout, room: Room, views: list[View], expected: dict[Track, np.ndarray]) -> Sightings:
    """Where two tracks see one person, the one that expected them there keeps them."""
    time, sightings = views[0].frame.elapsed, defaultdict(list)

    def weakness_of_claim(claim: tuple[Track, Sighted]) -> float:
        track, sighted = claim
        return trunk_distance(expected[track], sighted.keypoints) + time - track.life.last_seen + (track.id is None)

    for view in views:
        looks = (
            (track, lookout.sight(view, keypoints, track.follower.height)) for track, keypoints in expected.items()
        )
        claims = [(track, sighted) for track, sighted in looks if sighted]
        kept: list[Sighted] = []
        for track, sighted in sorted(claims, key=weakness_of_claim) if len(claims) > 1 else claims:
            if not any(same_person(sighted.keypoints, other.keypoints) for other in kept):
                kept.append(sighted)
                sightings[track].append(sighted)
    if room.rig.comparison_due(views):
        people = defaultdict(list)
        for sighted in (sighted for track, seen in sightings.items() if track.life.confirmed for sighted in seen):
            people[sighted.view.frame.view].append(sighted.keypoints)
        room.rig.compare(views, people)
    views = room.steady(views)
    steady = {view.frame.view for view in views}
    sightings = {track: kept for track, seen in sightings.items() if (kept := _reconciled(seen, steady))}
    for track in expected.keys() - sightings.keys():
        still = np.linalg.norm(track.follower.drift) < _STANDING
        track.life.hidden = bool(still) and any(is_hidden(view, expected[track]) for view in views)
    return sightings


def _reconciled(seen: list[Sighted], steady: set[int]) -> list[Sighted]:
    """Without the views that a bump has moved, or that show someone else."""
    seen = [sighted for sighted in seen if sighted.view.frame.view in steady]
    if len(seen) < 2:
        return seen
    seen.sort(key=lambda sighted: sighted.sighting.detection.errors.sum())
    return [sighted for sighted in seen if same_person(sighted.keypoints, seen[0].keypoints)]


def observe(sightings: Sightings) -> dict[Track, list[Observation]]:
    """The sightings with their depth points, shared out between neighbours."""
    by_view: dict[int, list[tuple[Track, int]]] = defaultdict(list)
    observations: dict[Track, list[Observation]] = {track: [] for track in sightings}
    for track, seen in sightings.items():
        for index, (view, sighting, *_) in enumerate(seen):
            readings = read(view.frame, sighting, view.camera_to_tracking)
            observations[track].append(Observation(view, sighting.detection, sighting.crop.window, readings))
            by_view[view.frame.view].append((track, index))
    for places in (places for places in by_view.values() if len(places) > 1):
        neighbours = [observations[track][index] for track, index in places]
        camera = neighbours[0].view.frame.camera
        shares = share_out([seen.readings for seen in neighbours], camera.width, camera.height)
        for (track, index), seen, readings in zip(places, neighbours, shares, strict=True):
            kept = readings.points[:, 3].sum() / (seen.readings.points[:, 3].sum() + 1e-6)
            observations[track][index] = seen._replace(readings=readings, contested=float(1 - kept))
    return observations

from contextlib import closing
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from posewire.service.tracking.guard import GuardedTracker
from posewire.service.tracking.refinement import Refinement
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.tracker import TrackerOptions

from ..stream.conftest import own_home  # noqa: F401


def film_of(name, seed=0, **changes):
    return Film(replace(named_scene(name, seed), resolution=(320, 240), **changes))


@cache
def takes_of(name, start, stop, seed=0):
    film = film_of(name, seed)
    return [film.render(index) for index in range(start, stop)]


def live_and_refined(moments):
    """Two lists of `Tracking`. Clothes are seen, but the colour networks stay out."""
    options = TrackerOptions()
    with patch("posewire.trackers.hybrid.weights_folder", return_value=None):
        tracker, live = GuardedTracker(options, own_process=False), []
    with closing(Refinement(tracker, options)) as refinement:
        for frames in moments:
            live.append(tracker.track(frames))
            refinement.add(live[-1])
        return [moment.tracking for moment in live], [moment.tracking for moment in refinement]


def retimed(*parts):
    """Parts are takes, or seconds that pass between two of those."""
    moments, elapsed = [], 0.0
    for part in parts:
        if isinstance(part, int | float):
            elapsed += part
            continue
        for take in part:
            moments.append([replace(frame, index=len(moments), elapsed=elapsed) for frame in take.frames])
            elapsed += 1 / 30
    return moments


def ids(results):
    return [[skeleton.id for skeleton in result.skeletons] for result in results]

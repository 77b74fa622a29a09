from dataclasses import replace

import numpy as np
import pytest
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.detect.color_weights import weights_folder
from posewire.trackers.registry import create_tracker
from posewire.trackers.tracker import TrackerOptions

from ..needs import require


@pytest.fixture(scope="session")
def weights():
    folder = weights_folder(None)
    require(folder, "the colour weights, which pip could not download")
    return folder


def takes_of(name, seed=0, frames=None, **changes):
    """The takes of a named scene, at a quarter of the usual pixels."""
    reel = Film(replace(named_scene(name, seed), **{"resolution": (320, 240)} | changes))
    return [reel.render(index) for index in range(min(frames or len(reel), len(reel)))]


@pytest.fixture
def film():
    return takes_of


def track(takes, change=lambda frame: frame, name="hybrid", **options):
    tracker = create_tracker(name, TrackerOptions(**{"color": False} | options))
    return [tracker.update([change(frame) for frame in take.frames]) for take in takes]


def errors(tracking, truth):
    """(people, joints) metres from each person to the skeleton nearest to them."""
    found = np.array([skeleton.pose.positions for skeleton in tracking.skeletons])
    gaps = np.linalg.norm(truth.positions[:, None] - found, axis=-1)
    return gaps[np.arange(len(gaps)), gaps.mean(2).argmin(1)]


def mean_error(results, takes):
    return np.mean([errors(result, take.truth) for result, take in zip(results, takes, strict=True)])


def ids(results):
    return {skeleton.id for result in results for skeleton in result.skeletons}

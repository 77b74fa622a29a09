"""Fails when accuracy on a fixed simulated set drops below `baseline.json`.

After a change that improves it, write the new figures with POSEWIRE_WRITE_BASELINE=1.
"""

import json
import os
from pathlib import Path

import pytest

from .conftest import ids, mean_error, takes_of, track

BASELINE = Path(__file__).with_name("baseline.json")
TOLERANCE = 1.2
"""Processors round differently, and a tracker feeds its differences back."""


@pytest.fixture(scope="module", params=["structured", "stereo", "tof", "seated", "child", "high", "rig", "six"])
def scene(request):
    return request.param, takes_of(request.param, frames=75)


@pytest.mark.parametrize("detectors", ["color", "depth"])
def test_error_is_no_worse_than_the_baseline(request, scene, detectors):
    if detectors == "color":
        request.getfixturevalue("weights")  # without them the tracker would use depth alone
    name, takes = scene
    results = track(takes, color=detectors == "color")
    people = len(takes[0].truth.positions)
    assert all(len(result.skeletons) == people for result in results[3:])
    assert len(ids(results)) == people
    millimetres, baseline = 1000 * mean_error(results[3:], takes[3:]), json.loads(BASELINE.read_text())
    if os.environ.get("POSEWIRE_WRITE_BASELINE"):
        baseline[detectors][name] = round(millimetres, 1)
        BASELINE.write_text(json.dumps(baseline, indent=2) + "\n")
    else:
        assert millimetres < TOLERANCE * baseline[detectors][name]

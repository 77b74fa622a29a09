"""What the tracker says when its result is wrong or incomplete."""

from dataclasses import replace

import pytest
from posewire.trackers.tracker import Zone

from .conftest import track


def miscalibrated(depth=1.0, focal=1.0):
    def change(frame):
        camera = frame.camera
        lens = {"fx": focal * camera.fx, "fy": focal * camera.fy, "depth_scale": depth * camera.depth_scale}
        return replace(frame, camera=replace(camera, **lens))

    return change


@pytest.mark.parametrize(("depth", "focal"), [(5, 1), (0.2, 1), (1, 2), (1, 0.5)])
def test_a_wrong_scale_is_named(film, depth, focal):
    (warning,) = track(film("still", frames=14, fps=10), miscalibrated(depth, focal))[-1].warnings
    assert "depth_scale" in warning and "focal length" in warning


@pytest.mark.parametrize("scene", ["empty", "child"])
def test_an_empty_room_and_a_child_give_no_warning(film, scene):
    assert not any(result.warnings for result in track(film(scene, frames=15, fps=5)))


def test_people_outside_the_zones_are_no_reason_for_a_warning(film):
    takes, middle = film("six", frames=12, fps=10), ((-0.5, -2.2), (0.5, -2.2), (0.5, -3.5), (-0.5, -3.5))
    for zone in (middle, tuple((x + 9, z) for x, z in middle)):
        assert not any(result.warnings for result in track(takes, zones=(Zone(zone),), max_people=1))


@pytest.mark.parametrize("name", ["hybrid", "discriminative"])
def test_more_people_than_max_people_are_reported(film, name):
    takes = film("crossing", frames=6, fps=10)
    (warning,) = track(takes, name=name, max_people=1)[-1].warnings
    assert "max_people (1)" in warning
    assert not any(result.warnings for result in track(takes, name=name, max_people=2))

"""Which camera is blamed when a rig does not fit its file."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from posewire.simulation.film import Film
from posewire.simulation.living_room import FRONT_VIEW
from posewire.simulation.renderer import look_at
from posewire.simulation.suite import REAR_VIEW, named_scene
from posewire.trackers.registry import create_tracker
from posewire.trackers.tracker import TrackerOptions
from scipy.spatial.transform import Rotation

from .conftest import mean_error

NEAR_VIEW, OPPOSITE_VIEW = look_at((0, 1.2, -0.6), (0, 0.9, -3)), look_at((0, 1.4, -5.1), (0, 0.9, -3))


def turned(pose, degrees):
    moved = pose.copy()
    moved[:3, :3] = Rotation.from_euler("y", degrees, degrees=True).as_matrix() @ pose[:3, :3]
    return moved


@cache
def scene():
    return replace(named_scene("still"), resolution=(320, 240))


def run(filed, *stretches, name="hybrid"):
    """`filed` are the rig file's poses. A stretch is where the cameras really stand, and for how many tenths."""
    tracker, results = create_tracker(name, TrackerOptions(color=False)), []
    for poses, count in stretches:
        take = Film(replace(scene(), viewpoints=tuple(poses))).render(0)
        for _ in range(count):
            moment = {"index": len(results), "elapsed": len(results) / 10}
            results.append(tracker.update([replace(f, camera_to_world=filed[f.view], **moment) for f in take.frames]))
    return results, take


@pytest.mark.parametrize(("name", "view"), [("hybrid", 0), ("hybrid", 1), ("discriminative", 0)])
def test_a_camera_that_was_turned_before_the_start_is_the_one_left_out(name, view):
    filed = FRONT_VIEW, REAR_VIEW
    poses = [turned(pose, 6 * (number == view)) for number, pose in enumerate(filed)]
    results, take = run(filed, (poses, 26), name=name)
    assert results[-1].bumped == (view,)
    (warning,) = results[-1].warnings
    assert f"Camera {view + 1} " in warning
    assert mean_error(results[-1:], [take]) < 0.06


def test_of_two_cameras_that_face_each_other_the_one_whose_picture_changed_is_left_out_until_it_is_put_back():
    filed = NEAR_VIEW, OPPOSITE_VIEW
    results, take = run(filed, (filed, 12), ((turned(NEAR_VIEW, 6), OPPOSITE_VIEW), 20), (filed, 20))
    assert [results[index].bumped for index in (11, 31, -1)] == [(), (0,), ()]
    assert mean_error(results[31:32], [take]) < 0.05
    assert not results[-1].warnings


def test_a_camera_that_two_others_contradict_is_left_out():
    filed = NEAR_VIEW, OPPOSITE_VIEW, REAR_VIEW
    slid = NEAR_VIEW.copy()
    slid[2, 3] += 0.3
    assert run(filed, ((slid, *filed[1:]), 20))[0][-1].bumped == (0,)


@pytest.mark.parametrize("second", [REAR_VIEW, look_at((1.0, 1.3, -5.3), (0, 0.9, -3))], ids=["corner", "opposite"])
def test_swapped_sources_are_named(second):
    first = look_at((0, 1.3, -0.5), (0, 0.9, -3))
    results, _ = run((first, second), ((second, first), 24))
    assert results[-1].bumped == (0, 1)
    (warning,) = results[-1].warnings
    assert "swapped" in warning


def test_the_first_camera_is_known_before_it_delivers():
    late = Film(replace(scene(), viewpoints=(FRONT_VIEW, REAR_VIEW))).render(0).frames[1]
    result = create_tracker("hybrid", TrackerOptions(color=False)).update(
        [replace(late, first_camera_to_world=FRONT_VIEW)]
    )
    np.testing.assert_array_equal(result.camera_to_world[0], FRONT_VIEW)

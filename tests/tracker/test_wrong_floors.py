"""Planes that are no floor, and saying so when `world` jumps."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from posewire.service.capture.sources import open_source
from posewire.simulation.film import Film
from posewire.simulation.living_room import FRONT_VIEW
from posewire.simulation.mesh import box
from posewire.simulation.renderer import look_at
from posewire.simulation.scene import Prop
from posewire.simulation.suite import named_scene
from posewire.trackers.registry import create_tracker
from posewire.trackers.scene.room import Room
from posewire.trackers.tracker import TrackerOptions

from ..needs import shared
from .conftest import track

BEDS = tuple(Prop(box((x, 0.43, -2.6), (1.3, 0.04, 2.4)), (200, 200, 200)) for x in (-1.15, 1.15))
EYE_HEIGHT = FRONT_VIEW[1, 3]


@cache
def frame_of(person, floor):
    """Two beds, with or without someone between them, on a floor that may give no readings."""
    scene = named_scene("still")
    props, people = BEDS + (scene.props if floor else ()), scene.people if person else ()
    return Film(replace(scene, resolution=(320, 240), props=props, people=people)).render(0).frames[0]


def results_of(*stretches, name="hybrid"):
    """Each stretch is a frame and how often it is repeated, ten times a second."""
    frames = [frame for frame, count in stretches for _ in range(count)]
    tracker = create_tracker(name, TrackerOptions(color=False))
    return [tracker.update([replace(frame, index=i, elapsed=i / 10)]) for i, frame in enumerate(frames)]


def assert_every_jump_is_told(results):
    assert results[0].world_change is None
    pose = results[0].camera_to_world[0]
    for result in results[1:]:
        pose = pose if result.world_change is None else result.world_change @ pose
        np.testing.assert_allclose(result.camera_to_world[0], pose, atol=1e-6)


@pytest.mark.parametrize("name", ["hybrid", "discriminative"])
def test_a_plane_with_legs_beneath_it_is_given_up_for_good(name):
    nobody, someone = frame_of(False, False), frame_of(True, False)
    results = results_of((nobody, 2), (someone, 15), (nobody, 40), name=name)
    assert results[0].floor_found and results[0].camera_to_world[0][1, 3] < EYE_HEIGHT - 0.4
    assert not any(result.floor_found for result in results[10:])
    assert results[16].camera_to_world[0][1, 3] == pytest.approx(EYE_HEIGHT, abs=0.1)
    assert_every_jump_is_told(results)


def test_the_height_that_a_wrong_floor_spoiled_recovers():
    (true,) = results_of((frame_of(True, True), 12))[-1].skeletons
    (found,) = results_of((frame_of(False, False), 2), (frame_of(True, False), 12))[-1].skeletons
    assert found.height == pytest.approx(true.height, abs=0.02)


def test_a_plane_is_given_up_when_readings_appear_beneath_it():
    results = results_of((frame_of(False, False), 3), (frame_of(False, True), 8))
    assert results[-1].floor_found
    np.testing.assert_allclose(results[-1].camera_to_world[0], FRONT_VIEW, atol=0.03)
    assert_every_jump_is_told(results)


def test_a_floor_that_is_found_late_is_a_jump_of_world(film):
    (take,) = film("empty", frames=1, viewpoints=(look_at((0, 2.6, 0), (0, 0, -2)),))
    (frame,) = take.frames
    results = results_of((replace(frame, depth=0 * frame.depth), 3), (frame, 12))
    assert results[-1].camera_to_world[0][1, 3] == pytest.approx(2.6, abs=0.03)
    assert sum(result.world_change is not None for result in results) == 1
    assert_every_jump_is_told(results)


def test_following_a_camera_that_moves_is_no_jump(film):
    poses = [look_at((0, 1.2 + 0.03 * step, 0), (0, 0.9 - 0.1 * step, -3)) for step in range(8)]
    results = results_of(*((film("still", frames=1, viewpoints=(pose,))[0].frames[0], 1) for pose in poses))
    np.testing.assert_allclose(results[-1].camera_to_world[0], poses[-1], atol=0.03)
    assert all(result.floor_found and result.world_change is None for result in results)


def test_gravity_that_arrives_late_is_a_jump_of_world():
    blank, room = replace(frame_of(False, False), depth=np.zeros((240, 320), np.uint16)), Room()
    room.update([blank])
    room.update([replace(blank, elapsed=2.0, gravity=np.array([0, 0.6, 0.8]))])
    assert room.world_change is not None


def test_a_real_sofa_is_no_floor_at_a_third_of_the_frames():
    source = open_source(str(shared("real/people-sofa-pair")))
    tracker = create_tracker("hybrid", TrackerOptions(color=False))
    results = [tracker.update(frames) for frames in list(source)[::3]]
    source.close()
    assert not any(result.floor_found for result in results)
    assert not any(any(skeleton.foot_contact) for result in results for skeleton in result.skeletons)
    assert min(skeleton.pose.positions[0, 1] for skeleton in results[-1].skeletons) > 0.35


def test_a_rig_has_found_the_floor_only_when_it_has_seen_it(film):
    takes = film("rig", frames=2)
    assert track(takes)[-1].floor_found
    assert not track(takes, lambda frame: replace(frame, depth=0 * frame.depth))[-1].floor_found

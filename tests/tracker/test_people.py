"""Who gets a skeleton, under which id, and what is said of it."""

from dataclasses import replace

import numpy as np
import pytest
from posewire.protocol.joints import INDEX, PARENTS, REST_POSE
from posewire.trackers.hybrid import HybridTracker
from posewire.trackers.people.appearance import Appearance
from posewire.trackers.people.smoothing import Smoother
from posewire.trackers.registry import create_tracker
from posewire.trackers.scene.view import View
from posewire.trackers.tracker import TrackerOptions, Zone
from scipy.spatial.transform import Rotation

from .conftest import errors, ids, mean_error, track


def retimed(takes):
    """Takes from anywhere, as one recording."""
    return [
        take._replace(frames=[replace(frame, index=index, elapsed=index / 30) for frame in take.frames])
        for index, take in enumerate(takes)
    ]


def test_an_empty_room_has_no_skeleton(film):
    assert not ids(track(film("empty")))


def test_a_lamp_does_not_become_a_person_in_twenty_seconds(film):
    takes = film("empty", 3, frames=24, resolution=(640, 480), sensor="tof")
    assert not ids(track(retimed(25 * takes)))


def test_two_runs_are_identical(film):
    takes = film("crossing", frames=30)
    first, second = ([[s.pose.positions for s in result.skeletons] for result in track(takes)[3:]] for _ in range(2))
    assert len(first[-1]) == 2
    np.testing.assert_array_equal(first, second)


def test_ids_hold_through_a_crossing(film):
    takes = film("crossing")
    results = track(takes)

    def owners(index):
        pelvises = takes[index].truth.positions[:, 0]
        return {s.id: np.linalg.norm(pelvises - s.pose.positions[0], axis=1).argmin() for s in results[index].skeletons}

    assert len(ids(results)) == 2
    assert owners(5) == owners(-1)


def test_someone_who_comes_back_keeps_their_id_and_a_stranger_gets_another(film):
    adult, child, nobody = film("still", frames=20), film("child", frames=10), film("empty", frames=45)
    results = track(retimed(adult + nobody + child + nobody + adult))
    assert ids(results[:20]) == ids(results[-15:]) == {1}
    assert ids(results[68:75]) == {2}
    assert not ids(results[35:65])


def test_whoever_takes_the_place_of_someone_just_lost_must_look_like_them(film):
    person, nobody = film("still", frames=10), film("empty", frames=1)
    takes = retimed(person + 20 * nobody + person)
    for change, expected in ((lambda frame: frame, {1}), (other_clothes, {2})):
        tracker = HybridTracker(TrackerOptions(), None)
        results = [tracker.update([change(f) if f.index > 20 else f for f in take.frames]) for take in takes]
        assert ids(results[25:]) == expected
        assert all(len(result.skeletons) == 1 for result in results[32:])


def test_whoever_stands_in_front_is_not_taken_for_clothing(film):
    takes = film("still", frames=4)
    (frame,), result, colors = takes[-1].frames, track(takes)[-1], []
    joints = result.skeletons[0].pose.positions
    for depth in (frame.depth, frame.depth // 2):
        view, appearance = View(replace(frame, depth=depth), result.camera_to_world[0], np.zeros(3)), Appearance()
        appearance.update(view, joints, np.ones(len(joints), bool), 1.7, np.zeros(5))
        colors.append(appearance.colors)
    assert np.isfinite(colors[0]).all() and np.isnan(colors[1]).all()


def dark(frame):
    return replace(frame, color=np.full_like(frame.color, 5))


def lit_only_at_the_top(frame):
    return replace(frame, color=frame.color * (np.arange(len(frame.color)) < 60)[:, None, None].astype(np.uint8))


def other_clothes(frame):
    return replace(frame, color=255 - frame.color)


@pytest.mark.parametrize(
    ("change", "color", "same"),
    [(dark, True, True), (lit_only_at_the_top, True, True), (other_clothes, True, False), (other_clothes, False, True)],
)
def test_only_colour_that_is_seen_and_allowed_counts_as_clothing(film, change, color, same):
    person, nobody = film("still", frames=8), film("empty", frames=1)
    tracker, takes = HybridTracker(TrackerOptions(color=color), None), retimed(person + 60 * nobody + person)
    results = [tracker.update([change(f) if f.index > 60 else f for f in take.frames]) for take in takes]
    assert ids(results[-2:]) == ({1} if same else {2})


@pytest.mark.parametrize("name", ["hybrid", "discriminative"])
def test_feet_that_are_not_seen_have_no_contact(film, name):
    def without_shins(frame):
        depth = frame.depth.copy()
        depth[155:, 120:200] = 0
        return replace(frame, depth=depth)

    takes = film("still", frames=12)
    assert track(takes, name=name)[-1].skeletons[0].foot_contact == (True, True)
    results = track(takes, without_shins, name=name)[4:]
    assert all(result.floor_found and result.skeletons[0].foot_contact == (False, False) for result in results)


def test_a_body_that_jumps_to_another_pose_is_regained_within_three_frames(film):
    takes = film("structured")
    pelvis_heights = [take.truth.positions[0, 0, 1] for take in takes]
    crouched = int(np.argmin(pelvis_heights))
    cut = retimed(takes[10:25] + takes[crouched : crouched + 6])
    results = track(cut)
    assert mean_error(results[18:], cut[18:]) < 0.04
    assert ids(results) == {1}


def test_zones_and_max_people_leave_others_out(film):
    takes = film("six", frames=8)
    middle = ((-0.5, -2.2), (0.5, -2.2), (0.5, -3.5), (-0.5, -3.5))
    (inside,) = track(takes, zones=(Zone(middle),))[-1].skeletons
    assert abs(inside.pose.positions[0, 0]) < 0.3
    outside = track(takes, zones=(Zone(middle, exclude=True),))[-1].skeletons
    assert len(outside) == 5
    assert all(abs(skeleton.pose.positions[0, 0]) > 0.5 for skeleton in outside)
    assert len(ids(track(takes, max_people=2))) == 2


def test_new_zones_hold_at_once_and_whoever_stays_keeps_their_id(film):
    takes, tracker = film("six", frames=20), create_tracker("hybrid", TrackerOptions(color=False))
    everyone = [tracker.update(take.frames) for take in takes[:8]][-1].skeletons
    tracker.set_zones((Zone(((-0.5, -2.2), (0.5, -2.2), (0.5, -3.5), (-0.5, -3.5)), exclude=True),))
    staying = {skeleton.id for skeleton in everyone if abs(skeleton.pose.positions[0, 0]) > 0.5}
    assert len(everyone) == 6 and len(staying) == 5
    assert ids([tracker.update(take.frames) for take in takes[8:]][-1:]) == staying


def test_joints_that_no_camera_sees_are_inferred(film):
    def upper_half(frame):
        return replace(frame, depth=frame.depth[:125].copy(), color=None, camera=replace(frame.camera, height=125))

    takes = film("still", frames=15)
    (whole,), (half,) = track(takes)[-1].skeletons, track(takes, upper_half)[-1].skeletons
    legs, upper = [INDEX["left_ankle"], INDEX["right_knee"]], [INDEX["head"], INDEX["left_shoulder"]]
    assert whole.tracked[legs + upper].all()
    assert half.tracked[upper].all()
    assert not half.tracked[legs].any()
    assert half.joint_confidence[legs].max() < whole.joint_confidence[legs].min()


def test_rotations_turn_the_rest_pose_into_the_bones(film):
    takes = film("structured", frames=40)
    (skeleton,) = track(takes)[-1].skeletons
    positions, rotations = skeleton.pose.positions, Rotation.from_quat(skeleton.pose.rotations)
    for joint in (
        INDEX[f"{side}_{name}"] for side in ("left", "right") for name in ("elbow", "wrist", "knee", "ankle")
    ):
        implied = rotations[PARENTS[joint]].apply(np.subtract(REST_POSE[joint], REST_POSE[PARENTS[joint]]))
        actual = positions[joint] - positions[PARENTS[joint]]
        np.testing.assert_allclose(implied / np.linalg.norm(implied), actual / np.linalg.norm(actual), atol=1e-4)
    off = (rotations * Rotation.from_quat(takes[-1].truth.rotations[0]).inv()).magnitude()
    assert np.degrees(off[[INDEX["pelvis"], INDEX["chest"], INDEX["left_hip"]]]).max() < 20


def test_a_walker_has_velocity_height_and_feet_that_take_turns(film):
    takes = film("gait", frames=80)
    skeletons = [result.skeletons[0] for result in track(takes)[30:]]
    travelled = takes[-1].truth.positions[0, 0] - takes[30].truth.positions[0, 0]
    np.testing.assert_allclose(np.mean([s.velocity for s in skeletons], axis=0), travelled * 30 / 49, atol=0.1)
    assert skeletons[-1].height == pytest.approx(takes[0].truth.positions[0, INDEX["head"], 1] + 0.11, abs=0.07)
    assert {(True, False), (False, True)} <= {skeleton.foot_contact for skeleton in skeletons}


def test_smoothing_calms_a_still_person_and_can_be_switched_off(film):
    takes = film("still", frames=50)
    jitter = {}
    for smoothing in (True, False):
        results = track(takes, smoothing=smoothing)
        steps = np.diff([result.skeletons[0].pose.positions for result in results[20:]], axis=0)
        jitter[smoothing] = np.linalg.norm(steps, axis=-1).mean()
        assert errors(results[-1], takes[-1].truth).mean() < 0.04
    assert jitter[True] < 0.5 * jitter[False]


@pytest.mark.parametrize("speed", [0.1, 0.5, 3.0])
def test_smoothing_lags_by_less_than_a_frame(speed):
    smoother, upright = Smoother(), np.array([[0, 0, 0, 1]], np.float32)
    for index in range(40):
        position = np.array([[speed * index / 30, 0, 0]], np.float32)
        smooth, _ = smoother.update(index / 30, position, upright)
    assert abs(position[0, 0] - smooth[0, 0]) < speed / 30

"""The four trackers on simulated scenes. The bounds are committed baselines with some room, in metres."""

from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
import pytest
from posewire.evaluation.comparison.metrics import SCORED
from posewire.evaluation.datasets.simulated import studio_scene
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX
from posewire.simulation.film import Film
from posewire.simulation.renderer import look_at, to_camera
from posewire.simulation.suite import named_scene
from posewire.trackers.reference.parts.model import SHIPPED
from posewire.trackers.reference.volumetric.volume import carve, in_free_space
from posewire.trackers.registry import create_tracker
from posewire.trackers.scene.room import Room
from posewire.trackers.tracker import TrackerOptions, Zone
from scipy.spatial.transform import Rotation

BOUNDS = {"discriminative": 0.06, "disjoint": 0.045, "volumetric": 0.035, "parts": 0.08}
SCENE = studio_scene(2, "a05")


@cache
def takes():
    return list(islice(Film(SCENE), 20))


def one_camera(frames):
    return [replace(frames[0], camera_to_world=None)]


def track(name, moments, **options):
    tracker = create_tracker(name, TrackerOptions(**options))
    return [tracker.update(frames) for frames in moments]


def errors(tracking, truth, viewpoint=SCENE.viewpoints[0]):
    (person,) = tracking.skeletons
    found = to_camera(person.pose.positions, tracking.camera_to_world[0])
    return np.linalg.norm(found - to_camera(truth.positions[0], viewpoint), axis=1)


@pytest.mark.parametrize("name", BOUNDS)
def test_a_person_is_tracked_from_the_first_frame_in_world(name):
    moments = [frames if name == "volumetric" else one_camera(frames) for frames, _ in takes()]
    results = track(name, moments)
    assert (
        np.mean([errors(result, take.truth)[SCORED] for result, take in zip(results, takes(), strict=True)])
        < BOUNDS[name]
    )
    assert {result.skeletons[0].id for result in results} == {1}

    pose, truth = results[-1].skeletons[0].pose, takes()[-1].truth
    assert np.median(np.linalg.norm(pose.positions - truth.positions[0], axis=1)) < 0.1
    assert np.linalg.norm(pose.rotations, axis=1) == pytest.approx(np.ones(23), abs=1e-5)
    turns = Rotation.from_quat(pose.rotations) * Rotation.from_quat(truth.rotations[0]).inv()
    assert np.median(np.degrees(turns.magnitude())) < 25
    assert np.array_equal(
        track(name, moments[:3])[2].skeletons[0].pose.positions, results[2].skeletons[0].pose.positions
    )


@pytest.mark.parametrize("name", BOUNDS)
def test_nobody_is_found_in_an_empty_room_a_blank_image_or_an_excluded_zone(name):
    (frame,), _ = Film(named_scene("empty")).render(0)
    blank = replace(frame, depth=0 * frame.depth, color=None, elapsed=0.1)
    assert [result.skeletons for result in track(name, [[frame], [blank]])] == [[], []]
    zone = Zone(((-1, -2), (1, -2), (1, -4), (-1, -4)), exclude=True)
    assert track(name, [takes()[0].frames], zones=(zone,))[0].skeletons == []


def test_discriminative_owes_nothing_to_earlier_frames():
    moments = [frames for frames, _ in takes()[::6]]
    after_others, alone = track("discriminative", moments)[-1], track("discriminative", moments[-1:])[0]
    assert after_others.skeletons[0].raw_pose.positions == pytest.approx(alone.skeletons[0].raw_pose.positions)


def test_disjoint_marks_legs_that_are_out_of_view():
    close = look_at((0, 1.4, -1.8), (0, 1.4, -3))
    frames, truth = Film(replace(SCENE, viewpoints=(close,))).render(0)
    (result,) = track("disjoint", [frames])
    tracked = result.skeletons[0].tracked
    assert not tracked[[INDEX[f"{side}_{joint}"] for side in ("left", "right") for joint in ("ankle", "foot")]].any()
    shoulders = [INDEX["head"], INDEX["left_shoulder"], INDEX["right_shoulder"]]
    assert tracked[shoulders].all()
    assert errors(result, truth, close)[shoulders].mean() < 0.05


def test_disjoint_follows_through_a_jerking_camera():
    eyes = [(0, 1.3, 0), (0.4, 1.1, -0.2), (-0.3, 1.5, -0.3), (0.2, 1.3, 0.1)]
    viewpoints = [look_at(eye, (eye[0], 0.9, -3), 0.3 * eye[0]) for eye in eyes]
    shots = [
        Film(replace(SCENE, viewpoints=(view,), resolution=(320, 240))).render(i) for i, view in enumerate(viewpoints)
    ]
    for result, shot, viewpoint in zip(
        track("disjoint", [shot.frames for shot in shots]), shots, viewpoints, strict=True
    ):
        assert errors(result, shot.truth, viewpoint)[SCORED].mean() < 0.06


def test_the_volume_holds_the_body_and_a_second_camera_carves_what_is_behind_it():
    frames, truth = takes()[0]
    views, joints = Room().update(frames), truth.positions[0].astype(np.float32)
    chest = joints[INDEX["chest"]]
    behind = chest + np.float32(0.22) * (chest - SCENE.viewpoints[0][:3, 3].astype(np.float32)) / 3
    one, both = carve(views[:1], joints + np.array([0, 0, -0.1], np.float32)), carve(views, joints)
    assert in_free_space(both, chest[None]) == in_free_space(one, behind[None]) == 0
    assert in_free_space(both, behind[None]) > 0.9


def test_volumetric_recovers_at_once_from_a_cut():
    frames, truth = Film(studio_scene(2, "a03")).render(35)
    after_cut = [replace(frame, elapsed=0.1) for frame in frames]
    assert errors(track("volumetric", [takes()[-1].frames, after_cut])[1], truth)[SCORED].mean() < 0.07


def test_each_switch_of_parts_changes_what_it_names():
    moments = [one_camera(frames) for frames, _ in takes()[12:18]]

    def last(name, **options):
        return track(name, moments, **options)[-1].skeletons[0]

    whole, straight = last("parts"), last("parts:no-ik").raw_pose.positions
    shoulder, elbow, wrist = (INDEX[f"left_{name}"] for name in ("shoulder", "elbow", "wrist"))
    assert straight[elbow] == pytest.approx((straight[shoulder] + straight[wrist]) / 2, abs=1e-5)
    assert straight[wrist] == pytest.approx(whole.raw_pose.positions[wrist])
    assert np.linalg.norm(whole.raw_pose.positions[elbow] - straight[elbow]) > 0.03
    assert whole.tracked[wrist] and not whole.tracked[elbow]
    for other in (last("parts:no-slqe"), last("parts:no-depth"), last("parts", color=False)):
        assert 1e-3 < np.linalg.norm(other.raw_pose.positions - whole.raw_pose.positions, axis=1).mean() < 0.12


def test_wrong_switches_and_models_are_refused_by_name(tmp_path):
    (tmp_path / "text.npz").write_text("hello")
    with np.load(SHIPPED["both"]) as stored:
        np.savez(tmp_path / "short.npz", **{**stored, "springs": stored["springs"][:3]})
        np.savez(tmp_path / "newer.npz", **{**stored, "version": 2})
    for variant, message in {
        "no-kalman": "unknown switch of parts 'no-kalman'; choose from no-slqe",
        f"model={tmp_path / 'absent.npz'}": "absent.npz: No such file",
        f"model={tmp_path / 'text.npz'}": "text.npz: not a model",
        f"model={tmp_path / 'short.npz'}": "short.npz: not a model",
        f"model={tmp_path / 'newer.npz'}": "needs a newer Posewire",
    }.items():
        with pytest.raises(InputError, match=message):
            create_tracker(f"parts:{variant}", TrackerOptions())
    with pytest.raises(InputError, match="no channel left"):
        create_tracker("parts:no-depth", TrackerOptions(color=False))


def test_the_shipped_models_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.values()) < 2_000_000

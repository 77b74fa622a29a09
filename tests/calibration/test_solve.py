from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.protocol.errors import InputError
from posewire.protocol.transforms import transform_points
from posewire.service.calibration.camera_log import Trajectory
from posewire.service.calibration.matching import find_match
from posewire.service.calibration.solve import place_cameras
from posewire.simulation import furniture
from posewire.simulation.living_room import FRONT_VIEW
from posewire.simulation.mesh import box
from posewire.simulation.renderer import look_at
from posewire.simulation.scene import Prop, cast, new_actor
from posewire.simulation.suite import REAR_VIEW, named_scene
from scipy.spatial.transform import Rotation

from .support import camera_log, camera_logs, difference

RIG = named_scene("rig")
BARE_FLOOR = (Prop(box((0, -0.5, 0), (40, 1, 40)), (99, 99, 99)),)
SIDE_VIEW = look_at((-2.6, 2.2, -2.0), (0, 0.9, -3.0), roll=0.2)


def errors(scene, estimates):
    return np.array([difference(p.camera_to_world, true) for p, true in zip(estimates, scene.viewpoints, strict=True)])


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.floats(0, 1 / 30))
def test_a_link_holds_for_any_pose_and_phase_despite_a_stretch_of_wrong_tracking(seed, phase):
    rng, pose = np.random.default_rng(seed), np.eye(4)
    pose[:3] = np.column_stack([Rotation.random(rng=rng).as_matrix(), rng.normal(0, 3, 3)])
    times = np.arange(0, 5, 1 / 30)
    first, second = (np.array([RIG.people[0].at(t + late).keypoints[:23] for t in times]) for late in (0, phase))
    second[30:70] = second[30:70, ::-1]
    match = find_match(
        [Trajectory(times, first)], [Trajectory(times + phase, transform_points(second, np.linalg.inv(pose)))]
    )
    assert abs(match.second_to_first - pose).max() < 0.003
    assert match.agreement == pytest.approx(0.72, abs=0.04)


def test_three_cameras_are_placed_in_the_first_ones_world_with_a_bystander_present():
    bystander = cast(new_actor(np.random.default_rng(1), (-1.5, -4.2)))
    scene = replace(RIG, viewpoints=(FRONT_VIEW, REAR_VIEW, SIDE_VIEW), people=(bystander, *RIG.people))
    estimates = place_cameras(camera_logs(scene))
    assert (errors(scene, estimates) < (15, 0.3)).all()
    assert all(0.008 < estimate.residual < 0.025 for estimate in estimates)
    assert {"floor", "person", "surfaces"} <= set(estimates[2].evidence)


def test_walking_suffices_where_there_are_no_walls():
    scene = replace(RIG, props=BARE_FLOOR)
    estimates = place_cameras(camera_logs(scene))
    assert (errors(scene, estimates) < (15, 0.3)).all()
    assert estimates[1].evidence == ("floor", "person")


def test_walls_that_are_out_of_square_are_left_out():
    far_wall = box((0, 1.5, 0), (9, 3, 0.1)).placed((0, 0, -5.2))
    near_wall = box((0, 1.5, 0), (9, 3, 0.1)).placed((0, 0, 0.3), np.radians(2))
    behind = look_at((0.3, 1.3, -5.1), (0, 0.9, -2.8))
    props = (*BARE_FLOOR, Prop(far_wall, (9, 9, 9)), Prop(near_wall, (9, 9, 9)))
    scene = replace(RIG, props=props, viewpoints=(FRONT_VIEW, behind))
    estimates = place_cameras(camera_logs(scene))
    assert "walls" not in estimates[1].evidence and errors(scene, estimates)[1, 1] < 0.3
    square = replace(scene, props=(Prop(furniture.room((-5, -5.2), (5, 0.3), 3), (9, 9, 9)),))
    assert "walls" in place_cameras(camera_logs(square))[1].evidence


def test_one_camera_gets_its_floor_with_no_one_there():
    scene = replace(named_scene("empty"), viewpoints=(look_at((0, 2.4, 0), (0, 0.5, -3), roll=0.1),), seconds=1)
    estimates = place_cameras(camera_logs(scene))
    assert (errors(scene, estimates) < (5, 0.1)).all() and estimates[0].residual is None


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        (replace(RIG, people=named_scene("still").people, seconds=3), "not enough movement: no joint"),
        (replace(RIG, people=named_scene("seated").people, seconds=4, props=BARE_FLOOR), "heading is unsure"),
        (replace(RIG, seconds=1), "same person for only"),
        (replace(RIG, people=(), seconds=1), "camera0: saw no one"),
        (replace(RIG, viewpoints=(look_at((0, 1.5, -3), (0, 1.9, -5)),), people=(), seconds=1), "no floor in view"),
    ],
)
def test_too_little_evidence_is_refused(scene, reason):
    with pytest.raises(InputError, match=reason):
        place_cameras(camera_logs(scene))


def test_recordings_that_are_out_of_step_are_refused():
    with pytest.raises(InputError, match="camera0 and camera1"):
        place_cameras([camera_log(RIG, 0), camera_log(RIG, 1, delay=1.0)])


def test_a_camera_that_moves_is_refused():
    def tipped(frame):
        return replace(frame, depth=np.roll(frame.depth, 20 * (frame.elapsed > 1), axis=0))

    with pytest.raises(InputError, match="camera0: the camera moved"):
        place_cameras([camera_log(replace(RIG, seconds=2), 0, edit=tipped)])

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX
from posewire.service.capture.sources import open_source
from posewire.simulation.clips import read_truth, write_film
from posewire.simulation.film import Film
from posewire.simulation.mesh import box
from posewire.simulation.renderer import to_camera
from posewire.simulation.scene import Prop
from posewire.simulation.suite import SCENES, named_scene
from scipy.spatial.transform import Rotation


def small(name, seed=0, **changes):
    return Film(replace(named_scene(name, seed), resolution=(320, 240), **changes))


@pytest.mark.parametrize("name", SCENES)
def test_everyone_stays_in_view_and_the_depth_lies_on_them(name):
    film = small(name)
    for index in range(0, len(film), 30):
        frames, truth = film.render(index)
        assert (truth.in_view.mean(-1) > 0.7).all()
        for frame, viewpoint, visible in zip(frames, film.scene.viewpoints, truth.visible, strict=True):
            assert frame.simulated and (frame.depth > 0).mean() > 0.6
            if visible.any():
                joints = to_camera(truth.positions[visible], viewpoint)
                column, row = np.rint(frame.camera.project(joints)).astype(int).T
                assert 0.01 < np.median(joints[:, 2] - frame.depth[row, column] / 1000) < 0.15


def test_a_take_depends_only_on_seed_and_index():
    film = small("crossing")
    film.render(3)
    first, again, other = (each.render(40).frames[0] for each in (film, small("crossing"), small("crossing", 1)))
    assert np.array_equal(first.depth, again.depth) and np.array_equal(first.color, again.color)
    assert not np.array_equal(first.color, other.color)


def test_rotations_turn_the_rest_pose_into_the_true_bones():
    _, truth = small("turning").render(100)
    for start, end, rest in (("left_shoulder", "left_elbow", (1, 0, 0)), ("right_knee", "right_ankle", (0, -1, 0))):
        bone = truth.positions[0, INDEX[end]] - truth.positions[0, INDEX[start]]
        turned = Rotation.from_quat(truth.rotations[0, INDEX[start]]).apply(rest)
        assert turned @ bone / np.linalg.norm(bone) > 0.99


def test_furniture_hides_joints_that_are_still_in_view():
    scene = named_scene("still")
    counter = Prop(box((0, 0.4, -2.5), (2, 0.8, 0.1)), (90, 90, 90))
    _, truth = Film(replace(scene, props=(*scene.props, counter))).render(0)
    assert truth.in_view.all()
    assert truth.visible[0, 0, INDEX["head"]] and not truth.visible[0, 0, INDEX["left_knee"]]


@pytest.mark.parametrize("name", ["tof", "rig", "empty"])
def test_a_written_film_plays_as_a_source(name, tmp_path):
    film = small(name, seconds=0.1)
    with closing(open_source(str(write_film(film, tmp_path / name)))) as source:
        for moment, stored, rendered in zip(source, read_truth(tmp_path / name), film, strict=True):
            assert all(np.array_equal(*pair) for pair in zip(stored, rendered.truth, strict=True))
            for read, made in zip(moment, rendered.frames, strict=True):
                assert np.array_equal(read.depth, made.depth) and read.camera == made.camera
                assert abs(read.color.astype(int) - made.color).mean() < 3
                assert name != "rig" or np.allclose(read.camera_to_world, made.camera_to_world, atol=1e-5)


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(InputError, match="crossing"):
        named_scene("crosing")

"""A robot backs away and turns before a person who stands still."""

from dataclasses import replace

import numpy as np
import posewire
import pytest
from posewire.protocol.coordinates import AXES
from posewire.simulation.film import Film
from posewire.simulation.renderer import look_at
from posewire.simulation.suite import named_scene

FPS = 10


@pytest.fixture(scope="module")
def drive():
    """Depth, poses, and the person's joints."""
    scene = replace(named_scene("still"), resolution=(320, 240))
    shares = np.linspace(0, 1, 3 * FPS)
    poses = [
        look_at((1.6 * share - 0.8, 0.9, -0.8 + min(2 * share, 0.8)), (0.8 - 1.6 * share, 0.9, -3)) for share in shares
    ]
    shots = [Film(replace(scene, viewpoints=(pose,), seed=seed)).render(0) for seed, pose in enumerate(poses)]
    return [shot.frames[0] for shot in shots], poses, shots[0].truth.positions[0]


def run(frames, poses, coordinates="world"):
    tracker = posewire.Tracker(frames[0].camera, color=False, fps=FPS, coordinates=coordinates)
    return tracker, [tracker.update(frame.depth, camera_to_world=pose) for frame, pose in zip(frames, poses)]  # noqa: B905


@pytest.mark.parametrize("coordinates", ["world", "ros"])
def test_the_world_holds_still(drive, coordinates):
    frames, poses, truth = drive
    to_odometry = np.block([[AXES[coordinates], AXES[coordinates] @ [[300], [0], [-40]]], [np.eye(4)[3]]])
    tracker, messages = run(frames, [to_odometry @ pose for pose in poses], coordinates)
    bodies = [body for message in messages[5:] for body in message.bodies]
    assert [body.id for body in bodies] == [1] * len(messages[5:])
    joints = np.array([[joint.position for joint in body.joints.values()] for body in bodies])
    assert np.linalg.norm(joints - (truth @ to_odometry[:3, :3].T + to_odometry[:3, 3]), axis=-1).mean() < 0.04
    assert np.ptp(joints[:, 0], axis=0).max() < 0.05 and np.median([np.linalg.norm(b.velocity) for b in bodies]) < 0.05
    assert {(message.world, message.floor) for message in messages} == {(0, "found")}
    assert np.allclose(messages[-1].cameras[0].camera_to_world, to_odometry @ poses[-1], atol=1e-5)
    assert tracker.warnings == ()


@pytest.mark.parametrize("mistake", ["from the first camera", "at the camera's height", "z up", "z up, turned"])
def test_a_frame_whose_floor_is_elsewhere_is_warned_of(drive, mistake):
    frames, poses, _ = drive
    change = np.eye(4)
    if mistake == "from the first camera":
        change = np.linalg.inv(poses[0])
    elif mistake == "at the camera's height":
        change[1, 3] = -0.9
    else:
        change[:3, :3] = [[1, 0, 0], [0, 0, -1], [0, 1, 0]] if mistake.endswith("turned") else AXES["ros"]
    tracker, messages = run(frames[:12], [change @ pose for pose in poses])
    assert "does not put the floor at height 0" in tracker.warnings[0] and messages[-1].floor == "assumed"


def test_poses_come_with_every_frame_or_none(drive):
    with pytest.raises(posewire.InputError, match="with every frame or with none"):
        run(drive[0], [drive[1][0], None])

"""Camera logs whose tracker reads the truth, with the noise and the biases of a real one."""

from dataclasses import replace

import numpy as np
from posewire.protocol.transforms import transform_points
from posewire.service.calibration.camera_log import CameraLog
from posewire.simulation.film import Film
from posewire.trackers.scene.floor import Floor, camera_to_world
from posewire.trackers.tracker import Pose, Skeleton, Tracking
from scipy.spatial.transform import Rotation


class Oracle:
    def __init__(self, viewpoint, seed, noise):
        self.viewpoint, self.rng, self.noise, self.floor = viewpoint, np.random.default_rng(seed), noise, Floor()
        self.bias = self.rng.normal(0, 0.005, (23, 3))
        self.people = []

    def update(self, frames):
        self.floor.update(frames[0])
        pose, skeletons = camera_to_world(self.floor.plane), []
        for number, (joints, visible) in enumerate(self.people):
            seen = (
                transform_points(joints, np.linalg.inv(self.viewpoint))
                + self.bias
                + self.rng.normal(0, self.noise, (23, 3))
            )
            body = Pose(transform_points(seen, pose), np.zeros((23, 4)))
            skeletons.append(Skeleton(number, 1, body, body, np.ones(23), visible, np.zeros(3), 1.7, (True, True)))
        return Tracking(skeletons, {0: pose}, self.floor.found)


def camera_log(scene, view, delay=0.0, noise=0.005, fps=10.0, edit=lambda frame: frame):
    """One camera of a scene, whose clock is `delay` seconds behind."""
    viewpoint = scene.viewpoints[view]
    oracle = Oracle(viewpoint, view, noise)
    result = CameraLog(f"camera{view}", oracle)
    for (frame,), truth in Film(replace(scene, viewpoints=(viewpoint,), resolution=(320, 240), fps=fps, seed=view)):
        oracle.people = list(zip(truth.positions, truth.visible[0], strict=True))
        result.add(edit(replace(frame, elapsed=frame.elapsed + delay)))
    return result


def camera_logs(scene, **options):
    return [camera_log(scene, view, **options) for view in range(len(scene.viewpoints))]


def difference(found, true):
    """Millimetres and degrees."""
    turn = Rotation.from_matrix(found[:3, :3] @ true[:3, :3].T)
    return 1000 * np.linalg.norm(found[:3, 3] - true[:3, 3]), np.degrees(turn.magnitude())

"""Two stand-in cameras, `stage:front` and `stage:side`, that look at an empty floor. Light, for their processes."""

import os
import time

import numpy as np
from posewire.drivers.driver import Device
from posewire.drivers.frame import Camera, Frame

FPS = 15
LENSES = {"front": Camera(160, 120, 130, 130, 79.5, 59.5), "side": Camera(160, 120, 131, 131, 79.5, 59.5)}


def _pose(place, heading, down):
    (cos, sin), (level, dip) = ((np.cos(each), np.sin(each)) for each in np.radians([heading, down]))
    forward, right = np.array([-sin * level, -dip, -cos * level]), np.array([cos, 0, -sin])
    return np.vstack([np.column_stack([right, np.cross(forward, right), forward, place]), [0, 0, 0, 1]])


POSES = {"front": _pose((0, 1.2, 0), 0, 20), "side": _pose((2.5, 1.5, -2.5), 90, 25)}


def name_of(frame):
    return next((name for name, lens in LENSES.items() if lens.fx == frame.camera.fx), "front")


class StageCamera:
    live, length = True, None

    def __init__(self, name):
        self.lens, self.count, pose = LENSES[name], 0, POSES[name]
        v, u = np.mgrid[: self.lens.height, : self.lens.width]
        fall = -pose[1, :3] @ np.stack([(u - 79.5) / self.lens.fx, (v - 59.5) / self.lens.fy, np.ones(u.shape)], 1)
        self.depth = np.where(fall > 0.2, 1000 * pose[1, 3] / np.maximum(fall, 0.2), 0).round().astype(np.uint16)

    @staticmethod
    def attached():
        return [Device(f"stage:{name}", f"Stage <{name}>") for name in LENSES]

    def read(self):
        time.sleep(1 / float(os.environ.get("STAGE_FPS", FPS)))
        self.count += 1
        return Frame(self.depth, None, self.lens, self.count, time.perf_counter())

    def close(self):
        pass

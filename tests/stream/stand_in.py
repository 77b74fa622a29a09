"""A tracker that needs no models and obeys a script. `python -m tests.stream.stand_in` is `posewire` with it."""

import numpy as np
from posewire.protocol.joints import INDEX, JOINTS, REST_POSE
from posewire.trackers.registry import TRACKERS
from posewire.trackers.tracker import Pose, Skeleton, Tracking
from scipy.spatial.transform import Rotation

CAMERA_TO_WORLD = np.eye(4)
CAMERA_TO_WORLD[:3, :3] = Rotation.from_euler("x", 170, degrees=True).as_matrix()
CAMERA_TO_WORLD[1, 3] = 1.2
RAW_SHIFT = 0.01


def skeleton(id=1, knees=0.0, turn=0.0, at=(0.0, 0.0, -2.5)):
    """A T-pose with both knees bent, turned about the vertical; degrees."""
    positions, rotations = np.array(REST_POSE), np.tile([0.0, 0, 0, 1], (len(JOINTS), 1))
    bend = Rotation.from_euler("x", knees, degrees=True)
    for side in ("left", "right"):
        shin = [INDEX[f"{side}_{name}"] for name in ("knee", "ankle", "foot")]
        positions[shin] = positions[shin[0]] + bend.apply(positions[shin] - positions[shin[0]])
        rotations[shin] = bend.as_quat()
    whole = Rotation.from_euler("y", turn, degrees=True)
    pose = Pose(np.float32(whole.apply(positions) + at), np.float32((whole * Rotation.from_quat(rotations)).as_quat()))
    raw = Pose(pose.positions + RAW_SHIFT, pose.rotations)
    tracked = np.array([name != "right_foot" for name in JOINTS])
    return Skeleton(id, 0.9, pose, raw, np.full(23, 0.8), tracked, np.array([0.1, 0.2, 0.3]), 1.72, (True, False))


def tracking(*skeletons, floor_found=True, bumped=(), warnings=()):
    return Tracking(list(skeletons), {0: CAMERA_TO_WORLD}, floor_found, bumped, warnings=warnings)


ONE_PERSON = tracking(skeleton(knees=30, turn=20))


class StandIn:
    script = staticmethod(lambda frames: ONE_PERSON)

    def __init__(self, options):
        self.detectors = ("color", "depth") if options.color else ("depth",)

    def set_zones(self, zones):
        pass

    def update(self, frames):
        return StandIn.script(frames)


def create(options):
    return StandIn(options)


if __name__ == "__main__":
    from posewire.service.cli import main

    TRACKERS["hybrid"] = "tests.stream.stand_in"
    main()

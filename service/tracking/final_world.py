"""Holds a recording's tracked moments back until its end, when it is known where the floor is."""

import pickle
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import numpy as np

from ...protocol import quaternions
from ...protocol.transforms import transform_points
from ...trackers.tracker import Pose, Skeleton, Tracking
from .moment import TrackedMoment

_NO_DEPTH = np.zeros((0, 0), np.uint16)


class FinalWorld:
    """The moments wait in `spool`, without their images. They come back in the last one's `world`, with its floor."""

    def __init__(self, spool: BinaryIO) -> None:
        self._spool = spool
        self._count = 0
        self._last: TrackedMoment | None = None

    def __len__(self) -> int:
        return self._count

    def add(self, moment: TrackedMoment) -> None:
        frames = [replace(frame, depth=_NO_DEPTH, color=None) for frame in moment.frames]
        tracking = replace(moment.tracking, skeletons=moment.skeletons, silhouettes=None)
        pickle.dump((frames, tracking, moment.compute_ms, moment.world, moment.first_world), self._spool)
        self._count, self._last = self._count + 1, moment

    def __iter__(self) -> Iterator[TrackedMoment]:
        if (last := self._last) is None:
            return
        self._spool.seek(0)
        for _ in range(self._count):
            frames, tracking, compute_ms, world, first_world = pickle.load(self._spool)
            if world != last.world:
                assert last.first_world is not None
                back = np.eye(4) if first_world is None else np.linalg.inv(first_world)
                tracking = _moved(tracking, last.first_world @ back)
            yield TrackedMoment(frames, replace(tracking, floor_found=last.tracking.floor_found), compute_ms)


def _moved(tracking: Tracking, change: np.ndarray) -> Tracking:
    rotation, turn = change[:3, :3], quaternions.from_matrix(change[:3, :3])

    def pose(old: Pose) -> Pose:
        return Pose(transform_points(old.positions, change), quaternions.multiply(turn, old.rotations))

    def skeleton(old: Skeleton) -> Skeleton:
        return replace(old, pose=pose(old.pose), raw_pose=pose(old.raw_pose), velocity=rotation @ old.velocity)

    cameras = {view: change @ camera_to_world for view, camera_to_world in tracking.camera_to_world.items()}
    return replace(tracking, skeletons=[*map(skeleton, tracking.skeletons)], camera_to_world=cameras)

"""Simulated people's true skeletons, through the interpreter."""

from functools import cache
from itertools import groupby

import numpy as np
from posewire.simulation.living_room import FRONT_VIEW
from posewire.simulation.motion.actor import Actor
from posewire.simulation.scene import ADULT, new_actor
from posewire.trackers.interaction.interpreter import Interpreter
from posewire.trackers.tracker import Pose, Skeleton, Tracking

SEEN = np.ones(23, bool)


@cache
def _figure(heights):
    return new_actor(np.random.default_rng(1), (0, 0), heights=heights).figure


def actor(heights=ADULT, heading=0.0, seed=0):
    someone = Actor(_figure(heights), (0, -3), heading, np.random.default_rng(seed))
    someone.wait(0.6)
    return someone


def watch(someone, fps=30, tracked=SEEN, floor_found=False, change=lambda time, tracking: tracking):
    """Times and interpreted skeletons. Joints jitter as a tracker's do."""
    someone.wait(0.3)
    motion, interpreter, rng, seen = someone.motion(), Interpreter(), np.random.default_rng(0), []
    for time in np.arange(0, someone.now, 1 / fps):
        joints = motion.pose(someone.figure, time).keypoints[:23] + rng.normal(0, 0.002, (23, 3))
        pose = Pose(joints, np.zeros((23, 4)))
        skeleton = Skeleton(1, 1.0, pose, pose, SEEN, tracked, np.zeros(3), someone.figure.height, (False, False))
        tracking = change(time, Tracking([skeleton], {0: FRONT_VIEW}, floor_found))
        seen.append((time, interpreter.update(tracking, time).skeletons[0]))
    return seen


def starts(seen):
    """Each gesture that starts, and when."""
    earlier = [(), *(skeleton.gestures for _, skeleton in seen)]
    pairs = zip(earlier, seen, strict=False)
    return [(name, time) for before, (time, now) in pairs for name in now.gestures if name not in before]


def postures(seen):
    return [posture for posture, _ in groupby(skeleton.posture for _, skeleton in seen)]

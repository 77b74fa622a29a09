"""Made-up input on which a tracker runs every kernel once, so that no real frame waits for the compiler."""

from typing import NamedTuple

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from ..drivers.frame import Camera, Frame
from .detect.depth import DepthDetector
from .detect.detector import Guess
from .people.observation import Observation
from .scene.room import Room

_CAMERA = Camera(320, 240, 285.0, 285.0, 160.0, 120.0)


class WarmUp(NamedTuple):
    room: Room
    observation: Observation
    """Of a box that stands on the floor, 3 m away."""


def warm_up() -> WarmUp:
    """Runs what all trackers share, and holds the libraries to one thread: with small matrices, more only wait."""
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    depth = (285_000 / np.arange(-120, 120).clip(60)).astype(np.uint16)[:, None].repeat(_CAMERA.width, axis=1)
    depth[50:215, 140:180] = 3000
    room, networks = Room(), DepthDetector()
    (view,) = room.update([Frame(depth, np.zeros((*depth.shape, 3), np.uint8), _CAMERA, 0, 0.0)])
    networks.find(view.frame)
    return WarmUp(room, Observation.of(view, *networks.segment(view.frame, Guess(np.array([0.0, 0, 3]), view.up))))

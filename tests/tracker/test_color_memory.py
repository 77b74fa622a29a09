"""How long a colour keypoint counts."""

from dataclasses import replace

import numpy as np
from posewire.drivers.frame import Camera, Frame
from posewire.trackers.detect.detector import Detection
from posewire.trackers.people.color_memory import ColorMemory
from posewire.trackers.people.observation import Observation
from posewire.trackers.scene.view import View

PLACES = np.tile(np.array([0, 0, 2], np.float32), (24, 1))
DETECTION = Detection(PLACES, np.full((24, 2), 0.02, np.float32), 5.0)
FRAME = Frame(np.zeros((3, 4), np.uint16), None, Camera(4, 3, 5.0, 5.0, 1.5, 1.0), 0, 0.0)


def seen(places, view=0):
    view = View(replace(FRAME, view=view), np.eye(4, dtype=np.float32), np.array([0, -1, 0]))
    return [Observation(view, DETECTION._replace(positions=places), None, places, 5.0)]


def test_a_keypoint_counts_less_as_its_limb_moves_and_then_not_at_all():
    now = PLACES.copy()
    now[1:3, 0] += 0.03, 0.2
    (targets,) = ColorMemory(0, DETECTION, PLACES).targets(seen(now))
    which, _, _, across, _ = targets
    assert which.tolist() == [0, 1, *range(3, 24)]
    assert across[1] > 2 * across[0]


def test_another_camera_cannot_vouch_for_it():
    assert not ColorMemory(0, DETECTION, PLACES).targets(seen(PLACES, view=1))

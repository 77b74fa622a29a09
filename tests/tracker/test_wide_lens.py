"""A wide lens keeps its whole view."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from posewire.drivers.frame import Camera, Frame
from posewire.drivers.undistortion import pinhole, undistorted
from posewire.service.server import preview
from posewire.simulation.renderer import look_at
from posewire.trackers.people.crop_detector import CropDetector

WIDE = Camera(512, 512, 252, 252, 256, 256, distortion=(0.21, 0, 0, 0, 0, 0.57, 0, 0))
LARGE = replace(WIDE, width=1024, height=1024, fx=504, fy=504, cx=520, cy=500)


def spot(camera, degrees):
    """A frame with one small thing, 2 m ahead and that far to the side."""
    point, depth = np.array([2 * np.tan(np.radians(degrees)), 0, 2]), np.zeros((camera.height, camera.width), np.uint16)
    cv2.circle(depth, np.rint(16 * camera.project(point)).astype(int), 16 * 4, 2000, -1, shift=4)
    return Frame(depth, None, camera, 0, 0.0), point


@pytest.mark.parametrize("camera", [WIDE, LARGE])
@pytest.mark.parametrize("degrees", [-57, 0, 50, 57])
def test_the_tracker_and_the_preview_see_to_the_rim(camera, degrees):
    frame, point = spot(camera, degrees)
    straight, view = undistorted(frame), preview._view(frame, np.eye(4), depth=True, color=False)
    small = np.frombuffer(view.depth, "<u2").reshape(view.height, view.width)
    assert max(straight.depth.shape) <= 1024
    for depth, lens in ((straight.depth, straight.camera), (small, view)):
        row, column = np.mean(np.nonzero(depth), axis=1)
        assert ((column - lens.cx) / lens.fx * 2, (row - lens.cy) / lens.fy * 2) == pytest.approx(point[:2], abs=0.02)


def test_a_lens_model_that_folds_back_shows_nothing_twice():
    camera = Camera(512, 424, 365, 365, 256, 212, distortion=(-0.3, 0, 0, 0))
    depth = undistorted(Frame(np.ones((424, 512), np.uint16), None, camera, 0, 0.0)).depth
    assert depth[len(depth) // 2, 5] == 1
    assert depth[0, 0] == 0


def test_someone_far_from_a_wide_lens_is_found(film):
    (take,) = film("still", frames=1, viewpoints=(look_at((0, 1.2, 0.55), (0, 0.9, -3)),), resolution=(308, 230))
    (frame,), camera = take.frames, pinhole(WIDE)
    depth, top, left = np.zeros((camera.height, camera.width), np.uint16), int(camera.cy) - 115, int(camera.cx) - 154
    depth[top : top + 230, left : left + 308] = frame.depth
    score, guess = CropDetector().find(replace(frame, depth=depth, color=None, camera=camera))[0]
    assert score > 0.6
    assert guess.centre == pytest.approx((0, -0.3, 3.55), abs=0.3)

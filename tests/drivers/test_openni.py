import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from posewire.drivers.frame import Camera

from tests.needs import shared

from .scenes import CAMERA, assert_same, frames_of, scene
from .vendor_files import need_openni, write_oni

WIDER = replace(CAMERA, fx=125.0, fy=125.0)
XTION = replace(CAMERA, fx=142.6, fy=142.6)
"""The depth lens's field, which the PS1080 driver reports for colour too."""
XTION_COLOR = replace(CAMERA, fx=133.0, fy=133.0)
BRIDGE = Camera(512, 424, 457.1, 504.3, 256, 212)
"""What libfreenect2's bridge reports: the field of a Kinect v1."""
AS_A_CAMERA = """
import os, pickle, sys
from posewire.drivers.openni import live
live._uris = lambda: [sys.argv[1]]
live.VGA = 160, 120
if "registers" in sys.argv:
    live.OpenNICamera._register = lambda self: True
if "colour busy" in sys.argv:
    def refuse(self):
        raise live.OpenNIError(1, b"busy", None)
    live.openni2.Device.create_color_stream = refuse
camera = live.OpenNICamera()
with open(sys.argv[2], "wb") as file:
    pickle.dump([camera.read() for _ in range(10)], file)
os._exit(0)
"""


def as_a_camera(path, *traits):
    """Through the live driver, which OpenNI2 plays the file to in real time."""
    out = path.with_suffix(".pickle")
    subprocess.run([sys.executable, "-c", AS_A_CAMERA, path, out, *traits], check=True, timeout=60)
    return pickle.loads(out.read_bytes())


def with_border(frames):
    for frame in frames:
        frame.depth[:6] = frame.depth[:, :6] = frame.depth[:, -6:] = 0
    return frames


@pytest.fixture(autouse=True)
def library():
    need_openni()


def test_mirrored_tenths_of_millimetres_with_slower_colour_give_the_same_frames(tmp_path):
    frames = scene(40)
    path = write_oni(tmp_path / "ü.oni", frames, mirrored=True, tenth_millimetres=True, color_every=2)
    assert_same(frames_of(path), [replace(frame, color=None) if frame.index % 2 else frame for frame in frames])


def test_a_file_from_the_vendors_recorder():
    frames = frames_of(shared("native/vendor_recorded.oni"))
    assert [frame.index for frame in frames] == list(range(20))
    assert all(frame.color.shape == (120, 160, 3) for frame in frames)
    assert frames[0].camera.fx == pytest.approx(142.575)


def test_unregistered_colour_is_brought_onto_the_depth(tmp_path):
    frame = frames_of(write_oni(tmp_path / "a.oni", scene(2), color_camera=WIDER))[0]
    assert frame.camera.fx == pytest.approx(CAMERA.fx)
    seen_at = WIDER.project(CAMERA.rays(np.array([140.0, 60.0])) * frame.depth[60, 140] / 1000 - (0.025, 0, 0))
    assert frame.color[60, 140, 0] == pytest.approx(seen_at[0] * 255 / 160, abs=1.5)


def test_registered_depth_takes_the_colour_lens(tmp_path):
    frames = with_border(scene(2, WIDER))
    stored = [replace(frame, camera=CAMERA) for frame in frames]
    assert_same(frames_of(write_oni(tmp_path / "a.oni", stored, color_camera=WIDER)), frames)


def test_the_live_driver_on_a_mirrored_file_played_in_real_time(tmp_path):
    frames = scene(60)
    read = as_a_camera(write_oni(tmp_path / "a.oni", frames, mirrored=True))
    assert any(frame.color is not None for frame in read)
    for frame in read:
        assert np.array_equal(frame.depth, frames[(frame.depth[0, 0] - 1500) // 10].depth)
        assert frame.color is None or frame.color[60, 20, 0] < frame.color[60, 140, 0]


def test_an_xtions_registered_depth_takes_the_colour_lens_that_its_driver_misreports(tmp_path):
    frames = with_border(scene(40, XTION))
    frames[0].depth[:80] = 0  # A far wall gives no readings.
    path = write_oni(tmp_path / "a.oni", frames)
    for frame in frames_of(path)[0], as_a_camera(path, "registers")[0]:
        assert frame.camera.matrix == pytest.approx(XTION_COLOR.matrix, rel=0.01)


def test_an_xtions_unregistered_colour_is_brought_onto_the_depth(tmp_path):
    frame = frames_of(write_oni(tmp_path / "a.oni", scene(2, XTION)))[0]
    assert frame.camera.fx == pytest.approx(XTION.fx)
    seen_at = XTION_COLOR.project(XTION.rays(np.array([140.0, 60.0])) * frame.depth[60, 140] / 1000 - (0.025, 0, 0))
    assert frame.color[60, 140, 0] == pytest.approx(seen_at[0] * 255 / 160, abs=1.5)


def test_depth_goes_on_where_colour_will_not_open(tmp_path):
    read = as_a_camera(write_oni(tmp_path / "a.oni", scene(40)), "colour busy")
    assert [frame.color for frame in read] == [None] * 10


def test_a_kinect_v2_is_mirrored_and_distorted_whatever_its_bridge_says(tmp_path):
    [true] = scene(1, BRIDGE)
    native = replace(true, depth=true.depth[:, ::-1], color=true.color[:, ::-1])
    path = write_oni(tmp_path / "a.oni", [replace(native, index=n, elapsed=n / 30) for n in range(15)])
    for read in frames_of(path), as_a_camera(path, "registers"):
        frame = next(frame for frame in read if frame.color is not None)
        assert np.array_equal(frame.depth, true.depth)
        assert frame.camera.fx == pytest.approx(365.5)
        assert frame.camera.distortion[:2] == pytest.approx((0.09, -0.27))
        # The bridge registers its colour to the undistorted depth.
        x, y = replace(frame.camera, distortion=()).project(frame.camera.rays(np.array([480.0, 380.0])))
        assert frame.color[380, 480, :2] == pytest.approx(true.color[round(y), round(x), :2], abs=1)


def test_a_kinect_v2_is_listed_once(monkeypatch):
    from posewire.drivers.openni import live

    uri = "freenect2://0?serial=12"
    monkeypatch.setattr(live, "_bus_without_cameras", None, raising=False)
    monkeypatch.setattr(live, "_uris", lambda: [uri, f"{uri}&depth-size=512x424", f"{uri}&depth-size=640x480"])
    assert [device.source for device in live.OpenNICamera.attached()] == [f"openni:{uri}"]

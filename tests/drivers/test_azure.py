import ctypes
import subprocess
import sys
import time
from contextlib import closing
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest
from posewire.drivers.azure.calibration import CalibratedFrames
from posewire.drivers.discovery import attached, open_camera
from posewire.drivers.driver import CameraMissing, SourceError
from posewire.drivers.frame import Camera
from posewire.drivers.registry import open_path

from tests.needs import shared

from .scenes import assert_same, frames_of, scene
from .vendor_files import azure_calibration, write_mkv

# What libk4a 1.4.2 gives for the real file at 2 m: a depth pixel, its point in millimetres, its colour pixel.
FROM_LIBK4A = [
    ((320, 288), (-50.920, -242.296), (613.763, 344.240)),
    ((100, 100), (-1104.305, -1180.299), (295.424, 62.403)),
    ((560, 400), (973.277, 219.111), (936.601, 488.283)),
    ((30, 280), (-1387.615, -315.405), (194.848, 321.215)),
]


def test_a_real_file_is_read_and_calibrated_as_by_libk4a():
    path = shared("native/azure-kinect-real.mkv")
    with closing(open_path(str(path))) as driver:
        [frame] = iter(driver.read, None)
    assert frame.depth.sum() == 380924829
    assert frame.color.shape == (576, 640, 3)
    wall = np.array([-0.150, -0.204, -0.967])  # The normal of a plane fitted to the wall in its depth.
    assert frame.gravity[1] > 0.9
    assert abs(frame.gravity @ wall) < 0.03
    with av.open(str(path)) as container:
        calibrated = CalibratedFrames("", container.streams.attachments[0].data, (640, 576), (1280, 720))
    pixels = calibrated.registration.color_pixels(np.full((576, 640), 2000, np.uint16))
    for (x, y), point, color_pixel in FROM_LIBK4A:
        assert frame.camera.rays(np.array([x, y]))[:2] * 2000 == pytest.approx(point, abs=0.05)
        assert pixels[:, y, x] == pytest.approx(color_pixel, abs=0.05)


def test_an_mkv_gives_the_same_frames(tmp_path):
    frames = scene(8, Camera(320, 288, 252.0, 252.5, 166.0, 170.0), fps=25)
    assert_same(frames_of(write_mkv(tmp_path / "a.mkv", frames)), frames)


class K4AError(Exception):
    pass


class FakeK4A:
    """pyk4a's device: it has no way to run without hardware."""

    frame = scene(1, Camera(640, 576, 504.0, 504.0, 332.0, 348.0))[0]
    calibration_raw, serial, is_running, starts = azure_calibration(frame.camera), "42", False, True

    dropped_references = 0
    """To None, at each timeout. The real one drops one."""

    def __init__(self, config=None, device_id=0):
        self.samples = [{"acc_sample": (0, 0, -9.8)}]

    def start(self):
        if not self.starts:
            raise K4AError

    def get_capture(self, timeout):
        blue = np.full((720, 1280, 4), (200, 0, 0, 255), np.uint8)
        return SimpleNamespace(depth=self.frame.depth, color=blue, depth_timestamp_usec=5)

    def get_imu_sample(self, timeout):
        if not self.samples:
            for _ in range(self.dropped_references):
                ctypes.pythonapi.Py_DecRef(ctypes.c_void_p(id(None)))
            raise TimeoutError
        return self.samples.pop()

    open = close = stop = lambda self: None


def fake_pyk4a():
    modes = Enum("Modes", "RES_720P COLOR_BGRA32 NFOV_UNBINNED FPS_30")
    library = SimpleNamespace(PyK4A=FakeK4A, Config=dict, connected_device_count=lambda: 1)
    vars(library).update(ColorResolution=modes, ImageFormat=modes, DepthMode=modes, FPS=modes)
    vars(library).update(K4AException=K4AError, K4ATimeoutException=TimeoutError)
    return library


def test_the_live_adapter(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyk4a", fake_pyk4a())
    assert [device.source for device in attached("azure")] == ["azure:42"]
    with closing(open_camera("azure:42")) as driver:
        frame = driver.read()
    assert frame.camera.matrix == pytest.approx(FakeK4A.frame.camera.matrix)
    assert frame.color[300, 300].tolist() == [0, 0, 200]
    assert frame.gravity == pytest.approx([0, 1, 0])
    with pytest.raises(CameraMissing):
        open_camera("azure:43")
    monkeypatch.setattr(FakeK4A, "starts", False)
    with pytest.raises(SourceError, match=r"OpenGL 4\.4"):
        open_camera("azure")


def test_colour_without_depth_is_a_stall(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyk4a", fake_pyk4a())
    with closing(open_camera("azure")) as driver:
        driver.read()
        captures = (SimpleNamespace(depth=time.sleep(0.1)) for _ in range(30))
        monkeypatch.setattr(FakeK4A, "get_capture", lambda self, timeout: next(captures))
        with pytest.raises(SourceError, match="no depth frame came"):
            driver.read()


def read_with_dropped_references():
    sys.modules["pyk4a"] = fake_pyk4a()
    FakeK4A.dropped_references = sys.getrefcount(None) // 4 % 100_000
    driver = open_camera("azure")
    for _ in range(12):
        driver.read()


def test_the_references_that_pyk4a_drops_do_not_abort_python():
    script = f"from {__name__} import read_with_dropped_references as read; read()"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2], timeout=120)

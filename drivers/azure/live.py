"""An attached Azure Kinect, through the user's own pyk4a."""

import ctypes
import os
import sys
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from ..color_formats import to_rgb
from ..driver import FIRST_FRAME_SECONDS, STALL_SECONDS, CameraMissing, Device, LibraryMissing, SourceError
from ..frame import Frame
from .calibration import CalibratedFrames

DEPTH_SIZE = (640, 576)
COLOR_SIZE = (1280, 720)


class AzureCamera:
    live = True
    length = None

    def __init__(self, serial: str | None = None) -> None:
        self._source = f"azure:{serial}" if serial else "azure"
        self._timeout = FIRST_FRAME_SECONDS
        self._k4a = k4a = _library()
        self._device = self._open(serial)
        try:
            calibration = self._device.calibration_raw.encode()
            self._calibrated = CalibratedFrames(self._source, calibration, DEPTH_SIZE, COLOR_SIZE)
            self._device.start()
        except k4a.K4AException as error:
            self.close()
            raise SourceError(f"{self._source}: its streams do not start; {_likely_cause()}") from error
        except SourceError:
            self.close()
            raise

    @staticmethod
    def attached() -> list[Device]:
        k4a, devices = _library(), []
        for position in range(k4a.connected_device_count()):
            device, source = k4a.PyK4A(device_id=position), "azure"
            with suppress(k4a.K4AException):
                device.open()
                source = f"azure:{device.serial}"
                device.close()
            devices.append(Device(source, "Azure Kinect"))
        return devices

    def read(self) -> Frame:
        capture = self._capture_with_depth()
        self._timeout = STALL_SECONDS
        seconds, sample = capture.depth_timestamp_usec / 1e6, None
        with suppress(self._k4a.K4ATimeoutException, self._k4a.K4AException):
            while newer := self._device.get_imu_sample(0):
                sample = newer
        if sample:
            self._calibrated.gravity.add(seconds, sample["acc_sample"])
        color = None if capture.color is None else to_rgb(capture.color, "bgra8", *COLOR_SIZE)
        return self._calibrated.frame(seconds, np.array(capture.depth), color)

    def close(self) -> None:
        with suppress(self._k4a.K4AException):
            (self._device.stop if self._device.is_running else self._device.close)()

    def _capture_with_depth(self) -> Any:
        deadline = time.perf_counter() + self._timeout
        with suppress(self._k4a.K4ATimeoutException, self._k4a.K4AException):
            while (seconds := deadline - time.perf_counter()) > 0:
                if (capture := self._device.get_capture(timeout=round(seconds * 1000))).depth is not None:
                    return capture
        raise SourceError(f"{self._source}: no depth frame came for {self._timeout:g} s")

    def _open(self, serial: str | None) -> Any:
        k4a, unopened = self._k4a, False
        config = k4a.Config(
            color_resolution=k4a.ColorResolution.RES_720P,
            color_format=k4a.ImageFormat.COLOR_BGRA32,
            depth_mode=k4a.DepthMode.NFOV_UNBINNED,
            camera_fps=k4a.FPS.FPS_30,
            synchronized_images_only=False,
        )
        for position in range(k4a.connected_device_count()):
            device = k4a.PyK4A(config, device_id=position)
            try:
                device.open()
                if serial in (None, device.serial):
                    return device
                device.close()
            except k4a.K4AException:
                unopened = True
        if unopened:
            raise SourceError(f"{self._source}: cannot be opened; close any other program that uses it")
        raise CameraMissing(f"{self._source}: no such camera is attached")


def _library() -> Any:
    os.environ.setdefault("K4A_ENABLE_LOG_TO_STDOUT", "0")
    try:
        pyk4a = import_module("pyk4a")
    except (ImportError, OSError) as error:
        raise LibraryMissing(
            f"pyk4a cannot be loaded ({error}); install the Azure Kinect SDK, then build pyk4a for NumPy 2"
        ) from error
    _make_none_immortal()
    return pyk4a


@cache
def _make_none_immortal() -> None:
    """As it is from Python 3.12 on.

    pyk4a 1.5.0 gives up a reference to None that it never took at each timeout and each missing image, so at least
    once a frame, and Python aborts when none is left. The count is the first field of an object.
    """
    if sys.version_info < (3, 12):
        ctypes.c_ssize_t.from_address(id(None)).value += sys.maxsize // 2


def _likely_cause() -> str:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        return "its depth engine needs a display with OpenGL 4.4 (error 204): set DISPLAY, also over SSH and at boot"
    return "its depth engine needs OpenGL 4.4 (error 204), and the camera USB 3 and its power supply"

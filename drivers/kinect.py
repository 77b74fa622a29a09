"""A Kinect v1 (models 1414, 1473 and 1517) through libfreenect."""

import ctypes
import time
from ctypes import byref, c_void_p

import numpy as np

from . import freenect
from .clock import SensorClock
from .driver import FIRST_FRAME_SECONDS, STALL_SECONDS, CameraMissing, Device, SourceError, without_color
from .frame import Frame
from .nominal_lenses import KINECT_V1_COLOR, KINECT_V1_DEPTH
from .pairing import Pairer
from .registration import ColorRegistration, side_by_side

FPS = 30
TICKS_PER_SECOND = 60e6
# The library offers no intrinsics of the colour lens, so these are the design's.
COLOR_LENS_METRES = 0.025


def raw_to_millimetres() -> np.ndarray:
    """A table for raw 11-bit depth: triangulation over a 75 mm baseline against a reference plane at 1.2 m."""
    shift = ((np.arange(2048) - 800) / 4 - 0.375) * 1.042
    millimetres = 1200 * 75 / np.maximum(75 - shift, 1e-3)
    return np.where(millimetres < 10_000, millimetres.round(), 0).astype(np.uint16)


class KinectCamera:
    live = True
    length = None
    warning: str | None = None

    def __init__(self, serial: str | None = None) -> None:
        self._source = f"kinect:{serial}" if serial else "kinect"
        self._library = freenect.load()
        self._context, self._device = _start_library(self._library, self._source), c_void_p()
        self._timeout = FIRST_FRAME_SECONDS
        self._pairer: Pairer[np.ndarray, np.ndarray] = Pairer(FPS, patience=1)
        self._clock = SensorClock()
        self._ticks: int | None = None
        self._callbacks = freenect.FrameCallback(self._on_depth), freenect.FrameCallback(self._on_color)
        self._raw = freenect.is_replay(self._library)
        try:
            self._open(serial)
            self._start()
        except SourceError:
            self.close()
            raise

    @staticmethod
    def attached() -> list[Device]:
        library = freenect.load()
        context = _start_library(library, "kinect")
        try:
            sources = [f"kinect:{serial}" for serial in freenect.serials(library, context)]
            if not sources and library.freenect_num_devices(context) > 0:
                sources = ["kinect"]
            return [Device(source, "Kinect v1") for source in sources]
        finally:
            library.freenect_shutdown(context)

    def read(self) -> Frame:
        deadline = time.perf_counter() + self._timeout
        while not (pair := self._pairer.pop()):
            status = self._library.freenect_process_events_timeout(self._context, byref(freenect.Timeval(0, 100_000)))
            if status < 0 and status != freenect.INTERRUPTED:
                raise SourceError(f"{self._source}: the camera stopped (USB error {status})")
            if time.perf_counter() > deadline:
                raise SourceError(f"{self._source}: no depth frame came for {self._timeout:g} s")
        self._timeout = STALL_SECONDS
        seconds, depth, color = pair
        if self._raw:
            depth = self._millimetres.take(depth, mode="clip")
            color = None if color is None else self._register(depth, color)
        return Frame(depth, color, KINECT_V1_DEPTH if self._raw else KINECT_V1_COLOR, *self._clock.place(seconds))

    def close(self) -> None:
        if self._device:
            self._library.freenect_stop_depth(self._device)
            self._library.freenect_stop_video(self._device)
            self._library.freenect_close_device(self._device)
        if self._context:
            self._library.freenect_shutdown(self._context)
        self._context, self._device = c_void_p(), c_void_p()

    def _open(self, serial: str | None) -> None:
        library, device = self._library, c_void_p()
        if library.freenect_num_devices(self._context) <= 0:
            raise CameraMissing(f"{self._source}: no such camera is attached")
        if serial and (others := freenect.serials(library, self._context)) and serial not in others:
            raise CameraMissing(f"{self._source}: no such camera is attached; attached are {', '.join(others)}")
        if serial:
            status = library.freenect_open_device_by_camera_serial(self._context, byref(device), serial.encode())
        else:
            status = library.freenect_open_device(self._context, byref(device), 0)
        if status < 0 or not device:
            raise SourceError(f"{self._source}: cannot be opened; close any other program that uses it")
        self._device = device

    def _start(self) -> None:
        library, device = self._library, self._device
        if self._raw:
            self._millimetres = raw_to_millimetres()
            self._register = ColorRegistration(KINECT_V1_DEPTH, KINECT_V1_COLOR, side_by_side(COLOR_LENS_METRES))
        depth_format = freenect.DEPTH_RAW if self._raw else freenect.DEPTH_REGISTERED
        library.freenect_set_depth_callback(device, self._callbacks[0])
        library.freenect_set_video_callback(device, self._callbacks[1])
        if (
            library.freenect_set_depth_mode(device, library.freenect_find_depth_mode(freenect.VGA, depth_format)) < 0
            or library.freenect_set_video_mode(
                device, library.freenect_find_video_mode(freenect.VGA, freenect.VIDEO_RGB)
            )
            < 0
            or library.freenect_start_depth(device) < 0
        ):
            raise SourceError(f"{self._source}: its streams do not start; give it a USB controller of its own")
        if library.freenect_start_video(device) < 0:
            self.warning = without_color("give it a USB controller of its own")
            self._pairer = Pairer(FPS, patience=0)

    def _on_depth(self, _device: int, pixels: int, ticks: int) -> None:
        self._pairer.add_depth(self._seconds(ticks), _copy(pixels, (480, 640), np.uint16))

    def _on_color(self, _device: int, pixels: int, ticks: int) -> None:
        self._pairer.add_color(self._seconds(ticks), _copy(pixels, (480, 640, 3), np.uint8))

    def _seconds(self, ticks: int) -> float:
        """The camera's 32-bit counter wraps every 72 s."""
        last = ticks if self._ticks is None else self._ticks
        self._ticks = last + (ticks - last + 2**31) % 2**32 - 2**31
        return self._ticks / TICKS_PER_SECOND


def _start_library(library: ctypes.CDLL, source: str) -> c_void_p:
    context = c_void_p()
    if library.freenect_init(byref(context), None) < 0:
        raise CameraMissing(f"{source}: no such camera is attached (there is no USB bus)")
    library.freenect_set_log_level(context, freenect.LOG_FATAL)
    # Models 1473 and 1517 refuse to open with their motor unless audio firmware is loaded.
    library.freenect_select_subdevices(context, freenect.CAMERA_ONLY)
    return context


def _copy(address: int, shape: tuple[int, ...], dtype: type) -> np.ndarray:
    image = np.empty(shape, dtype)
    ctypes.memmove(image.ctypes.data, address, image.nbytes)
    return image

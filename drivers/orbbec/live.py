"""An attached Orbbec Femto or Gemini."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from ..clock import SensorClock
from ..color_formats import to_rgb
from ..driver import FIRST_FRAME_SECONDS, STALL_SECONDS, CameraMissing, Device, SourceError, without_color
from ..frame import Frame
from ..registration import ColorRegistration
from ..usb import ORBBEC, usb_cameras, usb_devices
from .library import FAILURES, camera_of, context, ob, pose_between
from .modes import COLOR_FORMATS, color_mode, depth_mode

WAIT_MILLISECONDS = 100
TURNS = [f"OB_PROP_{stream}_{turn}" for stream in ("DEPTH", "COLOR") for turn in ("MIRROR_BOOL", "FLIP_BOOL")]


class OrbbecCamera:
    live = True
    length = None
    warning: str | None = None

    def __init__(self, serial: str | None = None) -> None:
        self._source = f"orbbec:{serial}" if serial else "orbbec"
        self._timeout, self._clock = FIRST_FRAME_SECONDS, SensorClock()
        with _explained(self._source):
            self._device = _find(serial, self._source)
            self._stop_mirroring()
            self._pipeline = ob.Pipeline(self._device)
            if not (depth := depth_mode(self._pipeline)):
                raise SourceError(f"{self._source}: it offers no 16-bit depth")
            self._camera = camera_of(depth, self._source)
            color = color_mode(self._pipeline, depth)
            try:
                self._start(depth, color)
            except (*FAILURES, SourceError) as error:
                if not color:
                    raise
                self.close()
                self._start(depth, None)
                self.warning = without_color(str(error))

    @staticmethod
    def attached() -> list[Device]:
        with _explained("orbbec"):
            return [Device(f"orbbec:{serial}", name) for serial, name in _listed().items()]

    def read(self) -> Frame:
        with _explained(self._source):
            frames = self._frames_with_depth()
            self._timeout = STALL_SECONDS
            image = frames.get_depth_frame()
            depth = np.array(image.get_data()).view(np.uint16).reshape(self._camera.height, self._camera.width)
            if (scale := round(image.get_depth_scale() / 1000, 9)) != self._camera.depth_scale:
                self._camera = replace(self._camera, depth_scale=scale)
                self._register = self._color and ColorRegistration(self._camera, *self._color)
            color = _pixels(frames.get_color_frame())
            color = self._register(depth, color) if self._register and color is not None else None
            index, elapsed = self._clock.place(image.get_timestamp_us() / 1e6, image.get_index())
            return Frame(depth, color, self._camera, index, elapsed)

    def reset(self) -> None:
        with suppress(*FAILURES):
            self._device.reboot()

    def close(self) -> None:
        with suppress(*FAILURES):
            self._pipeline.stop()

    def _stop_mirroring(self) -> None:
        for name in TURNS:
            setting = getattr(ob.OBPropertyID, name)
            readable = self._device.is_property_supported(setting, ob.OBPermissionType.PERMISSION_READ)
            if readable and self._device.get_bool_property(setting):
                self._device.set_bool_property(setting, False)

    def _start(self, depth: Any, color: Any | None) -> None:
        self._color = (camera_of(color, self._source), pose_between(depth, color)) if color else None
        self._register = self._color and ColorRegistration(self._camera, *self._color)
        config = ob.Config()
        for mode in filter(None, (depth, color)):
            config.enable_stream(mode)
        config.set_frame_aggregate_output_mode(ob.OBFrameAggregateOutputMode.ANY_SITUATION)  # Depth never waits.
        self._pipeline.enable_frame_sync()
        self._pipeline.start(config)

    def _frames_with_depth(self) -> Any:
        deadline = time.perf_counter() + self._timeout
        while time.perf_counter() < deadline:
            frames = self._pipeline.wait_for_frames(WAIT_MILLISECONDS)
            if frames is not None and frames.get_depth_frame() is not None:
                return frames
        raise SourceError(f"{self._source}: no depth frame came for {self._timeout:g} s")


def _listed() -> dict[str, str]:
    """Models by serial number. The library opens UDP sockets, if silent ones, so it is not started in vain."""
    if usb_devices() is not None and not any(camera.vendor == ORBBEC for camera in usb_cameras()):
        return {}
    listing = context().query_devices()
    return {
        listing.get_device_serial_number_by_index(at): listing.get_device_name_by_index(at)
        for at in range(listing.get_count())
    }


def _find(serial: str | None, source: str) -> Any:
    for found in _listed():
        if serial in (None, found):
            return context().query_devices().get_device_by_serial_number(found)
    raise CameraMissing(f"{source}: no such camera is attached")


def _pixels(image: Any | None) -> np.ndarray | None:
    """RGB. None also for a JPEG that was cut on the link."""
    if image is None:
        return None
    if name := COLOR_FORMATS[image.get_format().name]:
        return to_rgb(image.get_data(), name, image.get_width(), image.get_height())
    with suppress(cv2.error):
        return cv2.imdecode(np.asarray(image.get_data()), cv2.IMREAD_COLOR_RGB)
    return None


@contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise SourceError(f"{source}: {error}") from error

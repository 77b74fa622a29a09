"""An attached Xtion or PrimeSense, or a Kinect behind a bridge driver."""

import os
from contextlib import suppress
from typing import Any

from .. import usb
from ..driver import FIRST_FRAME_SECONDS, STALL_SECONDS, CameraMissing, Device, SourceError, without_color
from ..frame import Frame
from .lenses import KINECT_V2, at_size, color_lens_of, lens_of
from .library import OpenNIError, describe, initialize, installed_drivers, openni2
from .streams import Streams

FPS = 30
VGA = (640, 480)

_bus_without_cameras: object = None
"""The USB devices at the last start of the library that listed nothing."""


class OpenNICamera:
    live = True
    length = None
    warning: str | None = None

    def __init__(self, uri: str | None = None) -> None:
        self._source = f"openni:{uri}" if uri else "openni"
        self._timeout = FIRST_FRAME_SECONDS
        try:
            uris = _start_and_list()
            if not uris or (uri and uri not in uris):
                drivers = ", ".join(installed_drivers()) or "none"
                raise CameraMissing(f"{self._source}: no such camera is attached (OpenNI2's drivers: {drivers})")
            self._device = openni2.Device(os.fsencode(uri or uris[0]))
            self._open_what_starts()
        except OpenNIError as error:
            self.close()
            raise SourceError(f"{self._source}: {describe(error)}; is another program using the camera?") from error
        except SourceError:
            self.close()
            raise

    @staticmethod
    def attached() -> list[Device]:
        try:
            # libfreenect2's bridge lists each camera again for each size of depth.
            return [Device(f"openni:{uri}", "OpenNI2 camera") for uri in _start_and_list() if "depth-size=" not in uri]
        finally:
            openni2.unload()

    def read(self) -> Frame:
        try:
            pair = self._streams.next_pair(self._timeout)
        except TimeoutError:
            raise SourceError(f"{self._source}: no depth frame came for {self._timeout:g} s") from None
        except OpenNIError as error:
            raise SourceError(f"{self._source}: {describe(error)}") from error
        self._timeout = STALL_SECONDS
        return self._streams.frame(pair)

    def close(self) -> None:
        # The next start lists the bus afresh: in a container the library hears of no replug.
        openni2.unload()

    def _open_what_starts(self) -> None:
        depth = self._device.create_depth_stream()
        if not depth:
            raise SourceError(f"{self._source}: has no depth stream")
        color = None
        try:
            color = self._device.create_color_stream()
            self._open(depth, color)
        except OpenNIError as error:
            for stream in filter(None, (depth, color)):
                stream.stop()
            with suppress(OpenNIError):
                self._device.set_image_registration_mode(openni2.IMAGE_REGISTRATION_OFF)
            self._open(depth, None)
            self.warning = without_color(describe(error))

    def _open(self, depth: Any, color: Any | None) -> None:
        is_kinect_v2 = _set_mode(depth, (KINECT_V2.width, KINECT_V2.height), openni2.PIXEL_FORMAT_DEPTH_1_MM)
        size = (KINECT_V2.width, KINECT_V2.height) if is_kinect_v2 else VGA
        _set_mode(depth, size, openni2.PIXEL_FORMAT_DEPTH_1_MM)
        if color and not _set_mode(color, size, openni2.PIXEL_FORMAT_RGB888):
            color = None
        registered = bool(color) and self._register()
        for stream in filter(None, (depth, color)):
            # What stays mirrored is flipped here. Never on: libfreenect2's bridge then writes past each row.
            with suppress(OpenNIError):
                stream.set_mirroring_enabled(False)
        if not (lens := KINECT_V2 if is_kinect_v2 else lens_of(depth)):
            raise SourceError(f"{self._source}: its driver reports no field of view")
        color_lens = color_lens_of(color, lens) if color and not is_kinect_v2 else None
        self._streams = Streams(self._source, depth, color if registered or color_lens else None, patience=1)
        if is_kinect_v2:
            self._streams.calibrate_kinect_v2()
        elif registered:
            self._streams.calibrate(at_size(color_lens, lens) if color_lens else lens)
        else:
            self._streams.calibrate(lens, unregistered_color=color_lens)
        self._streams.start()

    def _register(self) -> bool:
        mode = openni2.IMAGE_REGISTRATION_DEPTH_TO_COLOR
        with suppress(OpenNIError):
            if self._device.is_image_registration_mode_supported(mode):
                self._device.set_image_registration_mode(mode)
                return True
        return False


def _start_and_list() -> list[str]:
    """Each start of the library leaks 133 kB, so a bus on which it found nothing is not searched again for nothing."""
    global _bus_without_cameras
    bus = usb.usb_devices()
    candidates = [camera for camera in usb.usb_cameras() if camera.driver == "openni" or camera.model == usb.KINECT_V1]
    if bus is not None and bus == _bus_without_cameras and not candidates:
        return []
    initialize()
    uris = _uris()
    _bus_without_cameras = None if uris else bus
    return uris


def _uris() -> list[str]:
    return sorted(os.fsdecode(uri) for uri in openni2.Device.enumerate_uris())


def _set_mode(stream: Any, size: tuple[int, int], pixel_format: Any) -> bool:
    """Whether the stream has such a mode."""
    for mode in stream.get_sensor_info().videoModes:
        if (mode.resolutionX, mode.resolutionY, mode.fps, int(mode.pixelFormat)) == (*size, FPS, int(pixel_format)):
            if bytes(mode) != bytes(stream.get_video_mode()):
                stream.set_video_mode(mode)
            return True
    return False

"""An attached RealSense."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ..driver import FIRST_FRAME_SECONDS, STALL_SECONDS, CameraMissing, Device, SourceError, without_color
from ..frame import Frame
from .library import context, info, rs
from .modes import Choice, Mode, nearest, offer_of
from .streams import Streams

USB3_MODE = Mode(848, 480, 30)
USB2_MODE = Mode(640, 480, 30)
CAUTIOUS_USB2_MODE = Mode(640, 480, 15)
"""The vendor's default on such a link."""
USB2_REMEDY = "try a USB 3 port and the camera's own cable"
USB2_WARNING = f"on a USB 2 link, so it runs in a smaller mode; {USB2_REMEDY}"


class RealSenseCamera:
    live = True
    length = None
    warning: str | None = None

    def __init__(self, serial: str | None = None) -> None:
        self._source = f"realsense:{serial}" if serial else "realsense"
        self._timeout = FIRST_FRAME_SECONDS
        self._streams: Streams | None = None
        with _explained(self._source):
            self._device = _find(serial, self._source)
            self._on_usb2 = _on_usb2(self._device)
            self._start_in(USB2_MODE if self._on_usb2 else USB3_MODE)

    @staticmethod
    def attached() -> list[Device]:
        with _explained("realsense"):
            return [
                Device(
                    f"realsense:{info(device, 'serial_number')}",
                    info(device, "name"),
                    USB2_WARNING if _on_usb2(device) else None,
                )
                for device in _depth_devices()
            ]

    def read(self) -> Frame | None:
        assert self._streams
        try:
            frame = self._streams.read(self._timeout)
        except TimeoutError:
            hint = f"; it is {USB2_WARNING}" if self._on_usb2 else ""
            raise SourceError(f"{self._source}: no depth frame came for {self._timeout:g} s{hint}") from None
        self._timeout = STALL_SECONDS
        return frame

    def reset(self) -> None:
        with suppress(RuntimeError):
            self._device.hardware_reset()

    def step_down(self) -> None:
        if self._on_usb2:
            self.close()
            with _explained(self._source):
                self._start_in(CAUTIOUS_USB2_MODE)
            slower = f"it kept failing on its USB 2 link, so it runs at {CAUTIOUS_USB2_MODE.fps} Hz; {USB2_REMEDY}"
            self.warning = "; ".join(filter(None, (self.warning, slower)))

    def close(self) -> None:
        if self._streams:
            self._streams.close()

    def _start_in(self, mode: Mode) -> None:
        offer, self.warning = offer_of(self._device, self._source), None
        choice = nearest(offer, mode)
        try:
            self._start(choice)
        except (RuntimeError, SourceError) as error:
            if not choice.color:
                raise
            self._start(nearest(offer._replace(colors=[]), mode))  # Another program may hold only the colour node.
            self.warning = without_color(_explain(error))

    def _start(self, choice: Choice) -> None:
        self._streams = Streams(choice, self._source, live=True)
        try:
            self._streams.open()
            if choice.color:
                _hold_frame_rate(choice.color.sensor)
            self._streams.start()
        except RuntimeError:
            self.close()
            raise


def _depth_devices() -> list[Any]:
    """A device that cannot be listed is an error only if no other can, so one busy camera does not hide the rest."""
    devices, failure, listing = [], None, context().query_devices()
    for position in range(len(listing)):
        try:
            device = listing[position]
            if info(device, "name") != "Platform Camera":  # An ordinary webcam.
                devices.append(device)
        except RuntimeError as error:
            failure = error
    if failure and not devices:
        raise failure
    return devices


def _find(serial: str | None, source: str) -> Any:
    devices = {info(device, "serial_number"): device for device in _depth_devices()}
    if not devices or (serial and serial not in devices):
        others = f"; attached are {', '.join(devices)}" if devices else ""
        raise CameraMissing(f"{source}: no such camera is attached{others}")
    return devices[serial or min(devices)]


def _on_usb2(device: Any) -> bool:
    return info(device, "usb_type_descriptor").startswith("2")


def _hold_frame_rate(color_sensor: Any) -> None:
    """Automatic exposure stays on, but may not slow the camera down in dim light."""
    with suppress(RuntimeError):
        if color_sensor.supports(rs.option.auto_exposure_priority):
            color_sensor.set_option(rs.option.auto_exposure_priority, 0)


@contextmanager
def _explained(source: str) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise SourceError(f"{source}: {_explain(error)}") from error


def _explain(error: Exception) -> str:
    """The library tells its failures apart only by their text."""
    text = " ".join(str(error).split())
    if "permission" in text.lower():
        return f"{text}; install the udev rules and plug the camera in again"
    if any(sign in text.lower() for sign in ("busy", "power state", "already", "streaming")):
        return f"{text}; close any other program that uses the camera, and check the udev rules"
    return text

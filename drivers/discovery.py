"""Opens cameras by name, and says why one cannot be opened."""

from .driver import CameraMissing, Device, Driver, LibraryMissing, SourceError
from .registry import ANY_CAMERA, device_names, load_driver
from .usb import usb_cameras


def attached(name: str) -> list[Device]:
    """What one driver lists. Raises `SourceError`, `LibraryMissing` included."""
    return getattr(load_driver(name), "attached", list)()


def open_camera(source: str) -> Driver:
    """Raises `CameraMissing` only when neither the library nor the USB bus shows such a camera."""
    name, _, argument = source.partition(":")
    if name == ANY_CAMERA:
        if argument:
            raise SourceError(f"{source}: name the driver to choose a camera, as in realsense:{argument}")
        return _open_any()
    try:
        return load_driver(name)(argument or None)
    except SourceError as error:
        text = str(error) if str(error).startswith(source) else f"{source}: {error}"
        on_bus = [camera for camera in usb_cameras() if camera.driver == name]
        if troubled := next((camera for camera in on_bus if camera.problem), None):
            raise SourceError(f"{text}. {troubled.model}: {troubled.problem}") from error
        if isinstance(error, CameraMissing) and len(on_bus) > (len(attached(name)) if argument else 0):
            raise SourceError(f"{text}, yet USB shows one. {on_bus[0].model}: {on_bus[0].why_unlisted}") from error
        if isinstance(error, CameraMissing | LibraryMissing):
            raise type(error)(text) from error
        raise SourceError(with_suspicion(text)) from error


def with_suspicion(failure: str) -> str:
    """Adds what the bus suggests to the text of a camera's failure, which begins with its driver's name."""
    name = failure.partition(":")[0]
    suspect = next((camera for camera in usb_cameras() if camera.driver == name and camera.suspicion), None)
    return f"{failure}. {suspect.model}: {suspect.suspicion}" if suspect else failure


def _open_any() -> Driver:
    on_bus = {camera.driver for camera in usb_cameras()}
    failure = None
    for name in device_names():
        try:
            if name in on_bus or attached(name):
                return open_camera(name)
        except SourceError as error:
            if name in on_bus or not isinstance(error, CameraMissing | LibraryMissing):
                failure = failure or error
    raise SourceError(str(failure)) if failure else CameraMissing(f"{ANY_CAMERA}: no camera is attached")

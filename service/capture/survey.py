"""Lists the attached cameras, and tries each for `posewire devices`."""

import multiprocessing
import os
from collections.abc import Iterator
from contextlib import closing
from multiprocessing.connection import Connection

from ...drivers.discovery import attached
from ...drivers.driver import CameraMissing, Device, SourceError
from ...drivers.frame import Frame
from ...drivers.registry import device_names
from ...drivers.usb import UsbCamera, usb_cameras
from .messages import Opened, Trouble
from .process import CaptureProcess

LIST_SECONDS = 20.0


def survey() -> Iterator[str]:
    on_bus, unusable, found = usb_cameras(), {}, False
    for name, listing in _listings().items():
        devices = [] if isinstance(listing, str) else listing
        unlisted = _unlisted(name, listing, on_bus)
        for device in devices:
            yield f"{device.source}  {device.model}"
            yield f"    {_try(device.source)}"
            if device.warning:
                yield f"    warning: {device.warning}"
        for model, cause in unlisted:
            yield f"{name}  {model}"
            yield f"    cannot be opened: {cause}"
        found |= bool(devices or unlisted)
        if isinstance(listing, str):
            unusable[name] = listing
    if not found:
        yield "No camera is attached."
    if unusable:
        yield "\nDrivers that cannot look for cameras:"
        yield from (f"{name}: {cause}" for name, cause in unusable.items())


def attached_cameras() -> tuple[list[Device], list[str]]:
    """Those that their drivers list, and why others on the bus are not among them. None is tried."""
    on_bus, listings = usb_cameras(), _listings()
    devices = [device for listing in listings.values() if not isinstance(listing, str) for device in listing]
    unlisted = [camera for name, listing in listings.items() for camera in _unlisted(name, listing, on_bus)]
    return devices, [f"{model} cannot be opened: {cause}" for model, cause in unlisted]


def _unlisted(name: str, listing: list[Device] | str, on_bus: list[UsbCamera]) -> list[tuple[str, str]]:
    """The model of each of a driver's cameras that only the bus shows, and the cause."""
    ours = sorted((camera for camera in on_bus if camera.driver == name), key=lambda camera: not camera.problem)
    listed, failure = (0, listing) if isinstance(listing, str) else (len(listing), None)
    return [(each.model, each.problem or failure or each.why_unlisted) for each in ours[: max(0, len(ours) - listed)]]


def _try(source: str) -> str:
    warning = None
    try:
        with closing(CaptureProcess(source)) as process:
            while isinstance(event := process.receive(), Opened):
                warning = event.warning
        if not isinstance(event, Frame):
            raise SourceError(event.text if isinstance(event, Trouble) else "its driver gave up")
    except SourceError as error:
        return f"cannot be opened: {str(error).removeprefix(f'{source}: ')}"
    return f"works: {event.camera.width}x{event.camera.height}" + (f"; {warning}" if warning else "")


def _listings() -> dict[str, list[Device] | str]:
    """Each driver's cameras, or why it cannot list them. A process each, since a library may hang or crash."""
    context = multiprocessing.get_context("spawn")
    jobs, listings = {}, {}
    for name in device_names():
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_send_listing, args=(name, theirs), daemon=True)
        process.start()
        theirs.close()
        jobs[name] = process, ours
    for name, (process, connection) in jobs.items():
        try:
            listings[name] = connection.recv() if connection.poll(LIST_SECONDS) else "its library hung"
        except (EOFError, OSError):
            listings[name] = "its library crashed"
        process.kill()
        process.join()
    return listings


def _send_listing(name: str, connection: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Vendor libraries chatter as they load.
    try:
        connection.send(attached(name))
    except CameraMissing:
        connection.send([])
    except Exception as error:
        connection.send(str(error))

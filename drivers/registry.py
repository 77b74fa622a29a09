"""Drivers by the name of a device or the ending of a file, other packages' included."""

import os
from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from .driver import Driver, LibraryMissing, SourceError
from .source_options import parse_source, without_options

ENTRY_POINT_GROUP = "posewire.drivers"
ANY_CAMERA = "camera"

# A name opens `NAME` or `NAME:ARGUMENT`; an ending opens a path. Each is imported only when chosen.
BUILT_IN = {
    "realsense": "realsense.live:RealSenseCamera",
    "openni": "openni.live:OpenNICamera",
    "kinect": "kinect:KinectCamera",
    "azure": "azure.live:AzureCamera",
    "orbbec": "orbbec.live:OrbbecCamera",
    ".bag": "realsense.recording:RealSenseRecording",
    ".db3": "realsense.recording:RealSenseRecording",
    ".oni": "openni.recording:OniRecording",
    ".mkv": "azure.recording:AzureRecording",
    ".mcap": "mcap.reader:McapRecording",
}


@cache
def _drivers() -> dict[str, EntryPoint]:
    ours = {name: EntryPoint(name, f"{__package__}.{target}", ENTRY_POINT_GROUP) for name, target in BUILT_IN.items()}
    return ours | {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP) if entry.name not in ours}


def device_names() -> list[str]:
    return [name for name in _drivers() if not name.startswith(".") and name != ANY_CAMERA]


def file_endings() -> list[str]:
    return [name for name in _drivers() if name.startswith(".")]


def is_device(source: str) -> bool:
    return source.partition(":")[0] in (ANY_CAMERA, *device_names())


def load_driver(name: str) -> Callable[..., Driver]:
    try:
        return _drivers()[name].load()
    except ImportError as error:
        raise LibraryMissing(f"the {name} driver cannot be loaded: {error}") from error


def check_path(source: str) -> Path:
    """The path of a folder, or of a file that some driver may read."""
    path = Path(source := without_options(source))
    if not source or not os.path.exists(path):
        raise SourceError(f"{source}: no such file or folder, nor one of demo, camera, {', '.join(device_names())}")
    if path.is_dir():
        return path
    if path.suffix.lower() not in file_endings() or not path.is_file():
        raise SourceError(f"{source}: not a recording ({', '.join(file_endings())}), a clip folder or a rig (.json)")
    if not os.access(path, os.R_OK):
        raise SourceError(f"{source}: permission denied")
    if path.stat().st_size == 0:
        raise SourceError(f"{source}: the file is empty")
    return path


def needs_own_process(source: str) -> bool:
    """Whether a vendor's library reads it. Those hang or crash on damaged files."""
    from .bags.lookup import is_ros_bag

    path = check_path(source)
    return not (path.is_dir() or path.suffix.lower() == ".mcap" or is_ros_bag(path))


def open_path(source: str) -> Driver:
    """Open a recording or a clip folder in this process."""
    from .bags.lookup import is_ros_bag

    path, (source, options) = check_path(source), parse_source(source)
    if is_ros_bag(path):
        from .bags.recording import BagRecording

        return BagRecording(path, options)
    if path.is_dir():
        from .clip import ClipDriver

        return ClipDriver(path, options)
    options.allow_only((), source, "a recording that holds its own calibration")
    try:
        driver = load_driver(path.suffix.lower())
    except LibraryMissing as error:
        raise SourceError(f"{source}: {error}") from error
    return driver(path)

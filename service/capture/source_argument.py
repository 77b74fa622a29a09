"""What a SOURCE argument stands for, as far as can be told without opening it."""

import math
from dataclasses import replace
from pathlib import Path

from ...drivers.datasets.lookup import dataset_name
from ...drivers.driver import SourceError
from ...drivers.registry import check_path, is_device
from ...drivers.rig_file import RigCamera, read_rig
from ...drivers.source_options import parse_source, split_options, with_options, without_options

DEMO = "demo"
DEMO_SECONDS = 10.0
"""How much of the endless demo a command takes, unless told."""


def cameras_of(source: str) -> list[RigCamera]:
    """A rig file's cameras, or the source as a rig of one with no pose. A rig's options go to each camera."""
    bare, options = split_options(source)
    cameras = [RigCamera(source, None)]
    if not is_device(bare) and bare.lower().endswith(".json") and Path(bare).is_file():
        cameras = [replace(each, source=with_options(each.source, options)) for each in read_rig(Path(bare))]
    for name, parsed in (parse_source(camera.source) for camera in cameras):
        if name == DEMO or is_device(name):
            parsed.allow_only((), name, "a camera")
    return cameras


def input_paths(source: str) -> list[Path]:
    """What must not be written over while it is read."""
    return [Path(without_options(camera.source)) for camera in cameras_of(source)]


def is_live(source: str, cameras: list[RigCamera]) -> bool:
    kinds = {is_device(camera.source) for camera in cameras}
    if len(kinds) > 1:
        recording = next(camera.source for camera in cameras if not is_device(camera.source))
        check_path(recording)
        raise SourceError(f"{source}: a rig is all cameras or all recordings, but {recording} is a recording")
    return kinds.pop()


def source_name(source: str) -> str:
    """What to call files made from a source: its name, less a file's ending."""
    source = without_options(source)
    if source == DEMO or is_device(source):
        return "".join(character if character.isalnum() else "-" for character in source)
    path = Path(source)
    if name := dataset_name(path):
        return name
    if path.is_dir():
        return path.resolve().name if path.name in ("", "..") else path.name
    return path.stem


def length_to_take(source: str, seconds: float | None) -> float:
    """Seconds: those asked for, else all of the source, or a part of the endless demo."""
    return seconds if seconds is not None else DEMO_SECONDS if source == DEMO else math.inf

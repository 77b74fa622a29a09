"""Tells ROS bags from vendors' and our own files of the same endings, and finds the files of a bag's folder."""

import os
import re
from pathlib import Path

from ..driver import SourceError
from ..losses import warn_once

METADATA = "metadata.yaml"
MAX_METADATA_BYTES = 4 << 20
ENDINGS = ".bag", ".db3", ".mcap", ".zstd", ".active"
PART = re.compile(r"(?!\.)(.*?)(?:_[0-9]{4}(?:-[0-9]{2}){5})?(?:_([0-9]+))?\.(bag|db3|mcap)(?:\.zstd|\.active)?", re.I)
"""A recorder that splits a bag numbers the files, and ROS 1's also dates each."""
REALSENSE_TOPIC = re.compile(r"/file_version|/device_[0-9]+/", re.IGNORECASE)
ORBBEC_TOPIC = re.compile(r"/cam/sensor_[0-9]+/frameType_")


def is_ros_bag(path: Path) -> bool:
    if path.is_dir():
        return _is_bag_folder(path)
    ending = path.suffix.lower()
    if ending == ".mcap":
        from .mcap import holds_ros_messages

        return holds_ros_messages(path)
    if ending == ".bag":
        from .ros1 import topic_names
    elif ending == ".db3":
        from .db3 import topic_names
    else:
        return False
    names = topic_names(path)
    if any(map(ORBBEC_TOPIC.match, names)):
        raise SourceError(f"{path}: is in the format of Orbbec's recorder, which is not read; use `posewire record`")
    return bool(names) and not any(map(REALSENSE_TOPIC.match, names))


def bag_files(path: Path) -> tuple[list[Path], list[str]]:
    """The files of a bag in order, and the names of any that are missing."""
    if not path.is_dir():
        return [path], []
    parts = _parts(path)
    if not parts:
        raise SourceError(f"{path}: has a {METADATA}, but no .db3 or .mcap file")
    numbered = {int(part[2] or 0): part[0] for part in parts}
    if len({part[1] for part in parts}) > 1 or len(numbered) < len({_plain(part[0]) for part in parts}):
        raise SourceError(f"{path}: holds several bags; name one, such as {path / parts[0][0]}")
    numbers, listed = sorted(numbered), _listed_files(path / METADATA)
    missing = [name for name in listed if _plain(name) not in map(_plain, numbered.values())]
    if len(missing) == len(listed):  # The files were renamed, or there is no list.
        missing = [f"the file after {numbered[number]}" for number in numbers[:-1] if number + 1 not in numbered]
    return [path / numbered[number] for number in numbers], missing


def _is_bag_folder(folder: Path) -> bool:
    """Tools leave a bag beside the images that they took from it, and then the images are meant."""
    if any(os.path.exists(folder / name) for name in ("camera.json", "depth", "Depth", "depth.txt")):
        return False
    if not (parts := _parts(folder)):
        return (folder / METADATA).exists() and len(os.listdir(folder)) == 1
    first = folder / parts[0][0]
    return (
        (folder / METADATA).exists()
        or first.suffix in (".zstd", ".active")
        or (first.stat().st_size > 0 and is_ros_bag(first))
    )


def _parts(folder: Path) -> list[re.Match[str]]:
    """A compressed file comes before its unpacked copy."""
    names = sorted((name for name in os.listdir(folder) if name.lower().endswith(ENDINGS)), key=_unpacked_last)
    return [part for name in names if (part := PART.fullmatch(name)) and (folder / name).is_file()]


def _unpacked_last(name: str) -> tuple[str, int]:
    return _plain(name), -len(name)


def _plain(name: str) -> str:
    return name.removesuffix(".zstd")


def _listed_files(metadata: Path) -> list[str]:
    """All else that it holds is in the files too."""
    if not metadata.exists():
        return []
    from ruamel.yaml import YAML, YAMLError

    try:
        if metadata.stat().st_size > MAX_METADATA_BYTES:
            raise ValueError("too large")
        described = YAML(typ="safe").load(metadata)["rosbag2_bagfile_information"]
        return [re.split(r"[/\\]", name)[-1] for name in described["relative_file_paths"]]
    except (YAMLError, ValueError, LookupError, TypeError, OSError, RecursionError):
        warn_once(f"{metadata}: cannot be read, so the bag is taken to be the files beside it")
        return []

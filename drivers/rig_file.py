"""A rig file: several sources, and where each camera stands."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from .driver import SourceError
from .frame import MAX_CAMERAS
from .json_file import VERSION, Matrix, read_json, rigid_pose
from .registry import is_device
from .source_options import split_options, typed_options

MAX_METRES = 100


@dataclass(frozen=True, eq=False)
class RigCamera:
    source: str
    """A device's name, or a path that opens from the working directory, with any options."""
    camera_to_world: np.ndarray | None
    """(4, 4). Always there in a rig file."""


class _Entry(msgspec.Struct):
    source: Annotated[str, msgspec.Meta(min_length=1, max_length=1000, pattern=r"^[^\x00]*$")]
    camera_to_world: Matrix


class _RigFile(msgspec.Struct):
    cameras: Annotated[list[_Entry], msgspec.Meta(min_length=1, max_length=MAX_CAMERAS)]
    version: int = VERSION


def read_rig(path: Path) -> list[RigCamera]:
    cameras: list[RigCamera] = []
    for view, entry in enumerate(read_json(path, _RigFile).cameras):
        where = f"{path}: cameras[{view}]"
        pose = rigid_pose(entry.camera_to_world, f"{where}.camera_to_world")
        if np.abs(pose[:3, 3]).max() > MAX_METRES:
            raise SourceError(f"{where} stands over {MAX_METRES} m from the origin; positions are in metres")
        source, options = split_options(entry.source.strip(), path.parent)
        beside = path.parent.absolute() / source.replace("\\", "/")
        if os.path.exists(beside / "camera.json") or not is_device(source):
            source = str(beside)
        source += typed_options(options)
        if any(camera.source == source for camera in cameras):
            raise SourceError(f"{where} names {entry.source!r} a second time")
        cameras.append(RigCamera(source, pose))
    return cameras


def encode_rig(cameras: Sequence[RigCamera], folder: Path) -> bytes:
    """What `read_rig` reads back from a file in `folder`. Paths are relative to that."""
    entries = [
        {
            "source": _relative(camera.source, folder),
            "camera_to_world": np.asarray(camera.camera_to_world).tolist(),
        }
        for camera in cameras
    ]
    lines = ",\n".join(f"  {json.dumps(entry, allow_nan=False)}" for entry in entries)
    return f'{{"version": {VERSION}, "cameras": [\n{lines}\n]}}\n'.encode()


def _relative(source: str, folder: Path) -> str:
    if is_device(source):
        return source
    source, options = split_options(source)
    target, folder = Path(source).resolve(), folder.resolve()
    relative = Path(os.path.relpath(target, folder)) if target.drive == folder.drive else target
    return relative.as_posix() + typed_options(options)

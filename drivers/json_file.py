"""Reads the small JSON files that users type: `camera.json` and rig files."""

import json
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np

from .driver import SourceError
from .losses import warn_once
from .unknown_keys import unknown_keys

MAX_BYTES = 1 << 20
MAX_UNKNOWN_KEYS = 200
VERSION = 1

Finite = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]
Row = tuple[Finite, Finite, Finite, Finite]
Matrix = tuple[Row, Row, Row, Row]
Layout = TypeVar("Layout", bound=msgspec.Struct)


def read_json(path: Path, layout: type[Layout], ours: bool = True) -> Layout:
    """The file as a `layout`. In one of `ours`, unknown keys are named, or refused where the result would be wrong."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ValueError("the file is larger than 1 MB")
        content = json.loads(data, object_pairs_hook=_without_repeats)
        if not ours:
            return msgspec.convert(content, layout, strict=False)
        version = content.get("version") if isinstance(content, dict) else None
        if isinstance(version, int | float) and version > VERSION:
            raise ValueError(f"format version {version} needs a newer Posewire")
        if unknown := list(islice(unknown_keys(content, layout), MAX_UNKNOWN_KEYS + 1)):
            if len(unknown) > MAX_UNKNOWN_KEYS:
                raise ValueError(f"has over {MAX_UNKNOWN_KEYS} unknown keys, such as {unknown[0]}")
            warn_once(f"{path}: ignored {', '.join(unknown)}")
        return msgspec.convert(content, layout, strict=False)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        found = repr(error.doc[error.pos :][:20]) if error.doc[error.pos :] else "the end of the file"
        raise SourceError(f"{path}: not valid JSON at {found}: {error}") from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise SourceError(f"{path}: {error}") from error


def rigid_pose(matrix: Matrix | np.ndarray, where: str) -> np.ndarray:
    """A typed 4x4 as a rotation and a translation. Digits lost to rounding are made good."""
    pose = np.array(matrix, float)
    if abs(pose[3] - (0, 0, 0, 1)).max() > 1e-5:
        raise SourceError(f"{where}: the last row must be 0, 0, 0, 1; is the matrix transposed?")
    rotation = pose[:3, :3]
    skew = np.abs(rotation @ rotation.T - np.eye(3)).max()
    if skew > 0.03 or np.linalg.det(rotation) < 0:
        raise SourceError(f"{where}: the upper left 3x3 is not a rotation (it scales, shears or mirrors)")
    if skew > 1e-9:
        left, _, right = np.linalg.svd(rotation)
        pose[:3, :3] = left @ right
    return pose


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    content: dict[str, object] = {}
    for key, value in pairs:
        if key in content and content[key] != value:
            raise ValueError(f"{key!r} is given twice, with different values")
        content[key] = value
    return content

"""The tracker's settings as keywords."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict, TypeVar, get_args

import msgspec
import numpy as np

from ..protocol.errors import InputError, unknown_name
from ..protocol.messages import Coordinates, StreamOptions
from ..trackers.tracker import TrackerOptions, Zone

Kind = TypeVar("Kind")


class Settings(TypedDict, total=False):
    """The fields of `TrackerOptions`, for type checkers."""

    name: str
    color: bool
    models: str | Path | None
    smoothing: bool
    max_people: int
    zones: Sequence[Zone | Mapping[str, Any]]


class SourceSettings(Settings, total=False):
    """With the fields of `SourceOptions`."""

    sensor: str
    intrinsics: Sequence[float] | np.ndarray
    depth_scale: float
    fps: float
    mirrored: bool
    depth_topic: str
    color_topic: str
    info_topic: str


def tracker_options(settings: Mapping[str, Any]) -> TrackerOptions:
    """Only these count: a library takes nothing from the settings file or the environment."""
    for name in settings:
        if name not in TrackerOptions.__struct_fields__:
            raise unknown_name("setting", name, TrackerOptions.__struct_fields__)
    return checked(dict(settings), TrackerOptions, "the tracker's settings")


def stream_options(coordinates: Coordinates, silhouettes: bool) -> StreamOptions:
    if coordinates not in get_args(Coordinates):
        raise unknown_name("coordinates", coordinates, get_args(Coordinates))
    return StreamOptions(coordinates=coordinates, silhouettes=silhouettes)


def checked(values: dict[str, Any], kind: type[Kind], what: str) -> Kind:
    """`values` as a `kind`, within its limits. They may hold NumPy's numbers and arrays."""
    try:
        return msgspec.convert(msgspec.to_builtins(values, enc_hook=_plain), kind, dec_hook=lambda _, text: Path(text))
    except (msgspec.ValidationError, TypeError) as error:
        raise InputError(f"{what}: {error}") from None


def _plain(value: Any) -> object:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else os.fspath(value)

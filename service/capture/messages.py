"""What a capture process tells its parent."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from ...drivers.driver import CameraMissing, FramesLost, SourceError
from ...drivers.frame import Frame
from .shared_frames import Slot

TROUBLE_KINDS = (CameraMissing, FramesLost, SourceError)
"""A driver's own subclass would make the parent load its library."""


@dataclass(frozen=True)
class Busy:
    """The next message may take this long."""

    seconds: float


@dataclass(frozen=True)
class Opened:
    length: int | None
    warning: str | None = None


@dataclass(frozen=True)
class NeedMemory:
    """Answered with the name of a block of shared memory."""

    size: int


@dataclass(frozen=True)
class Delivery:
    slot: Slot
    details: dict[str, Any]
    """The frame's fields but for its images."""


@dataclass(frozen=True)
class Trouble:
    text: str
    kind: type[SourceError] = SourceError


@dataclass(frozen=True)
class End:
    """Of a recording, or of a camera's process that asks to be replaced."""


def details_of(frame: Frame) -> dict[str, Any]:
    """With plain numbers for NumPy's, which JSON refuses, and whose arithmetic wraps or loses precision."""
    details = _plain_fields(frame) | {"index": int(frame.index)}
    del details["depth"], details["color"]
    lens = _plain_fields(frame.camera) | {"distortion": tuple(map(float, frame.camera.distortion))}
    return details | {"camera": replace(frame.camera, **lens)}


def _plain_fields(record: Any) -> dict[str, Any]:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    return {name: value.item() if isinstance(value, np.generic) else value for name, value in values.items()}

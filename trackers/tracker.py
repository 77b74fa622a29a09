"""What every tracker takes and gives."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Protocol

import numpy as np
from msgspec import Meta, Struct

from ..drivers.frame import Frame
from ..protocol.messages import UNKNOWN_HANDS, Gesture, Hands, Posture
from .polygons import outline_fault

Metres = Annotated[float, Meta(ge=-1000, le=1000)]
_ZONE_NAME = re.compile(r"\w([\w -]{0,38}\w)?")
"""Nothing that has a meaning in an OSC address or a spreadsheet."""


class Zone(Struct, frozen=True, forbid_unknown_fields=True):
    """A polygon on the floor, as (x, z) corners in `world`. Raises `ValueError` unless they outline an area."""

    corners: Annotated[tuple[tuple[Metres, Metres], ...], Meta(min_length=3, max_length=256)]
    exclude: bool = False
    name: str = ""
    """Bodies list the named zones that they are in. Zones that share a name count as one."""
    filter: bool = True
    """Whether the zone decides who is tracked. If not, it only reports."""

    def __post_init__(self) -> None:
        if fault := outline_fault(self.corners):
            corners = ", ".join(f"[{x:g}, {z:g}]" for x, z in self.corners[:6]) + ", ..." * (len(self.corners) > 6)
            raise ValueError(f"the zone with the corners [{corners}] {fault}")
        if self.name and not _ZONE_NAME.fullmatch(self.name):
            rule = "up to 40 letters, digits and _, with spaces or - between them"
            raise ValueError(f"a zone cannot be named {self.name[:60]!r}: use {rule}")
        if not self.filter and (self.exclude or not self.name):
            raise ValueError("a zone with filter = false only reports: it needs a name, and cannot exclude")


class TrackerOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Also the `[tracker]` section of the settings: each field is a setting. `msgspec.convert` checks the limits."""

    name: str = "hybrid"
    color: bool = True
    models: Path | None = None
    """A folder with the colour weights, in place of the download."""
    smoothing: bool = True
    max_people: Annotated[int, Meta(ge=1, le=32)] = 8
    zones: Annotated[tuple[Zone, ...], Meta(max_length=64)] = ()
    """People are tracked inside any zone that includes (everywhere, if none does) and outside all that exclude."""

    @property
    def variant(self) -> str:
        """What follows the colon in a name such as `parts:no-ik`."""
        return self.name.partition(":")[2]


@dataclass(frozen=True, eq=False)
class Pose:
    """The 23 joints in `world`, in the order of `protocol.joints.JOINTS`."""

    positions: np.ndarray
    """(23, 3) metres."""
    rotations: np.ndarray
    """(23, 4) xyzw, global, from the rest pose."""


@dataclass(frozen=True, eq=False)
class Skeleton:
    id: int
    confidence: float
    pose: Pose
    """Smoothed, unless smoothing is off."""
    raw_pose: Pose
    joint_confidence: np.ndarray
    """(23,) from 0 to 1."""
    tracked: np.ndarray
    """(23,) whether the data supports the joint; the others are inferred."""
    velocity: np.ndarray
    """(3,) of the pelvis, in metres a second."""
    height: float
    """Standing height in metres."""
    foot_contact: tuple[bool, bool]
    """Left, right."""
    hands: Hands = UNKNOWN_HANDS
    posture: Posture = "unknown"
    """A tracker leaves this and the rest alone: they are worked out from its skeletons."""
    gestures: tuple[Gesture, ...] = ()
    zones: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Tracking:
    """The result for one moment."""

    skeletons: list[Skeleton]
    camera_to_world: dict[int, np.ndarray]
    """(4, 4) for each `Frame.view` seen so far; the lowest is the first camera."""
    floor_found: bool
    """False while `world` rests on an assumed floor."""
    bumped: tuple[int, ...] = ()
    """Views whose camera no longer stands where the rig file says."""
    stage_ms: dict[str, float] = field(default_factory=dict)
    world_change: np.ndarray | None = None
    """(4, 4) from the last moment's `world` to this one's, where `world` jumped because the floor was found or
    corrected. None while it holds, also when it follows a camera that moves."""
    warnings: tuple[str, ...] = ()
    """Why the result may be wrong or incomplete, with the remedy, for a user to read. Each keeps its words while it
    holds."""
    nearest: int | None = None
    """The id of the person nearest the first camera. Like postures, it is added to a tracker's result."""
    refined: bool = False
    """Whether the skeletons were worked out from the whole recording."""
    silhouettes: Callable[[Frame], np.ndarray] | None = None
    """Works out, when called with one of the moment's frames, a uint8 image with n on `skeletons[n - 1]` and 0
    elsewhere. Any thread may call it."""


class Tracker(Protocol):
    @property
    def detectors(self) -> tuple[str, ...]:
        """Which of the `color` and `depth` detectors are loaded."""
        ...

    def set_zones(self, zones: tuple[Zone, ...]) -> None:
        """In place of the options' zones, from the next moment. Whoever is still inside keeps their id."""
        ...

    def update(self, frames: Sequence[Frame]) -> Tracking:
        """Track one moment: a frame from each camera that has one (at least one), in the order of their views."""
        ...

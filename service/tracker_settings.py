"""The `[tracker]` section of the settings. Light to import."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

if TYPE_CHECKING:
    from ..trackers.tracker import TrackerOptions

Metres = Annotated[float, Meta(ge=-1000, le=1000)]


class ZoneSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    corners: Annotated[tuple[tuple[Metres, Metres], ...], Meta(min_length=3, max_length=256)]
    """(x, z) on the floor, in `world`."""
    exclude: bool = False

    def __post_init__(self) -> None:
        from .polygons import outline_fault

        if fault := outline_fault(self.corners):
            corners = ", ".join(f"[{x:g}, {z:g}]" for x, z in self.corners[:6]) + ", ..." * (len(self.corners) > 6)
            raise ValueError(f"the zone with the corners [{corners}] {fault}")


class TrackerSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str = "hybrid"
    color: bool = True
    models: Path | None = None
    smoothing: bool = True
    max_people: Annotated[int, Meta(ge=1, le=32)] = 8
    zones: Annotated[tuple[ZoneSettings, ...], Meta(max_length=64)] = ()

    def options(self) -> "TrackerOptions":
        from ..trackers.tracker import TrackerOptions, Zone

        zones = tuple(Zone(zone.corners, zone.exclude) for zone in self.zones)
        return TrackerOptions(
            color=self.color, models=self.models, smoothing=self.smoothing, max_people=self.max_people, zones=zones
        )

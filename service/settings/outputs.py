"""The `[outputs]` section of the settings. Nothing is sent anywhere unless it is named here."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...protocol.messages import Coordinates, WhichPeople

Destination = str | int
"""`HOST:PORT`, a `PORT` on this machine, or a `HOST` where the protocol has a usual port."""
Destinations = Destination | tuple[Destination, ...]
TrackerGroup = Literal["hip", "feet", "knees", "chest", "elbows"]


class OutputSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    osc: Destinations = ()
    """Each gets every player slot."""
    osc_slots: Annotated[int, Meta(ge=1, le=32)] = 6
    osc_coordinates: Coordinates = "world"
    osc_mirror: bool = False
    osc_person: WhichPeople = "all"
    vmc: Destinations = ()
    """Each gets one person, since VMC has no person field."""
    vrchat: Destinations = ()
    """Each gets one person."""
    vrchat_trackers: tuple[TrackerGroup, ...] = ("hip", "feet", "knees", "chest", "elbows")

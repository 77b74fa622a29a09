"""The bodies of the set-up's requests and replies."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Protocol = Literal["osc", "vmc", "vrchat"]
Part = Literal["source", "zones", Protocol]
Origin = Literal["default", "file", "dashboard", "environment", "flag"]


class SetupZone(Struct, kw_only=True):
    """As in the settings' `tracker.zones`."""

    corners: Annotated[list[tuple[float, float]], Meta(description="(x, z) in `world` metres.")]
    name: str = ""
    exclude: bool = False
    filter: bool = True


class DestinationStatus(Struct, kw_only=True):
    protocol: Protocol
    address: Annotated[str, Meta(description="As it was written.")]
    sent: Annotated[int, Meta(description="Datagrams.")]
    people: Annotated[list[int], Meta(description="The ids that it is being sent.")]
    problem: Annotated[str, Meta(description="Empty when none is known. UDP does not confirm what arrives.")]


class Source(Struct):
    source: Annotated[str | None, Meta(description="Null for a camera, else the demo.")]
    label: str
    warning: str = ""


class Sources(Struct, kw_only=True):
    choices: Annotated[list[Source], Meta(description="All that the source may be set to.")]
    cameras: Annotated[list[Source], Meta(description="All that may be calibrated.")]
    problems: Annotated[list[str], Meta(description="Why cameras on the USB bus are not among them.")]


class CalibrationRequest(Struct, forbid_unknown_fields=True):
    cameras: Annotated[list[str], Meta(min_length=1, description="The first sets `world`.")]
    seconds: Annotated[float, Meta(gt=0, le=300, description="30, or 5 for one camera, if left out.")] | None = None


class CalibrationCamera(Struct, kw_only=True):
    source: str
    problem: Annotated[str, Meta(description="Why it gives no frames.")] = ""
    people: Annotated[int, Meta(description="In its newest frame.")] = 0
    floor: bool = False
    result: Annotated[str, Meta(description="Where it stands and how surely, for a person to read.")] = ""


class Calibration(Struct, kw_only=True):
    state: Literal["starting", "watching", "solving", "done", "failed"]
    seconds: float
    watched: Annotated[float, Meta(description="Seconds so far.")] = 0.0
    cameras: list[CalibrationCamera]
    message: Annotated[str, Meta(description="Why it failed, or what is unsure about the result.")] = ""
    rig: Annotated[str | None, Meta(description="The rig file that it wrote: a choice for the source.")] = None


class Setup(Struct, kw_only=True):
    file: Annotated[str, Meta(description="Where changes are kept.")]
    origins: Annotated[dict[Part, Origin], Meta(description="What `environment` or `flag` sets cannot be changed.")]
    source: str | None
    zones: list[SetupZone]
    destinations: list[DestinationStatus]
    calibration: Annotated[Calibration | None, Meta(description="The present or latest one of this run.")]

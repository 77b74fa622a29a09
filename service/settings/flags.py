"""The tracker's flags, which several commands share. Light to import."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Config = Annotated[Path | None, typer.Option(metavar="FILE", help="A TOML file of settings; flags override it.")]
TrackerName = Annotated[str | None, typer.Option("--tracker", metavar="NAME", help="The tracker: hybrid, unless set.")]
NoColor = Annotated[bool, typer.Option("--no-color", help="Track on depth alone.")]
Smoothing = Annotated[Literal["on", "off"] | None, typer.Option(help="off gives the raw fit, for measurement.")]
MaxPeople = Annotated[int | None, typer.Option(metavar="N", help="Track no more than this.")]
Models = Annotated[Path | None, typer.Option(metavar="FOLDER", help="The colour weights, in place of their download.")]


def tracker_flags(
    tracker: str | None = None,
    no_color: bool = False,
    smoothing: str | None = None,
    max_people: int | None = None,
    models: Path | None = None,
) -> dict[str, object]:
    """For `load_settings`."""
    return {
        "tracker.name": tracker,
        "tracker.color": False if no_color else None,
        "tracker.smoothing": smoothing and smoothing == "on",
        "tracker.max_people": max_people,
        "tracker.models": models,
    }

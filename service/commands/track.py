"""`posewire track`"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..settings.flags import Config, MaxPeople, Models, NoColor, Smoothing, TrackerName, tracker_flags


def command(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE", help="Recordings, clip folders or rig files.")],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Gets NAME.jsonl for each source.")],
    coordinates: Annotated[Literal["world", "camera", "ros", "unity"], typer.Option()] = "world",
    seconds: Annotated[
        float | None, typer.Option(min=0, metavar="S", help="Stop after this much of each source; for the demo, 10.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that exist.")] = False,
    refine: Annotated[
        bool, typer.Option("--refine", help="Use the whole recording for each frame: more exact, and slower.")
    ] = False,
    config: Config = None,
    tracker: TrackerName = None,
    no_color: NoColor = False,
    smoothing: Smoothing = None,
    max_people: MaxPeople = None,
    models: Models = None,
) -> None:
    """Track every frame of recordings into skeleton files."""
    from ..settings.loading import load_settings
    from ..tracking.batch import track_sources

    settings = load_settings(config, tracker_flags(tracker, no_color, smoothing, max_people, models))
    if not track_sources(sources, out, settings.tracker, coordinates, seconds, overwrite, refine):
        raise typer.Exit(1)

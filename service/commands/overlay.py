"""`posewire overlay`"""

from pathlib import Path
from typing import Annotated

import typer

from ..settings.flags import Config, MaxPeople, Models, NoColor, Smoothing, TrackerName, tracker_flags


def command(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A recording, clip folder, rig or skeleton file.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A video (.mp4) or a contact sheet (.png).")],
    skeletons: Annotated[
        Path | None, typer.Option(metavar="FILE.jsonl", help="Draw these, and do not track again.")
    ] = None,
    view: Annotated[int, typer.Option(min=0, metavar="N", help="Which camera of a rig, from 0.")] = 0,
    depth: Annotated[bool, typer.Option("--depth", help="Draw on the depth image, not on colour.")] = False,
    pictures: Annotated[
        int | None, typer.Option(min=1, max=100, metavar="N", help="How many a contact sheet has; by default 12.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, metavar="S", help="Stop after this much; for the demo, 10.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a file that exists.")] = False,
    refine: Annotated[bool, typer.Option("--refine", help="Draw what `track --refine` gives.")] = False,
    config: Config = None,
    tracker: TrackerName = None,
    no_color: NoColor = False,
    smoothing: Smoothing = None,
    max_people: MaxPeople = None,
    models: Models = None,
) -> None:
    """Draw the skeletons on a recording, as a video or a contact sheet.

    Left limbs are orange and right ones blue. Inferred joints are rings, on thin bones.
    """
    from ..overlay.overlay import Request, overlay
    from ..settings.loading import load_settings

    settings = load_settings(config, tracker_flags(tracker, no_color, smoothing, max_people, models))
    request = Request(source, out, skeletons, view, depth, pictures, seconds, refine)
    if not overlay(request, settings.tracker, overwrite):
        raise typer.Exit(1)

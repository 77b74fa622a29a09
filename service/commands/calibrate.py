"""`posewire calibrate`"""

from pathlib import Path
from typing import Annotated

import typer

from ..settings.flags import Models, NoColor, tracker_flags


def command(
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE...", help="Cameras, recordings made together, or a rig file to redo.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.json", help="The rig file to write.")],
    seconds: Annotated[
        float | None,
        typer.Option(min=0, metavar="S", help="How long to watch: cameras 30 (one alone, 5), recordings to the end."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    no_color: NoColor = False,
    models: Models = None,
) -> None:
    """Find where cameras stand from one person moving about; with one camera, save its floor."""
    from ..calibration.session import calibrate, calibration_options
    from ..settings.loading import load_settings

    options = calibration_options(load_settings(None, tracker_flags(no_color=no_color, models=models)).tracker)
    lines, whole = calibrate(sources, out, options, seconds, overwrite)
    typer.echo("\n".join(lines))
    if not whole:
        raise typer.Exit(1)

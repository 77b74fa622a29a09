"""`posewire record`"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    source: Annotated[str, typer.Argument(help="A camera, recording, clip folder, rig file or demo.")],
    out: Annotated[Path, typer.Option(metavar="FILE.mcap", help="The file to write.")],
    seconds: Annotated[
        float | None, typer.Option(min=0, metavar="S", help="Stop after this long; else at Ctrl-C. For the demo, 10.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
    lossless_color: Annotated[bool, typer.Option("--lossless-color", help="Store colour as PNG, not JPEG.")] = False,
) -> None:
    """Record depth, colour and calibration to a file that plays as a SOURCE."""
    from ..recording.record_source import record_source

    typer.echo(record_source(source, out, seconds, overwrite, lossless_color), err=True)

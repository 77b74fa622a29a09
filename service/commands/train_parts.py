"""`posewire train-parts`"""

from pathlib import Path
from typing import Annotated

import typer

from ...protocol.errors import InputError


def command(
    data: Annotated[list[str], typer.Argument(metavar="DATA...", help="Labelled recordings, as for `posewire eval`.")],
    out: Annotated[Path, typer.Option(metavar="FILE.npz", help="The model to write.")],
    steps: Annotated[int | None, typer.Option(min=0, metavar="N", help="Of the SVM; by default, by the data.")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N")] = 0,
    no_color: Annotated[bool, typer.Option("--no-color", help="Learn from depth alone.")] = False,
    no_depth: Annotated[bool, typer.Option("--no-depth", help="Learn from colour alone.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Train a model for the `parts` tracker on labelled recordings."""
    from ...evaluation.datasets.catalog import find_recordings
    from ...evaluation.parts_training import train_parts
    from ...trackers.reference.parts.model import save_model
    from ..safety.claim import Claim

    if no_color and no_depth:
        raise InputError("--no-color with --no-depth leaves nothing to learn from")
    with Claim(out, overwrite) as claim:
        model, description = train_parts(find_recordings(data, seed), not no_color, not no_depth, steps, seed)
        save_model(model, claim.draft())
        claim.commit()
    typer.echo(f"{out}: {description}. Use it with --tracker parts:model={out}")

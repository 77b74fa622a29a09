"""`posewire export`"""

from pathlib import Path

import typer


def command(
    source: Path = typer.Argument(metavar="IN.jsonl", help="A skeleton file."),
    out: Path = typer.Argument(metavar="OUT", help="Its ending picks the format: .bvh, .csv, .trc, .c3d or .glb."),
    person: int | None = typer.Option(None, metavar="ID", help="Only this person."),
    fps: float | None = typer.Option(None, help="The rate of a BVH, TRC or C3D file. By default, the recording's."),
    rigid: bool = typer.Option(False, "--rigid", help="Keep BVH bones fixed even where a joint is then 10 mm off."),
    inferred: bool = typer.Option(
        False, "--inferred", help="Write inferred markers and CSV angles like measured ones."
    ),
    overwrite: bool = typer.Option(False, "--overwrite", help="Replace files that exist."),
) -> None:
    """Convert a skeleton file to BVH, CSV, TRC, C3D or glTF.

    Where the format cannot hold everyone, each person gets a file with their id in its name.
    """
    from ..exports.export import export

    for path, description in export(
        source, out, person=person, fps=fps, rigid=rigid, inferred=inferred, overwrite=overwrite
    ).items():
        typer.echo(f"{path}: {description}")

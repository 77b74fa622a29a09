"""`posewire export`"""

from pathlib import Path

import typer

from ...protocol.errors import InputError


def command(
    paths: list[Path] = typer.Argument(
        metavar="IN.jsonl OUT",
        help="A skeleton file, and a name that ends in .bvh, .csv, .trc, .c3d or .glb. "
        "With --out, any number of skeleton files or folders of them.",
    ),
    out: Path | None = typer.Option(None, metavar="FOLDER", help="Gets NAME.FORMAT for each skeleton file."),
    formats: list[str] = typer.Option([], "--format", metavar="csv,bvh,...", help="What --out gets."),
    person: int | None = typer.Option(None, metavar="ID", help="Only this person."),
    fps: float | None = typer.Option(None, help="The rate of a BVH, TRC or C3D file. By default, the recording's."),
    rigid: bool = typer.Option(
        False, "--rigid", help="For retargeting: fixed bones in BVH and glTF, and humanoid bone names in glTF."
    ),
    inferred: bool = typer.Option(
        False, "--inferred", help="Write inferred markers and CSV angles like measured ones."
    ),
    overwrite: bool = typer.Option(False, "--overwrite", help="Replace files that exist."),
) -> None:
    """Convert skeleton files to BVH, CSV, TRC, C3D or glTF.

    Where the format cannot hold everyone, each person gets a file with their id in its name.
    """
    if out is None and (formats or len(paths) != 2 or paths[1].suffix.lower() == ".jsonl"):
        raise InputError("give IN.jsonl and OUT.csv or the like; or any number of files, --out FOLDER and --format")
    from ..exports.export import export
    from ..exports.many import export_many

    if out is None:
        results = [
            export(paths[0], paths[1], person=person, fps=fps, rigid=rigid, inferred=inferred, overwrite=overwrite)
        ]
    else:
        results = export_many(
            paths, out, formats, person=person, fps=fps, rigid=rigid, inferred=inferred, overwrite=overwrite
        )
    failed = False
    for result in results:
        if isinstance(result, Exception):
            typer.echo(f"posewire: {result}", err=True)
            failed = True
        else:
            typer.echo("\n".join(f"{path}: {description}" for path, description in result.items()))
    if failed:
        raise typer.Exit(1)

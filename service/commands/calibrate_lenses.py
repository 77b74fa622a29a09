"""`posewire calibrate-lenses`"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Holds ir/ and color/, with pairs of one number.")],
    board: Annotated[str, typer.Option(metavar="CxR", help="The board's inner corners, as in 9x6.")],
    square: Annotated[float, typer.Option(metavar="METRES", help="The side of one square.")],
    out: Annotated[Path, typer.Option(metavar="camera.json", help="The file to write, for a clip folder.")],
    depth_scale: Annotated[float, typer.Option(min=1e-6, max=0.1, metavar="METRES", help="A depth unit.")] = 0.001,
    fps: Annotated[float, typer.Option(min=0.01, max=1000, metavar="N", help="Of the clips.")] = 30.0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Find a camera's two lenses and the pose between them from chessboard pictures."""
    import msgspec

    from ..calibration.lenses import Board, calibrate_lenses
    from ..safety.claim import Claim

    with Claim(out, overwrite) as claim:
        camera, quality = calibrate_lenses(folder, Board.parse(board, square), depth_scale, fps)
        content = {"version": camera.version} | msgspec.to_builtins(camera)
        claim.draft().write_bytes(msgspec.json.format(msgspec.json.encode(content), indent=1) + b"\n")
        claim.commit()
    typer.echo(f"{quality}\nWrote {out}")

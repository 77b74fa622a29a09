"""The camera file that Open3D's RealSense recorder, and its readers of `.bag` and `.mkv` files, save beside images."""

from pathlib import Path
from typing import Annotated

import msgspec

from ..camera_file import Rate, Side, checked_camera
from ..driver import SourceError
from ..json_file import Finite, read_json
from .layout import Description

NAMES = "camera_intrinsic.json", "intrinsic.json"


class _Intrinsic(msgspec.Struct):
    width: Side
    height: Side
    intrinsic_matrix: Annotated[list[Finite], msgspec.Meta(min_length=9, max_length=9)]
    """Column by column."""
    depth_scale: Annotated[float, msgspec.Meta(ge=10, le=1e6)] | None = None
    """Units a metre: the inverse of ours."""
    fps: Rate | None = None


def describe(path: Path) -> Description:
    stored = read_json(path, _Intrinsic, ours=False)
    fx, _, right, _, fy, down, cx, cy, _ = stored.intrinsic_matrix
    if cx == cy == 0:  # Typed row by row.
        cx, cy = right, down
    try:
        camera = checked_camera(stored.width, stored.height, fx, fy, cx, cy)
    except ValueError as error:
        raise SourceError(f"{path}: intrinsic_matrix: {error}") from error
    return Description(path.name, camera, stored.depth_scale and 1 / stored.depth_scale, stored.fps)

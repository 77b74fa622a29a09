"""A clip folder's `camera.json`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from .driver import SourceError
from .frame import MAX_SIDE, Camera
from .json_file import VERSION, Finite, Matrix, read_json, rigid_pose

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]
Focal = Annotated[float, msgspec.Meta(gt=0, le=1e6)]
Rate = Annotated[float, msgspec.Meta(ge=0.01, le=1000)]
DISTORTION_LENGTHS = (0, 4, 5, 8)


class Lens(msgspec.Struct, kw_only=True, omit_defaults=True):
    width: Side
    height: Side
    fx: Focal
    fy: Focal
    cx: Finite
    cy: Finite
    distortion: tuple[Finite, ...] = ()

    def __post_init__(self) -> None:
        if len(self.distortion) not in DISTORTION_LENGTHS:
            raise ValueError("`distortion` takes OpenCV's 4, 5 or 8 coefficients")
        if min(self.fx, self.fy) < self.width / 20:
            raise ValueError("`fx` and `fy` are too small to be in pixels")
        if not (0 <= self.cx <= self.width and 0 <= self.cy <= self.height):
            raise ValueError("`cx`, `cy` lie outside the image; are they for another resolution?")

    def camera(self, depth_scale: float = 0.001) -> Camera:
        return Camera(self.width, self.height, self.fx, self.fy, self.cx, self.cy, depth_scale, self.distortion)


class ColorLens(Lens, kw_only=True):
    color_to_depth: Matrix
    """Takes a point in the colour camera's frame to the depth camera's, in metres."""


class CameraFile(Lens, kw_only=True):
    depth_scale: Annotated[float, msgspec.Meta(ge=1e-6, le=1e9)] | None = None
    fps: Rate | None = None
    color: ColorLens | None = None
    """Given when the colour images are not registered to the depth."""
    mirrored: bool = False
    """Whether the images are stored as a mirror shows them. The lenses describe them as stored."""
    version: int = VERSION

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.depth_scale and self.depth_scale > 0.1 and self.depth_scale != 1:  # 1 is for floats.
            raise ValueError(f"`depth_scale` is {self.depth_scale:g}, but counts metres a unit: 0.001 for millimetres")


def checked_camera(
    width: int, height: int, fx: float, fy: float, cx: float, cy: float, distortion: Sequence[float] = ()
) -> Camera:
    """Raises `ValueError` for what `camera.json` may not hold either."""
    lens = {"width": width, "height": height, "fx": fx, "fy": fy, "cx": cx, "cy": cy, "distortion": list(distortion)}
    return msgspec.convert(lens, Lens).camera()


def read_camera_file(path: Path) -> CameraFile:
    return read_json(path, CameraFile)


def depth_to_color(color: ColorLens, path: Path) -> np.ndarray:
    pose = rigid_pose(color.color_to_depth, f"{path}: color_to_depth")
    if np.linalg.norm(pose[:3, 3]) > 2:
        raise SourceError(f"{path}: color_to_depth puts the two lenses over 2 m apart; its translation is in metres")
    return np.linalg.inv(pose)

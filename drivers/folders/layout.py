"""What a folder holds, whichever tool saved it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..depth_units import MILLIMETRE
from ..frame import Camera
from ..numbered_files import FrameNumber


class Series(NamedTuple):
    """The images of one stream, in order."""

    folder: Path
    files: dict[FrameNumber, str]
    listed: bool = False
    """Whether the numbers are seconds from a list, and not taken from the names."""


class Layout(NamedTuple):
    depths: Series
    colors: Series | None
    aligned: bool | None = None
    """Whether the tool saves depth in the colour camera's view; None if it may do either."""
    usual_scale: float = MILLIMETRE


class Description(NamedTuple):
    """What a folder says of its camera."""

    origin: str = ""
    """Where it says so."""
    camera: Camera | None = None
    depth_scale: float | None = None
    fps: float | None = None
    mirrored: bool = False
    color_camera: Camera | None = None
    depth_to_color: np.ndarray | None = None

"""The images of the Cornell Activity Dataset CAD-60 (Sung et al., 2011), as its authors distribute it."""

import os
from pathlib import Path

from ..frame import Camera
from .image_pairs import ImagePairs

CAMERA = Camera(320, 240, 285.2, 285.1, 160.0, 120.0)
"""The data set has no calibration; these are the values that ddxue/depth-pose-estimation uses."""


def is_cad60_take(path: Path) -> bool:
    return os.path.isfile(path / "Depth_1.png") and not (path / "camera.json").exists()


def open_take(folder: Path) -> ImagePairs:
    return ImagePairs(folder, CAMERA, r"Depth_(\d+)\.png", r"RGB_\1.png", first=1)

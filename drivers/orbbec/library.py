"""pyorbbecsdk2, and its descriptions of cameras as ours."""

from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from ..driver import LibraryMissing, SourceError
from ..frame import Camera

INSTALL = "pip install --no-deps pyorbbecsdk2==2.1.2"
"""Only its examples need what it depends on, and those pins would replace our NumPy, PyAV and OpenCV."""
SETTINGS = """<?xml version="1.0" encoding="UTF-8"?>
<Config>
    <Log><FileLogLevel>5</FileLogLevel><ConsoleLogLevel>5</ConsoleLogLevel></Log>
    <Device><EnumerateNetDevice>false</EnumerateNetDevice></Device>
</Config>
"""
"""Laid over the library's own, which search the network and write `Log/` into the working directory. 5 is off."""

try:
    ob: Any = import_module("pyorbbecsdk")
except ImportError as error:
    raise LibraryMissing(f"Orbbec's library cannot be loaded ({error}); {INSTALL}") from error

FAILURES = RuntimeError, ob.OBError


@cache
def context() -> Any:
    """The library keeps the settings of its first object while that lives, so call this before making any other."""
    with TemporaryDirectory() as folder:
        (settings := Path(folder, "settings.xml")).write_text(SETTINGS, encoding="utf-8")
        return ob.Context(str(settings))


def camera_of(profile: Any, source: str) -> Camera:
    lens, bent = profile.get_intrinsic(), profile.get_distortion()
    if not (lens.fx > 0 and lens.fy > 0):
        raise SourceError(f"{source}: a stream has no calibration")
    distortion = bent.k1, bent.k2, bent.p1, bent.p2, bent.k3, bent.k4, bent.k5, bent.k6
    if bent.model == ob.OBCameraDistortionModel.KANNALA_BRANDT4:
        raise SourceError(f"{source}: its fisheye lens model is not supported")
    size = profile.get_width(), profile.get_height()
    return Camera(*size, lens.fx, lens.fy, lens.cx, lens.cy, distortion=distortion if any(distortion) else ())


def pose_between(origin: Any, target: Any) -> np.ndarray:
    """(4, 4) from one stream's frame to another's."""
    extrinsic, pose = origin.get_extrinsic_to(target), np.eye(4)
    pose[:3, :3] = np.reshape(extrinsic.rot, (3, 3))
    pose[:3, 3] = np.ravel(extrinsic.transform) / 1000
    return pose

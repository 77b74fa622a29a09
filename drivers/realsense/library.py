"""pyrealsense2, and its descriptions of cameras as ours."""

from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from ..driver import LibraryMissing, SourceError
from ..frame import Camera

try:
    rs: Any = import_module("pyrealsense2")
except ImportError as error:
    remedy = "pip install pyrealsense2 (on ARM it needs Python 3.12 and glibc 2.38, as in Debian 13 or Ubuntu 24.04)"
    if "libusb" in str(error):
        remedy = "install libusb (apt install libusb-1.0-0)"
    raise LibraryMissing(f"pyrealsense2 cannot be loaded ({error}); {remedy}") from error


def new_context() -> Any:
    """It never searches the network for cameras."""
    try:
        return rs.context('{"dds": {"enabled": false}}')
    except TypeError:  # 2.54.2, the last for the L515 and SR300, has neither settings nor network discovery.
        return rs.context()


@cache
def context() -> Any:
    """The one for cameras, kept for the life of the process, which a replug needs."""
    return new_context()


def info(device: Any, name: str) -> str:
    key = getattr(rs.camera_info, name)
    return device.get_info(key) if device.supports(key) else ""


def camera_of(profile: Any, source: str, depth_scale: float = 0.001) -> Camera:
    lens = profile.as_video_stream_profile().get_intrinsics()
    if lens.model in (rs.distortion.ftheta, rs.distortion.kannala_brandt4) and any(lens.coeffs):
        raise SourceError(f"{source}: the fisheye lens model {lens.model.name} is not supported")
    if not (lens.fx > 0 and lens.fy > 0):
        raise SourceError(f"{source}: its {profile.stream_name()} stream has no calibration")
    # For the mild coefficients of these lenses, the three Brown-Conrady models all agree with OpenCV's.
    distortion = tuple(lens.coeffs) if any(lens.coeffs) and lens.model != rs.distortion.none else ()
    return Camera(lens.width, lens.height, lens.fx, lens.fy, lens.ppx, lens.ppy, depth_scale, distortion)


def pose_between(origin: Any, target: Any) -> np.ndarray:
    """(4, 4) from one stream's frame to another's. Streams with no stored pose count as coincident."""
    pose = np.eye(4)
    try:
        extrinsics = origin.get_extrinsics_to(target)
    except RuntimeError:
        return pose
    pose[:3, :3] = np.reshape(extrinsics.rotation, (3, 3), order="F")
    pose[:3, 3] = extrinsics.translation
    return pose

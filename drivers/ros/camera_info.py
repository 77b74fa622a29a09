"""A `CameraInfo` as a camera."""

from typing import Any

from ..camera_file import checked_camera
from ..frame import Camera

OPENCV_MODELS = "", "plumb_bob", "rational_polynomial"
FISHEYE_MODELS = "equidistant", "fisheye"


def camera_of(info: Any, rectified: bool) -> Camera:
    """Of the topic's images as published, after binning and cropping. Raises `ValueError`."""
    k, d, p = ([float(each) for each in _field(info, name)] for name in "kdp")
    if rectified and p[0]:
        fx, cx, fy, cy, d = p[0], p[2], p[5], p[6], []
    else:
        fx, cx, fy, cy, d = k[0], k[2], k[4], k[5], [] if rectified else d
        model = info.distortion_model
        if not rectified and (model in FISHEYE_MODELS or (model not in OPENCV_MODELS and any(d)) or any(d[8:])):
            raise ValueError(f"its lens model {model!r} is not supported")
    if not fx:
        raise ValueError("the camera is not calibrated")
    across, down, roi = info.binning_x or 1, info.binning_y or 1, info.roi
    size = (roi.width or info.width) // across, (roi.height or info.height) // down
    centre = (cx - roi.x_offset) / across, (cy - roi.y_offset) / down
    return checked_camera(*size, fx / across, fy / down, *centre, d[:8] if any(d) else ())


def _field(info: Any, name: str) -> Any:
    """ROS 1 names them in capitals."""
    return getattr(info, name) if hasattr(info, name) else getattr(info, name.upper())

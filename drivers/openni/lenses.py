"""The lenses behind OpenNI2's streams, whose drivers misreport several."""

import math
from dataclasses import replace
from typing import Any

from ..frame import Camera
from ..nominal_lenses import KINECT_V2_DEPTH
from .library import OpenNIError

PRIMESENSE_DEPTH_FX = (565, 590)
"""At a width of 640 pixels, as the next."""
PRIMESENSE_COLOR_FX = 530
"""Nominal: calibrations give 525 to 535."""
KINECT_V2 = KINECT_V2_DEPTH
"""Nominal. libfreenect2's bridge gives its depth distorted and mirrored, and reports neither."""
KINECT_V2_COLOR = replace(KINECT_V2, distortion=())
"""The bridge registers colour to the undistorted depth."""
BRIDGE_DEGREES = 58.5
"""The field of view that the bridge reports, which is a Kinect v1's."""


def lens_of(stream: Any) -> Camera | None:
    """As the library's own conversion to points has it; None where the stream has no field of view."""
    mode = stream.get_video_mode()
    try:
        across, down = stream.get_horizontal_fov(), stream.get_vertical_fov()
    except OpenNIError:
        return None
    if not (0.1 < across < 3 and 0.1 < down < 3):
        return None
    width, height = mode.resolutionX, mode.resolutionY
    return Camera(
        width, height, width / 2 / math.tan(across / 2), height / 2 / math.tan(down / 2), width / 2, height / 2
    )


def color_lens_of(stream: Any, depth_lens: Camera) -> Camera | None:
    """The PS1080 driver reports the depth lens's field of view for colour too, whose lens is wider."""
    if not (lens := lens_of(stream)):
        return None
    fx = lens.fx * 640 / lens.width
    if same_field(lens, depth_lens) and PRIMESENSE_DEPTH_FX[0] < fx < PRIMESENSE_DEPTH_FX[1]:
        return replace(lens, fx=lens.fx * PRIMESENSE_COLOR_FX / fx, fy=lens.fy * PRIMESENSE_COLOR_FX / fx)
    return lens


def same_field(lens: Camera, other: Camera) -> bool:
    return math.isclose(lens.fx / lens.width, other.fx / other.width, rel_tol=0.005)


def is_bridged_kinect_v2(depth_lens: Camera) -> bool:
    degrees = math.degrees(2 * math.atan(depth_lens.width / 2 / depth_lens.fx))
    size = depth_lens.width, depth_lens.height
    return size == (KINECT_V2.width, KINECT_V2.height) and abs(degrees - BRIDGE_DEGREES) < 0.1


def at_size(lens: Camera, size: Camera) -> Camera:
    across, down = size.width / lens.width, size.height / lens.height
    return replace(size, fx=lens.fx * across, fy=lens.fy * down)

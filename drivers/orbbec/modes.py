"""Chooses among the modes that an Orbbec camera lists."""

from typing import Any

from .library import FAILURES, ob

FPS = 30
DEPTH_PIXELS = 848 * 480
"""Nearest to this are a Femto's narrow 640x576, a Gemini 330's 848x480 and a Gemini 2's 640x400."""
DEPTH_FORMATS = "Y16", "Z16"
COLOR_FORMATS = {"MJPG": None, "YUYV": "yuyv", "YUY2": "yuyv", "UYVY": "uyvy", "RGB": "rgb8", "BGR": "bgr8"}
"""With our name for each, lightest on the link first."""
MAX_COLOR_WIDTH = 1280


def depth_mode(pipeline: Any) -> Any | None:
    def distance(mode: Any) -> tuple[int, int]:
        return abs(mode.get_fps() - FPS), abs(mode.get_width() * mode.get_height() - DEPTH_PIXELS)

    return min(_modes(pipeline, ob.OBSensorType.DEPTH_SENSOR, DEPTH_FORMATS), key=distance, default=None)


def color_mode(pipeline: Any, depth: Any) -> Any | None:
    """At the depth's rate, and as near its shape and size as may be, so that it covers the most for the least work."""

    def distance(mode: Any) -> tuple[float, ...]:
        width, depth_width = mode.get_width(), depth.get_width()
        return (
            abs(mode.get_fps() - depth.get_fps()),
            not depth_width <= width <= MAX_COLOR_WIDTH,
            round(abs(width / mode.get_height() - depth_width / depth.get_height()), 1),
            abs(width - depth_width),
            list(COLOR_FORMATS).index(mode.get_format().name),
        )

    try:
        return min(_modes(pipeline, ob.OBSensorType.COLOR_SENSOR, tuple(COLOR_FORMATS)), key=distance, default=None)
    except FAILURES:  # It has no colour camera.
        return None


def _modes(pipeline: Any, sensor: Any, formats: tuple[str, ...]) -> list[Any]:
    listing = pipeline.get_stream_profile_list(sensor)
    modes = (listing.get_stream_profile_by_index(at).as_video_stream_profile() for at in range(listing.get_count()))
    return [mode for mode in modes if mode.get_format().name in formats]

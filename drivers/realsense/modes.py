"""The streams that a RealSense device offers, and the choice among them."""

from typing import Any, NamedTuple

from ..color_formats import COLOR_FORMATS
from ..driver import SourceError
from .library import rs


class Stream(NamedTuple):
    sensor: Any
    profile: Any


class Mode(NamedTuple):
    width: int
    height: int
    fps: int


class Offer(NamedTuple):
    """Streams of one sensor hold the same object for it: the library's own have no equality."""

    depths: list[Stream]
    colors: list[Stream]
    accelerometers: list[Stream]


class Choice(NamedTuple):
    depth: Stream
    color: Stream | None
    accelerometer: Stream | None


def offer_of(device: Any, source: str) -> Offer:
    streams = [Stream(sensor, profile) for sensor in device.query_sensors() for profile in sensor.get_stream_profiles()]

    def of_kind(kind: Any, *formats: str) -> list[Stream]:
        return [
            each for each in streams if each.profile.stream_type() == kind and each.profile.format().name in formats
        ]

    if not (depths := of_kind(rs.stream.depth, "z16")):
        raise SourceError(f"{source}: has no depth stream")
    return Offer(depths, of_kind(rs.stream.color, *COLOR_FORMATS), of_kind(rs.stream.accel, "motion_xyz32f"))


def as_recorded(offer: Offer) -> Choice:
    return Choice(offer.depths[0], next(iter(offer.colors), None), _slowest(offer.accelerometers))


def nearest(offer: Offer, wanted: Mode) -> Choice:
    """Only what the device lists for its link will start. The frame rate matters most."""

    def shortfall(stream: Stream) -> tuple[int, int, int, bool]:
        width, height, fps = _mode(stream)
        pixels_off = abs(width * height - wanted.width * wanted.height)
        return max(0, wanted.fps - fps), abs(fps - wanted.fps), pixels_off, stream.profile.format().name != "rgb8"

    colors, accelerometer = sorted(offer.colors, key=shortfall), _slowest(offer.accelerometers)
    depths = sorted(offer.depths, key=shortfall)
    for depth in depths:
        for color in colors:
            # A D405 takes both images with one sensor, so at one size and rate.
            if color.sensor is not depth.sensor or _mode(color) == _mode(depth):
                return Choice(depth, color, accelerometer)
    return Choice(depths[0], None, accelerometer)


def _mode(stream: Stream) -> Mode:
    video = stream.profile.as_video_stream_profile()
    return Mode(video.width(), video.height(), video.fps())


def _slowest(streams: list[Stream]) -> Stream | None:
    return min(streams, key=lambda stream: stream.profile.fps(), default=None)

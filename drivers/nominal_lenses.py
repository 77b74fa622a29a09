"""The depth lens of a recording that has no calibration, from `--sensor` or `--intrinsics`."""

from typing import NamedTuple

from .camera_file import checked_camera
from .driver import SourceError
from .frame import Camera
from .source_options import SourceOptions


def centred(width: int, height: int, focal: float, distortion: tuple[float, ...] = ()) -> Camera:
    return Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2, distortion=distortion)


KINECT_V1_DEPTH, KINECT_V1_COLOR = centred(640, 480, 575.8), centred(640, 480, 525.0)
KINECT_V2_DEPTH = Camera(512, 424, 365.5, 365.5, 256, 208, distortion=(0.09, -0.27, 0.0, 0.0, 0.1))
AZURE_DISTORTION = (0.548, -0.021, 0.0, 0.0, -0.0027, 0.89, 0.086, -0.0139)


class Sensor(NamedTuple):
    """Its lenses, at each size of image."""

    raw: list[Camera]
    aligned: list[Camera]
    """For depth that was brought into the colour camera's view."""


def _modes(whole: Camera, *sizes: tuple[int, int]) -> list[Camera]:
    """Each is the whole picture, scaled to cover it and then cut."""
    return [centred(*size, whole.fx * max(size[0] / whole.width, size[1] / whole.height)) for size in sizes]


REALSENSE_SIZES = (1280, 800), (1280, 720), (848, 480), (640, 480), (640, 360), (480, 270), (424, 240)
_VGA_SIZES = (640, 480), (320, 240)
_WIDE_STEREO = _modes(centred(1280, 800, 642), *REALSENSE_SIZES)
_NARROW_COLOR = _modes(centred(1920, 1080, 1380), (1920, 1080), (960, 540), *REALSENSE_SIZES[1:])
SENSORS = {
    "kinect-v1": Sensor(_modes(KINECT_V1_DEPTH, *_VGA_SIZES), _modes(KINECT_V1_COLOR, *_VGA_SIZES)),
    "xtion": Sensor(_modes(KINECT_V1_DEPTH, *_VGA_SIZES), _modes(centred(640, 480, 530), *_VGA_SIZES)),
    "kinect-v2": Sensor([KINECT_V2_DEPTH], _modes(centred(1920, 1080, 1081.4), (1920, 1080), (960, 540))),
    "azure-kinect": Sensor(
        [
            Camera(640, 576, 504.6, 504.6, 319.5, 331.5, distortion=AZURE_DISTORTION),
            Camera(320, 288, 252.3, 252.3, 159.5, 165.5, distortion=AZURE_DISTORTION),
            centred(1024, 1024, 504.6, AZURE_DISTORTION),
            centred(512, 512, 252.3, AZURE_DISTORTION),
        ],
        _modes(centred(1280, 720, 610), (1280, 720), (1920, 1080), (2560, 1440), (3840, 2160))
        + _modes(centred(1280, 960, 610), (2048, 1536), (4096, 3072)),
    ),
    "d435": Sensor(_WIDE_STEREO, _NARROW_COLOR),
    "d455": Sensor(_WIDE_STEREO, _modes(centred(1280, 800, 640), *REALSENSE_SIZES)),
}
ASK_FOR_LENS = f"give them with --intrinsics FX,FY,CX,CY, or name the sensor with --sensor ({', '.join(SENSORS)})"


class GivenLens(NamedTuple):
    camera: Camera
    aligned: bool | None
    """Whether depth is in the colour camera's view, where that is known."""


def given_lens(options: SourceOptions, size: tuple[int, int], aligned: bool | None, where: object) -> GivenLens | None:
    """For images of `size` (width, height). `aligned` is what the recording's layout implies."""
    if options.intrinsics:
        fx, fy, cx, cy, *distortion = options.intrinsics
        try:
            return GivenLens(checked_camera(*size, fx, fy, cx, cy, distortion), aligned)
        except ValueError as error:
            raise SourceError(f"{where}: --intrinsics FX,FY,CX,CY for {size[0]}x{size[1]} images: {error}") from error
    if not options.sensor:
        return None
    name, _, kind = options.sensor.lower().rpartition("-")
    if kind in Sensor._fields:
        aligned = kind == "aligned"
    else:
        name = options.sensor.lower()
    if name not in SENSORS:
        raise SourceError(f"{where}: unknown sensor {options.sensor!r}; choose from {', '.join(SENSORS)}")
    if name == "kinect-v2" and options.mirrored is None:
        raise SourceError(f"{where}: some tools save a Kinect v2's images mirrored, some not; add --mirrored yes or no")
    lenses = [GivenLens(each, kind == "aligned") for kind in Sensor._fields for each in getattr(SENSORS[name], kind)]
    fitting = [
        lens for lens in lenses if (lens.camera.width, lens.camera.height) == size and aligned in (None, lens.aligned)
    ]
    if not fitting:
        raise SourceError(
            f"{where}: {size[0]}x{size[1]} is not a size of such depth from a {name}; give --intrinsics FX,FY,CX,CY"
        )
    if fitting[1:]:
        raise SourceError(
            f"{where}: a {name} has two lenses; give --sensor {name}-aligned if the depth was aligned to colour, "
            f"else --sensor {name}-raw"
        )
    return fitting[0]

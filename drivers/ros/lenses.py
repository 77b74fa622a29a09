"""The lens of a depth topic, and how a colour topic's images are brought into its view."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..driver import SourceError
from ..frame import Camera
from ..images import fit_color
from ..nominal_lenses import ASK_FOR_LENS, given_lens
from ..registration import ColorRegistration
from ..source_options import SourceOptions
from .camera_info import camera_of
from .topics import ImageTopic, choose_info

MAX_LENS_METRES = 2.0
MIN_AXES_COSINE = np.cos(np.radians(30))

Register = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From a depth image and a colour image of its topic's size, to that colour in the depth's view."""


def depth_camera(depth: ImageTopic, infos: Mapping[str, Any], options: SourceOptions, source: object) -> Camera:
    if given := given_lens(options, depth.size, None, source):
        return given.camera
    try:
        return _published_camera(depth, infos, options.info_topic)
    except ValueError as error:
        other = f"choose a CameraInfo with --info-topic ({', '.join(infos)}), " if infos else ""
        raise SourceError(f"{source}: {error}. For the depth's intrinsics, {other}{ASK_FOR_LENS}") from error


def color_registration(
    depth: ImageTopic,
    camera: Camera,
    color: ImageTopic,
    infos: Mapping[str, Any],
    depth_to_color: Callable[[], np.ndarray | None],
) -> Register:
    """`depth_to_color` asks TF. Raises `ValueError` with what is missing."""
    try:
        lens = _published_camera(color, infos)
    except ValueError:
        if color.frame != depth.frame or fit_color(np.zeros(color.size[::-1], np.uint8), *depth.size) is None:
            raise
        return lambda _, image: np.asarray(fit_color(image, *depth.size))
    alike = color.size == depth.size and np.allclose(lens.matrix, camera.matrix, atol=1e-3)
    if color.frame == depth.frame and (color.frame or alike):
        pose = np.eye(4)
    elif (pose := depth_to_color()) is None:
        if not alike:  # Two lenses never are, so that is aligned depth under its old frame's name.
            raise ValueError(f"TF has no fixed link from {depth.frame!r} to {color.frame!r}")
        pose = np.eye(4)
    if (np.trace(pose[:3, :3]) - 1) / 2 < MIN_AXES_COSINE or np.linalg.norm(pose[:3, 3]) > MAX_LENS_METRES:
        raise ValueError(f"by TF, {depth.frame!r} and {color.frame!r} are not the optical frames of one camera")
    return ColorRegistration(camera, lens, pose)


def _published_camera(image: ImageTopic, infos: Mapping[str, Any], wanted: str | None = None) -> Camera:
    if not (name := choose_info(infos, image, wanted)):
        raise ValueError(f"has no CameraInfo for {image.name}")
    try:
        camera = camera_of(infos[name], image.rectified)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error
    if (camera.width, camera.height) != image.size:
        width, height = image.size
        raise ValueError(f"{name} is for {camera.width}x{camera.height} pixels, but {image.name} has {width}x{height}")
    return camera

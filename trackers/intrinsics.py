"""A pinhole camera as kernels take it."""

from typing import NamedTuple

from ..drivers.frame import Camera
from .kernel import kernel


class Intrinsics(NamedTuple):
    """In pixels, whose centres are at whole numbers."""

    fx: float
    fy: float
    cx: float
    cy: float
    depth_scale: float
    """Metres a depth unit."""

    @classmethod
    def of(cls, camera: Camera) -> "Intrinsics":
        return cls(float(camera.fx), float(camera.fy), float(camera.cx), float(camera.cy), float(camera.depth_scale))


@kernel
def back_project(lens: Intrinsics, column: float, row: float, z: float) -> tuple[float, float, float]:
    """The point, in the camera's frame, that a pixel sees at a depth of `z` metres."""
    return (column - lens.cx) * z / lens.fx, (row - lens.cy) * z / lens.fy, z

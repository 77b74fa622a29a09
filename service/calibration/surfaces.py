"""The floor, the walls and the other large flat things that one camera saw, in its own frame."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from ...protocol.errors import InputError
from ...trackers.scene.floor import lowest_floor
from ...trackers.scene.planes import Patches, Plane, find_planes, patches, refine
from .camera_log import CameraLog

_STEADY = 1.5, 0.04
"""Degrees and metres by which a fixed camera's floor may differ from frame to frame."""
_WALL_WIDTH = 1.5
_LEAST_POINTS = 15


class Surface(NamedTuple):
    plane: Plane
    points: np.ndarray
    """(N, 3) where it was seen, moved exactly onto it."""


class Surfaces(NamedTuple):
    floor: Surface | None
    others: list[Surface]
    wall: Surface | None
    """The largest of the others that is upright and wide, and has nothing behind it."""


def _surface(grid: Patches, plane: Plane) -> Surface:
    heights = grid.points @ plane.normal + plane.distance
    on_it = (abs(heights) < 0.04) & (grid.normals @ plane.normal > 0.9)
    return Surface(plane, (grid.points - heights[:, None] * plane.normal)[on_it])


def _is_wall(surface: Surface, up: np.ndarray) -> bool:
    normal = surface.plane.normal
    width = np.ptp(np.percentile(surface.points @ np.cross(normal, up), (3, 97)))
    return bool(abs(normal @ up) < 0.05 and surface.plane.beyond < 0.02 and width > _WALL_WIDTH)


def _background(camera_log: CameraLog) -> Patches:
    """The room without its passers-by, and with less noise than any one frame."""
    last = camera_log.stills[-1]
    depths = np.array([still.depth for still in camera_log.stills if still.camera == last.camera])
    depths.sort(axis=0)
    missing = (depths == 0).sum(0)
    middle = np.take_along_axis(depths, ((missing + len(depths) - 1) // 2)[None], axis=0)[0]
    # Depth comes in coarse steps, which a mean evens out and a median does not.
    near = abs(depths - middle.astype(np.float32)) < 0.04 * middle
    mean = np.where(missing < len(depths) / 2, (depths * near).sum(0) / np.maximum(near.sum(0), 1), 0)
    return patches(replace(last, depth=cv2.medianBlur(np.rint(mean).astype(np.uint16), 5)))


def find_surfaces(camera_log: CameraLog) -> Surfaces:
    """Raises `InputError` if the floor shows that the camera did not stand still."""
    grid, up = _background(camera_log), camera_log.camera_to_floor[1, :3]
    floor = None
    if camera_log.floor_found:
        tracked = Plane(up, camera_log.camera_to_floor[1, 3])
        grids = map(patches, camera_log.stills)
        each = [refine(one, tracked) or lowest_floor(find_planes(one), up, 0.9) for one in grids]
        if np.mean([seen is not None and seen.differs(tracked, *_STEADY) for seen in each]) > 0.25:
            raise InputError(f"{camera_log.name}: the camera moved during the calibration; fix it in place")
        floor = _surface(grid, plane) if (plane := refine(grid, tracked)) else None
    others = [_surface(grid, plane) for plane in find_planes(grid) if not floor or plane.differs(floor.plane, 5, 0.1)]
    others = [surface for surface in others if len(surface.points) >= _LEAST_POINTS]
    walls = [surface for surface in others if _is_wall(surface, up)]
    floor = floor if floor and len(floor.points) >= _LEAST_POINTS else None
    return Surfaces(floor, others, max(walls, key=lambda wall: len(wall.points), default=None))

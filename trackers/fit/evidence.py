"""What one fit is given, in the tracking frame; float32 and metres."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..body.model import BodyState


class DepthViews(NamedTuple):
    """The person's crop from each of V cameras."""

    origins: np.ndarray
    """(V, 3) where each camera is."""
    axes: np.ndarray
    """(V, 3, 3) each crop's x, y and z as rows."""
    focals: np.ndarray
    """(V,) in crop pixels."""
    free_depth: np.ndarray
    """(V, size, size) along z, up to which space is seen to be empty; 0 where that is unknown."""
    noise: np.ndarray
    """(V,) by which the points scatter about the body."""
    points: np.ndarray
    """(N, 3) on the person, view after view; any leading part of a view's is spread evenly."""
    weights: np.ndarray
    """(N,) from 0 to 1."""
    starts: np.ndarray
    """(V + 1,) int64, where each view's points begin."""


class Targets(NamedTuple):
    """K places where keypoints should be: from detectors, and where a planted foot stood."""

    keypoints: np.ndarray
    """(K,) int32"""
    positions: np.ndarray
    """(K, 3)"""
    rays: np.ndarray
    """(K, 3) unit vectors."""
    errors_across: np.ndarray
    """(K,) expected error across the ray."""
    errors_along: np.ndarray


class FloorPlane(NamedTuple):
    """A point x is normal . x + distance above the floor."""

    normal: np.ndarray
    distance: np.float32


class History(NamedTuple):
    expected: BodyState
    """The pose that the motion so far predicts, with the shape so far."""
    trust: float
    """Weight of that pose: 1 at 30 frames a second, less over longer gaps, 0 for none."""
    shape_information: np.ndarray
    """(shape, shape) precision of that shape."""


class Evidence(NamedTuple):
    views: DepthViews
    targets: Targets
    floor: FloorPlane
    history: History


NO_VIEWS = DepthViews(
    *(np.zeros(shape, np.float32) for shape in ((0, 3), (0, 3, 3), 0, (0, 0, 0), 0, (0, 3), 0)),
    starts=np.zeros(1, np.int64),
)
NO_FLOOR = FloorPlane(np.zeros(3, np.float32), np.float32(0))
"""Nothing is under it."""


def joined(parts: Sequence[Targets]) -> Targets:
    return parts[0] if len(parts) == 1 else Targets(*map(np.concatenate, zip(*parts, strict=True)))

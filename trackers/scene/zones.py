"""Where on the floor people are tracked."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..tracker import Zone


def in_zones(zones: Sequence[Zone], point: np.ndarray, margin: float = 0.0) -> bool:
    """Whether a world point is in, or within `margin` metres of, the area in which people are tracked."""

    def depth_inside(zone: Zone) -> float:
        return cv2.pointPolygonTest(np.array(zone.corners, np.float32), (float(point[0]), float(point[2])), True)

    included = [depth_inside(zone) >= -margin for zone in zones if zone.filter and not zone.exclude]
    return (not included or any(included)) and all(depth_inside(zone) <= margin for zone in zones if zone.exclude)

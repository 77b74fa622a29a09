"""Term: no surface lies under the floor."""

import numpy as np

from ..body.model import KEYPOINT_COUNT, PosedBody
from ..body.vectors import at, dot
from ..kernel import kernel
from .constants import Constants
from .evidence import FloorPlane
from .rows import NO_LEVER, NONE, Rows, add_row


@kernel
def floor_term(rows: Rows, body: PosedBody, floor: FloorPlane, constants: Constants) -> float:
    """E = sum over samples of geman_mcclure(r, FLOOR_REACH) / FLOOR_SIGMA², where r < 0. One row for each such sample.

    r = the sample's height above the floor + FLOOR_GIVE, in metres.
    """
    f32 = np.float32
    up, give, energy = (floor.normal[0], floor.normal[1], floor.normal[2]), f32(constants.floor_give), 0.0
    precision, reach_squared = f32(constants.floor_sigma**-2), f32(constants.floor_reach**2)
    for marker in range(KEYPOINT_COUNT, len(body.markers)):
        level = min(dot(up, at(body.markers, marker)) + give, -floor.distance)
        residual = level + floor.distance  # 0 above the floor
        if residual < 0:
            inlier = reach_squared / (reach_squared + residual * residual)
            energy += 0.5 * precision * inlier * residual**2
            add_row(rows, marker, NO_LEVER, NONE, up, residual, precision * inlier * inlier)
    return float(energy)

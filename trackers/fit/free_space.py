"""Term: the body is not where a camera sees through."""

import numpy as np

from ..body.model import KEYPOINT_COUNT, PosedBody
from ..body.vectors import at, dot, norm, rotate, scale, sub
from ..kernel import kernel
from .constants import Constants
from .evidence import DepthViews
from .nearest import MOST_POINTS, nearest
from .rows import NO_LEVER, NONE, Rows, add_row


@kernel
def free_space_term(rows: Rows, body: PosedBody, views: DepthViews, constants: Constants) -> float:
    """E = FREE_SAMPLES / samples * sum of cauchy(r, FREE_REACH) / FREE_SIGMA², where r > 0.

        r = |sample - the view's nearest depth point| - FREE_SLACK

    in metres. The sum has a row for each view and each sample that is not turned away from it, and that floats more
    than FREE_MARGIN plus the view's noise before `views.free_depth`.
    """
    f32 = np.float32
    places, normals, free, axes = body.markers, body.normals, views.free_depth, views.axes
    size, energy = free.shape[1], 0.0
    precision = f32(constants.free_samples / max(len(places) - KEYPOINT_COUNT, 1) / constants.free_sigma**2)
    per_reach = f32(1 / constants.free_reach)
    for view in range(len(views.origins)):
        points = np.ascontiguousarray(views.points[views.starts[view] : views.starts[view + 1]].T)
        count, origin = min(points.shape[1], MOST_POINTS), at(views.origins, view)
        focal, margin = views.focals[view], f32(constants.free_margin + views.noise[view])
        for marker in range(KEYPOINT_COUNT, len(places) if count else 0):
            place = at(places, marker)
            x, y, z = rotate(axes, view, sub(place, origin))
            if z < 0.2 or dot(sub(place, origin), at(normals, marker)) > f32(0.3) * z:
                continue  # at the lens, or on the far side of the body
            u, v = f32(size / 2 - 0.5) + focal * x / z, f32(size / 2 - 0.5) + focal * y / z
            if not (0 <= u < size - 1 and 0 <= v < size - 1):
                continue
            # All four pixels around it must see past it, or every outline would be pulled in by half a pixel.
            row, column = int(v), int(u)
            above = min(free[view, row, column], free[view, row, column + 1])
            if min(above, free[view, row + 1, column], free[view, row + 1, column + 1]) < z + margin:
                continue
            found = nearest(points, count, place)
            away = sub(place, (points[0, found], points[1, found], points[2, found]))
            residual = norm(away) - f32(constants.free_slack)
            if residual > 0:
                excess = (residual * per_reach) ** 2
                energy += 0.5 * precision * constants.free_reach**2 * np.log1p(excess)
                direction = scale(away, f32(1) / norm(away))
                add_row(rows, marker, NO_LEVER, NONE, direction, residual, precision / (f32(1) + excess))
    return energy

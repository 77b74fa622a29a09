"""Term: each depth point lies on the body."""

from typing import NamedTuple

import numpy as np

from ..body.model import KEYPOINT_COUNT, BodyModel, PosedBody
from ..body.spheres import sphere_distance
from ..body.vectors import Real, Vector, add, at, dot, norm, scale, sub
from ..kernel import kernel
from .constants import Constants
from .evidence import DepthViews
from .nearest import nearest
from .rows import NONE, Rows, add_row


class Inliers(NamedTuple):
    """Sums over each view's points, from which its noise is measured."""

    weights: np.ndarray
    """(V,) of their robust weights."""
    squares: np.ndarray
    """(V,) of their squared residuals with those weights, as if not squeezed; square metres."""


@kernel
def _squeezed(vector: Vector, axis: Vector, factor: Real) -> Vector:
    return sub(vector, scale(axis, (np.float32(1) - factor) * dot(vector, axis)))


@kernel
def point_term(
    rows: Rows, model: BodyModel, body: PosedBody, views: DepthViews, constants: Constants, most: int, slack: float
) -> tuple[float, Inliers]:
    """E = POINT_WEIGHT * sum over points of weight * geman_mcclure(r, POINT_REACH * slack * across) / across².

        r = |S (point - sample - swell * normal) + radius * normal| - radius
        across = min(noise, MOST_NOISE_ACROSS),  swell = clip(SWELL * (noise - SWELL_FROM), 0, MOST_SWELL)

    in metres, for the nearest sample that faces the view; see `sphere_distance` for points that are further than
    POINT_PATCH from it. S squeezes space along the view's axis by across / noise, which evens the noise out, and E is
    multiplied by that factor to the CORRELATION_POWER. The first `most` points of a view have a row each, and weigh
    as much as all.
    """
    f32 = np.float32
    places, normals, radii, points, weights = body.markers, body.normals, model.radii, views.points, views.weights
    surface, facing = np.empty((3, len(places)), f32), np.empty(len(places), np.int32)
    energy, inliers = 0.0, Inliers(np.zeros(len(views.origins), f32), np.zeros(len(views.origins), f32))
    patch, most_cosine = f32(constants.point_patch), f32(constants.point_facing)
    for view in range(len(views.origins)):
        noise, axis = views.noise[view], at(views.axes[view], 2)
        across, count = min(noise, f32(constants.most_noise_across)), 0
        squeeze = across / noise
        for marker in range(KEYPOINT_COUNT, len(places)):
            place = at(places, marker)
            ray = sub(place, at(views.origins, view))
            # Always written and kept only if it faces the view, which spares a branch.
            surface[0, count], surface[1, count], surface[2, count] = _squeezed(place, axis, squeeze)
            facing[count] = marker
            count += dot(ray, at(normals, marker)) < most_cosine * norm(ray)
        first, total = views.starts[view], views.starts[view + 1] - views.starts[view]
        if count == 0 or total == 0:
            continue
        taken = min(total, most)
        precision = f32(constants.point_weight * squeeze**constants.correlation_power * total / taken / across**2)
        reach_squared = f32((constants.point_reach * across * slack) ** 2)
        swell = f32(min(constants.swell * max(noise - constants.swell_from, 0), constants.most_swell))
        for index in range(first, first + taken):
            point = at(points, index)
            marker = facing[nearest(surface, int(count), _squeezed(point, axis, squeeze))]
            normal, radius = at(normals, marker), radii[marker]
            gap = _squeezed(sub(sub(point, at(places, marker)), scale(normal, swell)), axis, squeeze)
            outward, lever = add(gap, scale(normal, radius)), scale(normal, swell - radius)
            residual, to_sphere = sphere_distance(outward, radius, norm(gap), patch)
            if not to_sphere:
                outward, lever = gap, scale(normal, swell)
            direction = _squeezed(scale(outward, f32(-1) / norm(outward)), axis, squeeze)
            inlier = reach_squared / (reach_squared + residual * residual)
            weight = weights[index] * inlier * inlier
            energy += 0.5 * precision * weights[index] * inlier * residual * residual
            add_row(rows, marker, lever, NONE, direction, residual, precision * weight)
            inliers.weights[view] += weight
            inliers.squares[view] += weight * residual * residual / dot(direction, direction)
    return energy, inliers

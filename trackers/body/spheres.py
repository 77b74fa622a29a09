"""The distance from a point to the body's surface, which near each sample is a sphere."""

from ..kernel import kernel
from .vectors import Real, Vector, norm


@kernel
def sphere_distance(from_centre: Vector, radius: Real, from_sample: Real, patch: Real) -> tuple[Real, bool]:
    """How far a point is outside the body, and whether that is measured to the sphere. All in metres.

        |from_centre| - radius     or, where it is larger in size,     from_sample - patch

    The sphere touches the body at the sample, from which the point is `from_sample` away, and stands for the surface
    only within `patch` of there: the sphere of a flat back reaches far beyond the body.
    """
    outside, beyond = norm(from_centre) - radius, from_sample - patch
    if beyond > abs(outside):
        return beyond, False
    return outside, True

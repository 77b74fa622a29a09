"""Stored depth as a frame's 16-bit integers, and the unit that it was stored in."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from .driver import SourceError

MILLIMETRE = 0.001
MAX_INTEGER_UNIT = 0.1
"""Metres."""
MAX_USUAL_METRES = 8.0
MAX_FLOAT_METRES = 65.0
MIN_FAR_METRES = 1.2
"""Only where the unit is assumed: the median distance of a room is under the first, and a tenth is beyond this."""


class DepthUnit(NamedTuple):
    metres: float
    """Of a stored value of 1."""
    floating: bool
    exact: bool = False
    """Whether integers stay as stored. Else a frame has millimetres, so one scene gives one result in any unit."""

    @property
    def depth_scale(self) -> float:
        """Of the frames."""
        return self.metres if not self.floating and (self.exact or self.metres > MILLIMETRE) else MILLIMETRE

    def convert(self, stored: np.ndarray) -> np.ndarray:
        """A writable, contiguous uint16 image. What is NaN, negative or too large for that becomes 0."""
        if (stored.dtype.kind == "f") != self.floating:
            raise ValueError(f"holds {stored.dtype} values, unlike the first images")
        rescaled = self.floating or self.metres != self.depth_scale
        if stored.dtype.kind == "u" and stored.itemsize == 2 and not rescaled:
            return np.require(stored, np.uint16, ("C", "W", "A"))
        with np.errstate(over="ignore", invalid="ignore"):
            if rescaled:
                stored = np.rint(np.multiply(stored, np.float32(self.metres / MILLIMETRE), dtype=np.float32))
            return np.where((stored > 0) & (stored <= 65535), stored, 0).astype(np.uint16, order="C")


def depth_unit(
    images: Iterable[np.ndarray], given: float | None, stated: float | None, where: object, usual: float = MILLIMETRE
) -> DepthUnit:
    """`given` by the user, else metres for floats, else as `stated` by the recording, else the `usual` one.

    A unit that is only assumed must make a room of the first of `images` that has readings.
    """
    if given and given > MAX_FLOAT_METRES:
        raise SourceError(f"{where}: --depth-scale counts metres a unit: for {given:g} a metre, give {1 / given:g}")
    floating, readings = False, np.empty(0)
    for image in images:
        floating, readings = image.dtype.kind == "f", image[np.isfinite(image) & (image > 0)]
        if readings.size:
            break
    median, far, farthest = np.quantile(readings.astype(float), (0.5, 0.9, 1)) if readings.size else (None,) * 3
    remedy = "give the metres in one unit with --depth-scale"
    if floating:
        if given or median is None:
            return DepthUnit(given or 1.0, True)
        if farthest is not None and farthest <= 1:
            raise SourceError(f"{where}: no depth is over 1, as in a normalised picture; if it is distance, {remedy}")
        for metres in filter(None, (1.0, stated)):
            if median * metres <= MAX_FLOAT_METRES:
                return DepthUnit(metres, True)
        raise SourceError(f"{where}: the median depth is {median:g}, so not in metres; {remedy} (0.001 for mm)")
    if metres := given or stated:
        if metres > MAX_INTEGER_UNIT:
            raise SourceError(f"{where}: the depth scale is {metres:g}, but counts metres a unit: 0.001 for mm")
        return DepthUnit(metres, False)
    if median is not None and far is not None and (median * usual > MAX_USUAL_METRES or far * usual < MIN_FAR_METRES):
        raise SourceError(
            f"{where}: does not state its depth unit, and at the usual {usual:g} m the scene would be "
            f"{median * usual:.2f} m away; {remedy} (0.001 for mm, 0.0002 for TUM RGB-D, 0.00025 for an L515)"
        )
    return DepthUnit(usual, False)

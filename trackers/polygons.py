"""Whether corners outline an area. Bad ones would make a zone that nobody meant."""

from collections.abc import Sequence

import numpy as np

_ROUNDING, _BESIDE = 1e-9, 1e-6
"""Metres: what counts as on a line, and what as just beside it."""


def outline_fault(corners: Sequence[tuple[float, float]]) -> str | None:
    """An outline may go either way round, repeat a corner, and touch itself, as one that reaches in to a hole does."""
    points = np.array([complex(*corner) for corner in corners])
    starts = points[abs(np.roll(points, -1) - points) > _BESIDE]
    edges = np.roll(starts, -1) - starts
    directions = edges / np.maximum(abs(edges), _ROUNDING)

    leftward = ((starts - starts[:, None]) * directions[:, None].conj()).imag  # (edges, corners)
    sides = np.sign(leftward) * (abs(leftward) > _ROUNDING)
    straddles = sides * np.roll(sides, -1, axis=1) < 0

    # Edges that cross exactly at a corner straddle nothing, but the parts on either side are circled in opposite ways.
    middles, step = starts + edges / 2, 1j * _BESIDE * directions
    rays = starts - np.concatenate([middles + step, middles - step])[:, None]
    windings = set(np.rint(np.angle(np.roll(rays, -1, axis=1) * rays.conj()).sum(1) / (2 * np.pi)).tolist()) - {0}

    if (straddles & straddles.T).any() or windings not in ({1}, {-1}, set()):
        return "crosses itself: list its corners in the order of a walk round it"
    return None if windings else "has no area: it needs three corners that are not in one line"

"""A coarse depth image, to tell a camera that has moved from people who move before it."""

import numpy as np

from ...drivers.frame import Frame
from .. import tuning


def coarse_depth(frame: Frame) -> np.ndarray:
    """In metres."""
    step = max(frame.camera.width // tuning.rig.PICTURE_COLUMNS, 1)
    return frame.depth[::step, ::step] * frame.camera.depth_scale


def changed_shares(now: np.ndarray, before: np.ndarray, tolerance: float = 1.0) -> tuple[float, float]:
    """Of the cells that both have, the shares that have come nearer and gone further; none if there are few.

    A cell has changed if it differs by more than `tolerance` times 3 cm plus 1 cm for each square metre of its depth.
    """
    if now.shape != before.shape or np.count_nonzero(both := (now > 0) & (before > 0)) <= 100:
        return 0.0, 0.0
    change = (now - before)[both] / (0.03 + 0.01 * now[both] ** 2)
    return float((change < -tolerance).mean()), float((change > tolerance).mean())

"""Term: keypoints lie at their targets."""

import numpy as np

from ..body.model import PosedBody
from ..body.vectors import at, cross, dot, norm, scale, sub
from ..kernel import kernel
from .constants import Constants
from .evidence import Targets
from .rows import NO_LEVER, NONE, Rows, add_row


@kernel
def keypoint_term(rows: Rows, body: PosedBody, targets: Targets, constants: Constants, slack: float) -> float:
    """E = KEYPOINT_WEIGHT * sum over targets of cauchy(|r|, KEYPOINT_REACH * slack). Three rows a target.

    r (3,) is keypoint - target in two directions across the target's ray and in one along it, each divided by the
    target's error that way and by 1 + (its error across) / KEYPOINT_INFLATION. It has no unit.
    """
    f32 = np.float32
    energy, reach_squared = 0.0, (constants.keypoint_reach * slack) ** 2
    for index in range(len(targets.keypoints)):
        keypoint, ray = targets.keypoints[index], at(targets.rays, index)
        # A detector that is unsure is wrong in the same way for many frames, so its word counts for less still.
        trust = f32(1 / (1 + targets.errors_across[index] / constants.keypoint_inflation))
        across = cross(ray, (f32(0), f32(1), f32(0)) if abs(ray[1]) < 0.9 else (f32(1), f32(0), f32(0)))
        across = scale(across, trust / norm(across) / targets.errors_across[index])
        directions = across, cross(ray, across), scale(ray, trust / targets.errors_along[index])
        offset = sub(at(body.markers, keypoint), at(targets.positions, index))
        excess = dot(directions[0], offset) ** 2 + dot(directions[1], offset) ** 2 + dot(directions[2], offset) ** 2
        excess /= reach_squared
        energy += 0.5 * constants.keypoint_weight * reach_squared * np.log1p(excess)
        for direction in directions:
            weight = f32(constants.keypoint_weight / (1 + excess))
            add_row(rows, keypoint, NO_LEVER, NONE, direction, dot(direction, offset), weight)
    return energy

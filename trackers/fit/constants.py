"""Carries `tuning/terms.py`, which says what each constant means, into the kernels."""

from typing import NamedTuple

from .. import tuning


class Constants(NamedTuple):
    point_weight: float
    point_reach: float
    point_patch: float
    point_facing: float
    most_noise_across: float
    correlation_power: float
    swell: float
    swell_from: float
    most_swell: float
    free_margin: float
    free_sigma: float
    free_slack: float
    free_reach: float
    free_samples: float
    keypoint_weight: float
    keypoint_inflation: float
    keypoint_reach: float
    collision_sigma: float
    collision_clearance: float
    collision_deepest: float
    floor_sigma: float
    floor_give: float
    floor_reach: float
    pose_weight: float
    limit_sigma: float
    motion_weight: float
    shape_weight: float
    coarse_samples: float
    damping: float
    longest_turn: float

    @classmethod
    def current(cls) -> "Constants":
        return cls._make([float(getattr(tuning.terms, name.upper())) for name in cls._fields])

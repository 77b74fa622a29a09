"""A bank of poses: captured motion, and generated poses for what that motion lacks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ..simulation.posing import follow_with_clavicle, reach, set_leg, t_poses, turn
from ..trackers.body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE, BONES, SIDES, mirror_poses
from .arms import ARM_BONES, replace_arms

Generator = np.random.Generator


class PoseBank(NamedTuple):
    poses: np.ndarray
    """(N, bones, 3), facing roughly +z."""
    stances: np.ndarray
    """(N,) names from `STANCES`, which say what furniture suits."""


def _legs(poses: np.ndarray, rng: Generator, unlike: float, **ranges: tuple[float, float]) -> dict[str, np.ndarray]:
    """Both legs from the same draw in `ranges`, but for a share `unlike` of the people. Returns the left one's."""
    count = len(poses)
    left = {name: rng.uniform(*span, count) for name, span in ranges.items()}
    own = rng.random(count) < unlike
    right = {
        name: np.where(own, rng.uniform(*span, count), left[name] + rng.normal(0, 2, count))
        for name, span in ranges.items()
    }
    set_leg(poses, "left", **left)
    set_leg(poses, "right", **right)
    return left


def _trunk(poses: np.ndarray, rng: Generator, forward: np.ndarray, freedom: float = 1.0) -> None:
    """Bent `forward` in degrees, and twisted and leaning by `freedom` times the usual."""
    count = len(poses)
    twist, lean = rng.laplace(0, 8 * freedom, count).clip(-65, 65), rng.laplace(0, 4.5 * freedom, count).clip(-50, 50)
    for bone, share in zip(("waist", "spine", "chest"), rng.dirichlet((4, 3, 2), count).T, strict=True):
        turn(poses, bone, share * forward, twist / 3, lean / 3)
    nod, look = rng.normal(3, 12, count), rng.laplace(0, 14, count).clip(-70, 70)
    for bone in ("neck", "skull"):
        turn(poses, bone, nod / 2 + rng.normal(0, 5, count), look / 2, rng.normal(0, 4, count))


def _stand(poses: np.ndarray, rng: Generator) -> None:
    _legs(poses, rng, 0.5, hip=(-6, 12), knee=(0, 14), ankle=(-4, 6), spread=(-3, 9), turn_out=(-5, 20))
    turn(poses, "pelvis", rng.normal(0, 4, len(poses)), 0, rng.normal(0, 2, len(poses)))
    _trunk(poses, rng, rng.normal(2, 7, len(poses)))


def _stride(poses: np.ndarray, rng: Generator) -> None:
    """Lunges, kicks and wide stands."""
    _stand(poses, rng)
    count, depth = len(poses), rng.uniform(0, 1, len(poses))
    spread = rng.exponential(9, count).clip(0, 45)
    set_leg(poses, "left", 95 * depth, depth * rng.uniform(20, 115, count), 5, spread, rng.uniform(0, 25, count))
    back = rng.uniform(-30, 5, count) * depth
    set_leg(poses, "right", back, depth * rng.uniform(0, 80, count), 15 * depth, spread * rng.random(count))


def _kick(poses: np.ndarray, rng: Generator) -> None:
    """One leg high in front, across, to the side or behind, with the trunk leaning away from it."""
    count = len(poses)
    lift, way = rng.uniform(25, 115, count), rng.uniform(-0.9, 3, count) * rng.random(count) ** 0.7
    forward, outward = lift * np.cos(way) * np.where(way > 1.6, 0.6, 1), 0.85 * lift * np.sin(way)
    tilt, lean = -forward * rng.uniform(0, 0.35, count), outward * rng.uniform(0.1, 0.55, count)
    knee = np.where(rng.random(count) < 0.5, rng.exponential(12, count), rng.uniform(20, 130, count))
    set_leg(poses, "left", forward + tilt, knee, rng.uniform(-45, 10, count), outward - lean, rng.normal(5, 20, count))
    bend = rng.uniform(0, 30, count)
    set_leg(poses, "right", tilt + bend / 2, bend, bend / 2, lean - 4, rng.uniform(0, 40, count))
    turn(poses, "pelvis", tilt, 0, lean)
    _trunk(poses, rng, rng.normal(5, 10, count) - tilt / 2)


def _twist(poses: np.ndarray, rng: Generator) -> None:
    """Swings, side bends and leaning back, on a wide stance."""
    _legs(poses, rng, 0.6, hip=(-12, 35), knee=(0, 45), ankle=(-10, 15), spread=(0, 25), turn_out=(-25, 35))
    turn(poses, "pelvis", rng.normal(4, 10, len(poses)), 0, rng.normal(0, 6, len(poses)))
    _trunk(poses, rng, rng.normal(5, 20, len(poses)), freedom=3)


def _squat(poses: np.ndarray, rng: Generator) -> None:
    count = len(poses)
    knee = rng.uniform(15, 145, count)
    ankle, tilt = knee * rng.uniform(0.2, 0.35, count), knee * rng.uniform(0, 0.3, count)
    for side in SIDES:
        set_leg(poses, side, knee - ankle + tilt, knee, ankle, rng.uniform(0, 25, count), rng.uniform(0, 15, count))
    turn(poses, "pelvis", tilt)
    _trunk(poses, rng, knee * rng.uniform(0, 0.4, count))


def _bend(poses: np.ndarray, rng: Generator) -> None:
    count = len(poses)
    tilt, knee = rng.uniform(10, 90, count), rng.exponential(20, count).clip(0, 80)
    for side in SIDES:
        set_leg(poses, side, tilt + 0.7 * knee + rng.normal(3, 6, count), knee, 0.3 * knee, rng.uniform(0, 12, count))
    turn(poses, "pelvis", tilt)
    _trunk(poses, rng, rng.uniform(5, 70, count), freedom=1.5)


def _sit(poses: np.ndarray, rng: Generator) -> None:
    legs = _legs(poses, rng, 0.4, hip=(55, 95), knee=(50, 115), ankle=(-20, 12), spread=(-5, 22), turn_out=(-8, 20))
    crossed = poses[: len(poses) // 8]
    set_leg(crossed, "right", legs["hip"][: len(crossed)] + 22, rng.uniform(60, 95, len(crossed)), -15, -18, 25)
    tilt = legs["hip"] - rng.uniform(78, 95, len(poses))
    turn(poses, "pelvis", tilt)
    _trunk(poses, rng, rng.normal(4, 14, len(poses)) - 0.7 * tilt)


def _sit_on_floor(poses: np.ndarray, rng: Generator) -> None:
    count = len(poses)
    knee, tilt = rng.uniform(0, 140, count), rng.uniform(-45, -5, count)
    open_hips = rng.random(count) * knee / 140
    for side in SIDES:
        hip = 88 + tilt + 0.45 * knee * (1 - 0.6 * open_hips) + rng.normal(0, 4, count)
        set_leg(poses, side, hip, knee, -25, 5 + 40 * open_hips, 65 * open_hips)
    turn(poses, "pelvis", tilt)
    _trunk(poses, rng, rng.uniform(5, 50, count))


def _kneel(poses: np.ndarray, rng: Generator) -> None:
    """Upright, on the heels, on one knee and on all fours."""
    count = len(poses)
    knee, tilt = rng.uniform(90, 150, count), np.where(rng.random(count) < 0.35, rng.uniform(50, 90, count), 0)
    for side in SIDES:
        set_leg(poses, side, knee - 90 + tilt, knee, rng.uniform(-55, 10, count), rng.uniform(0, 12, count))
    raised = (tilt == 0) & (knee < 115)
    set_leg(half := poses[raised], "left", 90, rng.uniform(80, 115, len(half)), 5, 8)
    poses[raised] = half
    turn(poses, "pelvis", tilt)
    _trunk(poses, rng, rng.normal(10, 12, count))


def _lie(poses: np.ndarray, rng: Generator) -> None:
    count = len(poses)
    roll = rng.choice([0, 90, 180], count, p=(0.5, 0.3, 0.2)) + rng.normal(0, 7, count)
    curl = rng.uniform(0, 70, count) * (abs(roll - 90) < 40)
    for side in SIDES:
        hip = (curl + rng.exponential(20, count)).clip(0, 115) * np.where(roll > 140, 0.1, 1)
        knee = hip * rng.uniform(0.5, 2, count) + rng.uniform(0, 110, count) * (rng.random(count) < 0.1)
        set_leg(poses, side, hip, knee.clip(0, 135), -25, rng.exponential(7, count), rng.uniform(0, 30, count))
    on_back = Rotation.from_rotvec([-np.pi / 2, 0, 0])
    poses[:, 0] = (on_back * Rotation.from_rotvec(np.radians(roll)[:, None] * (0, 1, 0))).as_rotvec()
    propped = rng.uniform(0, 45, count) * (rng.random(count) < 0.2) * np.cos(np.radians(roll))
    _trunk(poses, rng, rng.normal(3, 7, count) + 0.3 * curl + propped)


def _tumble(poses: np.ndarray, rng: Generator) -> None:
    """Handstands, cartwheels, planks and falls."""
    _legs(poses, rng, 0.6, hip=(-15, 75), knee=(0, 70), ankle=(-40, 0), spread=(0, 50))
    poses[:, 0] = Rotation.random(len(poses), rng=rng).as_rotvec()
    wheeling = poses[: len(poses) // 2]
    turn(wheeling, "pelvis", rng.normal(0, 20, len(wheeling)), 0, rng.uniform(50, 180, len(wheeling)))
    _trunk(poses, rng, rng.normal(0, 15, len(poses)))


def _captured(frames: np.ndarray, odds: np.ndarray, poses: np.ndarray, rng: Generator) -> None:
    poses[:] = frames[rng.choice(len(frames), len(poses), p=odds)]
    pelvis = Rotation.from_rotvec(poses[:, 0])
    left = pelvis.apply([1, 0, 0])
    heading = np.arctan2(-left[:, 2], left[:, 0])
    poses[:, 0] = (Rotation.from_rotvec(-heading[:, None] * (0, 1, 0)) * pelvis).as_rotvec()


STANCES: dict[str, tuple[float, Callable[[np.ndarray, Generator], None]]] = {
    "stand": (0.2, _stand),
    "stride": (0.035, _stride),
    "kick": (0.04, _kick),
    "twist": (0.045, _twist),
    "squat": (0.04, _squat),
    "bend": (0.06, _bend),
    "sit": (0.12, _sit),
    "floor": (0.02, _sit_on_floor),
    "kneel": (0.025, _kneel),
    "lie": (0.065, _lie),
    "tumble": (0.03, _tumble),
}
"""Each one's share of the bank; the rest is captured motion."""


def make_bank(motions: list[np.ndarray], count: int, rng: Generator) -> PoseBank:
    frames = np.concatenate(motions)
    # Walking and waiting fill most of the motion, so unusual frames are drawn more often.
    odds = np.linalg.norm(frames[:, 1:] - np.median(frames[:, 1:], axis=0), axis=(1, 2)).astype(float).clip(1, 3.5)
    rest = 1 - sum(share for share, _ in STANCES.values())
    recipes = STANCES | {"captured": (rest, partial(_captured, frames, odds / odds.sum()))}
    stances = rng.choice(list(recipes), count, p=[share for share, _ in recipes.values()])
    poses = t_poses(count)
    for name, (_, recipe) in recipes.items():
        recipe(chosen := poses[stances == name], rng)
        poses[stances == name] = chosen
    # Captured arms on other legs and trunks: real coordination, in many more combinations than were captured.
    borrowing = np.flatnonzero(rng.random(count) < np.where(stances == "captured", 0.15, 1))
    lenders = rng.choice(len(frames), len(borrowing), p=odds / odds.sum())
    poses[np.ix_(borrowing, ARM_BONES.ravel())] = frames[np.ix_(lenders, ARM_BONES.ravel())]
    replace_arms(poses, np.where(stances == "captured", 0.2, 0.75), rng)
    # The arms of someone who lies or stands on their hands are mostly in the plane of their trunk.
    flat = np.flatnonzero(np.isin(stances, ("lie", "tumble")) & (rng.random(count) < 0.55))
    raised = np.where(stances[flat] == "lie", rng.choice((-1.3, -0.3, 1), len(flat), p=(0.55, 0.2, 0.25)), 1.2)
    for side in SIDES:
        angle, length = rng.normal(raised, 0.3), 0.5 - rng.exponential(0.05, (len(flat), 1)).clip(0, 0.25)
        wrists = length * np.stack([np.cos(angle), np.sin(angle), rng.normal(0.05, 0.15, len(flat))], axis=1)
        reach(arms := poses[flat], side, wrists)
        poses[flat] = arms
    # Stooping people let their arms hang towards the floor.
    stooping = np.flatnonzero(np.isin(stances, ("bend", "kneel")) & (rng.random(count) < 0.6))
    stoop = Rotation.from_rotvec(-poses[stooping, : BONE["chest"] + 1, 0].sum(1)[:, None] * (1, 0, 0))
    gain = rng.uniform(-0.3, 1.2, count).clip(0)  # CMU's clavicles never move
    shrug = rng.normal((0, 0, 0.06), (0, 0.1, 0.13), (count, 3))
    for side in SIDES:
        reach(arms := poses[stooping], side, stoop.apply(rng.normal((0.02, -0.5, 0.05), 0.07, (len(stooping), 3))))
        poses[stooping] = arms
        follow_with_clavicle(poses, side, gain, shrug + rng.normal(0, (0, 0.08, 0.08), (count, 3)))
    looseness = np.array([0.1 if name.endswith(("ankle", "wrist")) else 0.06 for name in BONES])
    poses[:, ANGLE_BONES, ANGLE_AXES] += rng.normal(0, looseness[ANGLE_BONES], (count, len(ANGLE_BONES)))
    poses[::2] = mirror_poses(poses[::2])
    return PoseBank(poses, stances)

"""Gestures, and movements that are much like them but mean nothing. Each starts and ends standing at rest.

A gesture gives the time at which its telling part is over, before the arms come down.
"""

from .actor import Actor
from .solve import OUTWARD, standing_height

_ZERO = (0, 0, 0)


def _lower_arms(actor: Actor) -> float:
    over = actor.now
    actor.wait(0.15)
    actor.move(0.6, arm=actor.hanging, wrist=_ZERO, shift=_ZERO, pelvis=_ZERO, trunk=_ZERO, head=_ZERO)
    return over


def swipe(actor: Actor, towards: str = "left", side: str = "right", seconds: float = 0.45) -> float:
    arm, outward = f"{side}_arm", 1 if towards == side else -1
    actor.move(0.6, **{arm: (-0.1 - 0.55 * outward, 0, 0.8, 50)})
    actor.wait(0.15)
    actor.move(seconds / 2, **{arm: (-0.1, 0.03, 1, 40)})
    actor.move(seconds / 2, trunk=(0, 8 * OUTWARD[towards], 0), **{arm: (-0.1 + 0.6 * outward, 0, 0.8, 50)})
    return _lower_arms(actor)


def clap(actor: Actor, times: int = 2, seconds: float = 0.2) -> float:
    for raising in (0.5, *[seconds] * (times - 1)):
        actor.move(raising, arm=(0.08, -0.35, 1, 100))
        actor.move(seconds, arm=(-0.42, -0.35, 1, 95))
        actor.wait(0.08)
    return _lower_arms(actor) - 0.08


def push(actor: Actor, seconds: float = 0.4) -> float:
    actor.move(0.6, arm=(0.15, -0.35, 1, 135), wrist=(0, 0, 20))
    actor.wait(0.15)
    actor.move(seconds, arm=(0.03, 0.05, 1, 20), trunk=(4, 0, 0))
    return _lower_arms(actor)


def raise_hand(actor: Actor, side: str = "left") -> float:
    actor.move(0.4, **{f"{side}_arm": (0.4, -0.2, 0.8, 100)})
    actor.move(0.4, **{f"{side}_arm": (0.3, 1, 0.15, 25)})
    over = actor.now
    actor.wait(0.7)
    actor.move(0.4, **{f"{side}_arm": (0.4, -0.2, 0.8, 100)})
    actor.move(0.45, arm=actor.hanging)
    return over


def jump(actor: Actor, height: float = 0.22) -> float:
    size, flight = actor.size, (8 * height * actor.size / 9.81) ** 0.5
    crouch = {"shift": (0, -0.16 * size, -0.07 * size), "pelvis": (20, 0, 0), "lift": 0, "pitch": 0}
    actor.move(0.45, arm=(0.2, -1, -0.3, 20), **crouch)
    actor.move(0.17, shift=(0, 0.05 * size, 0), pelvis=(3, 0, 0), lift=0, pitch=-25, arm=(0.25, -0.8, 0.5, 50))
    actor.move(flight / 2, shift=(0, (0.05 + height) * size, 0), lift=height * size)
    actor.move(flight / 2, shift=(0, 0.05 * size, 0), lift=0, pitch=-25)
    landed = actor.now
    actor.move(0.2, **crouch)
    _lower_arms(actor)
    return landed


def fidget(actor: Actor) -> None:
    """Scratches the head, folds the arms, looks at a watch, rubs the hands or puts them on the hips."""
    arm = f"{actor.rng.choice(list(OUTWARD))}_arm"
    places = (
        (arm, (0.1, 1, 0.25, 135), (0.0, 1, 0.3, 130)),
        ("arm", (-0.75, -0.7, 0.6, 95), (-0.75, -0.72, 0.6, 97)),
        (arm, (-0.5, -0.4, 0.8, 100), (-0.48, -0.4, 0.8, 102)),
        ("arm", (-0.36, -0.8, 0.8, 80), (-0.3, -0.8, 0.8, 84)),
        ("arm", (0.1, -1, 0.05, 85), (0.1, -1, 0.07, 88)),
    )
    channel, *there = places[actor.rng.integers(len(places))]
    actor.move(actor.rng.uniform(0.7, 1.1), **{channel: there[0]})
    for place in there[::-1] * 3:
        actor.move(actor.rng.uniform(0.15, 0.3), **{channel: place})
    _lower_arms(actor)


def lie_down(actor: Actor, seconds: float = 1.5) -> None:
    """On the back, behind the feet, for so long; and gets up again."""
    size, floor = actor.size, 0.13 * actor.size - standing_height(actor.legs["left"])
    crouch = {"shift": (0, 0.62 * floor, -0.2 * size), "pelvis": (28, 0, 0), "trunk": (18, 0, 0)}
    seated = {"shift": (0, floor, -0.55 * size), "pelvis": (-28, 0, 0), "trunk": (25, 0, 0)}
    actor.move(0.9, arm=(0.1, -0.3, 1, 20), **crouch)
    actor.move(0.7, arm=(0.4, -0.6, 0.5, 40), **seated)
    actor.move(0.9, shift=(0, floor, -0.62 * size), pelvis=(-88, 0, 0), trunk=(2, 0, 0), arm=(0.3, 0, 1, 15))
    actor.wait(seconds)
    actor.move(0.9, arm=(0.4, -0.6, 0.5, 40), **seated)
    actor.move(0.7, arm=(0.1, -0.3, 1, 20), **crouch)
    actor.move(0.9, arm=actor.hanging, shift=_ZERO, pelvis=_ZERO, trunk=_ZERO)

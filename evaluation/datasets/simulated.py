"""Recordings that the simulator films as they are needed: a studio like MHAD's, and its named scenes."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ...simulation.film import Film
from ...simulation.living_room import FRONT_VIEW, chair, living_room
from ...simulation.motion import actions
from ...simulation.motion.actions import Seat
from ...simulation.motion.actor import Actor
from ...simulation.renderer import look_at, to_camera
from ...simulation.scene import Scene, cast, new_actor
from ...simulation.suite import MIDDLE, SCENES, named_scene
from .labelled import LabelledMoment, LabelledRecording

SUBJECTS = 12
_BEHIND = look_at((1.1, 1.3, -5.3), (0, 0.9, -3.0))
_GUARD = (-0.15, 0.05, 1, 125)


def _jump(actor: Actor) -> None:
    crouch = {"shift": (0, -0.16 * actor.size, -0.06), "pelvis": (18, 0, 0), "arm": (0.25, -1, -0.3, 20)}
    for _ in range(2):
        actor.move(0.4, lift=0, **crouch)
        actor.move(0.3, shift=(0, 0.2 * actor.size, 0), pelvis=(0, 0, 0), lift=0.17 * actor.size, arm=(0.2, 0, 1, 40))
    actor.move(0.35, lift=0, **crouch)


def _punch(actor: Actor) -> None:
    actor.move(0.5, arm=_GUARD, shift=(0, -0.04, 0))
    for side, twist in (("left", -22), ("right", 22)) * 2:
        actor.move(0.24, trunk=(6, twist, 0), **{f"{side}_arm": (-0.15, 0.1, 1, 12)})
        actor.move(0.3, trunk=(3, 0, 0), **{f"{side}_arm": _GUARD})


def _wave_both(actor: Actor) -> None:
    actor.move(0.5, arm=(1, -0.1, 0.4, 50))
    for _ in range(3):
        actor.move(0.35, arm=(0.3, 1, 0.25, 60))
        actor.move(0.35, arm=(1, 0.6, 0.25, 40))


def _clap(actor: Actor) -> None:
    actor.move(0.5, arm=(0.2, -0.5, 1, 85))
    for _ in range(4):
        actor.move(0.22, arm=(-0.42, -0.45, 1, 90))
        actor.move(0.26, arm=(0.2, -0.5, 1, 85))


def _throw(actor: Actor) -> None:
    actor.move(0.6, right_arm=(0.8, 0, 0.5, 100), left_arm=(0.3, -0.4, 1, 40))
    actor.move(0.5, right_arm=(0.8, 0.8, -0.3, 95), trunk=(-6, -28, 0))
    actor.move(0.25, right_arm=(0.15, 0.4, 1, 15), left_arm=actor.hanging, trunk=(12, 18, 0))
    actor.move(0.3, right_arm=(-0.4, -0.7, 0.8, 25), trunk=(20, 25, 0))
    actor.move(0.6, arm=actor.hanging, trunk=(0, 0, 0))


_STANDING: dict[str, Callable[[Actor], None]] = {
    "a01": _jump,
    "a02": partial(actions.jumping_jacks, times=2),
    "a03": actions.bend,
    "a04": _punch,
    "a05": _wave_both,
    "a06": partial(actions.wave, times=2),
    "a07": _clap,
    "a08": _throw,
}
_SEATED = ("a09", "a10", "a11")
"""Sitting down and standing up, sitting down, and standing up."""


def studio_scene(subject: int, action: str, seed: int = 0) -> Scene:
    """One of MHAD's 11 actions, numbered as there, between two cameras. A subject has one body in all of them."""
    rng = np.random.default_rng((seed, subject))
    seat = Seat((MIDDLE[0], MIDDLE[1] - 0.3), rng.uniform(-0.5, 0.5))
    actor, props, start = new_actor(rng, MIDDLE, seat.heading), living_room(), 0.0
    if action in _SEATED:
        actor, props = Actor(actor.figure, seat.spot(actor.size), seat.heading, rng), (*props, chair(seat))
        actions.sit_down(actor)
        start = actor.now if action == "a11" else 0.0
        actor.wait(0.3)
        if action != "a10":
            actions.stand_up(actor)
    else:
        _STANDING[action](actor)
    person = cast(actor)
    return Scene((person._replace(motion=person.motion.after(start)),), props, (FRONT_VIEW, _BEHIND), actor.now - start)


def _play(make_scene: Callable[[], Scene]) -> Iterator[LabelledMoment]:
    scene = make_scene()
    for frames, truth in Film(scene):
        yield LabelledMoment(frames, to_camera(truth.positions, scene.viewpoints[0]))


def studio(seed: int) -> list[LabelledRecording]:
    return [
        LabelledRecording(
            f"s{n:02}_{action}", partial(_play, partial(studio_scene, n, action, seed)), f"s{n:02}", action
        )
        for n in range(1, SUBJECTS + 1)
        for action in (*_STANDING, *_SEATED)
    ]


def suite(seed: int) -> list[LabelledRecording]:
    return [LabelledRecording(name, partial(_play, partial(named_scene, name, seed))) for name in SCENES]

"""How often a hand's state is right, by sensor and distance: python -m benchmarks.hands

Each trial is a simulated adult, tracked from depth alone, who faces the camera give or take 30 degrees. Each arm
hangs, or moves between two raised places with the hand turned any way. Halfway, each hand opens or closes.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
import typer
from posewire.protocol.joints import INDEX
from posewire.simulation.film import Film
from posewire.simulation.hands import add_fingers, random_shape
from posewire.simulation.living_room import living_room
from posewire.simulation.renderer import look_at
from posewire.simulation.scene import Person, Scene, cast, new_actor
from posewire.trackers.body.skeleton import SIDES
from posewire.trackers.hybrid import HybridTracker, create
from posewire.trackers.tracker import TrackerOptions

# name: its kind of noise, and its focal length in pixels
CAMERAS = {"azure": ("tof", 504), "kinect2": ("tof", 365), "kinect1": ("structured", 575), "d435": ("stereo", 425)}
OPTIONS = TrackerOptions(color=False)
FPS, FRAMES = 30, 36
CHANGE = (0.5, 0.6)
"""Seconds at which the fingers start and stop moving."""
SETTLE = 0.3
"""Seconds after the start, and after the change, that are not scored."""


class Trace(NamedTuple):
    """One hand in one trial, frame by frame."""

    raised: bool
    true: np.ndarray
    reported: np.ndarray
    visible: np.ndarray


def perform(distance: float, rng: np.random.Generator) -> tuple[Person, list[bool], list[list[str]]]:
    """A person, which of their hands are raised, and each hand's two states."""
    actor = new_actor(rng, (rng.uniform(-0.1, 0.1) * distance, -distance), rng.uniform(-0.5, 0.5))
    actor.figure = add_fingers(actor.figure)
    raised = [bool(rng.random() < 0.75) for _ in SIDES]
    arms = rng.uniform((-0.1, -0.4, 0.3, 30), (1, 0.9, 1, 120), (2, 4))
    wrists = rng.normal(0, (55, 8, 18), (2, 3))
    for seconds in (0.5, FRAMES / FPS):
        arms, wrists = arms + rng.normal(0, (0.15, 0.15, 0.1, 8), (2, 4)), wrists + rng.normal(0, 6, (2, 3))
        targets = {}
        for index in np.flatnonzero(raised):
            targets |= {f"{SIDES[index]}_arm": arms[index], f"{SIDES[index]}_wrist": wrists[index]}
        actor.move(seconds, **targets)
    states = [rng.permutation(["open", "closed"]).tolist() for _ in SIDES]
    shapes = [[random_shape(state, rng) for state in both] for both in states]

    def hands(time: float) -> tuple:
        return tuple(first.towards(second, float(np.interp(time, CHANGE, (0, 1)))) for first, second in shapes)

    person = cast(actor)
    return person._replace(motion=person.motion.after(0.5), hands=hands), raised, states


def trials(camera: str, distance: float, count: int, seed: int) -> Iterator[Trace]:
    sensor, focal = CAMERAS[camera]
    resolution, viewpoint = (
        (round(640 * focal / 525), round(480 * focal / 525)),
        look_at((0, 1.4, 0), (0, 1.3, -distance)),
    )
    for trial in range(count):
        person, raised, states = perform(distance, np.random.default_rng((seed, trial)))
        scene = Scene((person,), living_room(), (viewpoint,), FRAMES / FPS, sensor, resolution, FPS, trial)
        tracker, reported, visible = HybridTracker(OPTIONS, None), [], []
        for frames, truth in Film(scene):
            hands = [skeleton.hands for skeleton in tracker.update(frames).skeletons]
            reported.append([getattr(hands[0], side).state if hands else "unknown" for side in SIDES])
            visible.append(truth.visible[0, 0, [INDEX[f"{side}_hand"] for side in SIDES]])
        changed = np.arange(FRAMES) / FPS > np.mean(CHANGE)
        for index, (first, second) in enumerate(states):
            yield Trace(
                raised[index], np.where(changed, second, first), *(np.array(a)[:, index] for a in (reported, visible))
            )


def summary(traces: list[Trace]) -> str:
    times = np.arange(FRAMES) / FPS
    raised, true, reported, visible = map(np.array, zip(*traces, strict=True))
    scored = visible & (((times >= SETTLE) & (times <= CHANGE[0])) | (times >= CHANGE[1] + SETTLE))
    right, wrong = reported == true, (reported != true) & (reported != "unknown")
    shares = right[scored], wrong[scored], right[raised][scored[raised]], right[~raised][scored[~raised]]
    # A hand that was right and stops being so, although it did not change.
    lapses = sum((scored[:, a] & scored[:, b] & right[:, a] & ~right[:, b]).sum() for a, b in pairwise(range(FRAMES)))
    figures = *(100 * share.mean() for share in shares), 60 * FPS * lapses / scored.sum()
    return " | ".join(f"{figure:.1f}" for figure in figures)


def main(
    camera: Annotated[list[str] | None, typer.Option(help=", ".join(CAMERAS))] = None,
    distance: Annotated[list[float] | None, typer.Option(help="Metres to the body.")] = None,
    people: int = 30,
    seed: int = 1,
) -> None:
    create(OPTIONS)
    print("| Camera | Metres | Right % | Wrong % | Raised: right % | Hanging: right % | Lapses a minute |")
    print("|---" * 7 + "|")
    for name in camera or CAMERAS:
        for metres in distance or (1.5, 2.5, 3.5):
            print(f"| {name} | {metres} | {summary(list(trials(name, metres, people, seed)))} |", flush=True)


if __name__ == "__main__":
    typer.run(main)

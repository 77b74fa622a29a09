"""Gestures that are noticed, how late, and those that were not made: python -m benchmarks.gestures COMMAND

`made` and `ordinary` film simulated people and track them from depth. `captured` takes skeletons straight from CMU's
motion capture.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import typer
from posewire.protocol.events import BodyState, People, events_between
from posewire.protocol.messages import GestureEvent
from posewire.simulation.figure import typical_body
from posewire.simulation.film import Film
from posewire.simulation.living_room import FRONT_VIEW, living_room
from posewire.simulation.motion import actions, gestures
from posewire.simulation.motion.actor import Actor
from posewire.simulation.motion.walking import turn, walk
from posewire.simulation.scene import ADULT, CHILD, Scene, cast, new_actor
from posewire.trackers.hybrid import create
from posewire.trackers.interaction.interpreter import Interpreter
from posewire.trackers.tracker import Pose, Skeleton, TrackerOptions, Tracking
from posewire.training.cmu import read_motion, read_path, read_skeleton

app = typer.Typer(add_completion=False)
Timed = Iterable[tuple[float, Tracking]]


def _wave(actor: Actor) -> float:
    actions.wave(actor)
    return actor.now - 0.85


ROUTINE: dict[str, Callable[[Actor], float]] = {
    "swipe_left": gestures.swipe,
    "swipe_right": partial(gestures.swipe, towards="right"),
    "wave": _wave,
    "clap": partial(gestures.clap, times=1),
    "push": gestures.push,
    "jump": gestures.jump,
    "left_hand_raised": gestures.raise_hand,
}
# heights, heading in degrees, frames a second
CONDITIONS = {
    "Adult": (ADULT, 0, 30),
    "Child": (CHILD, 0, 30),
    "Turned 45°": (ADULT, 45, 30),
    "From the side": (ADULT, 90, 30),
    "10 fps": (ADULT, 0, 10),
}
# Model-labelled by the trials' movements.
CAPTURED = {
    "Walking and running": ("02_0[1-3]", "03_*", "07_*", "08_*", "09_*", "16_1[1-9]", "16_[2-5]?", "35_01", "91_01"),
    "Exercising": ("13_29", "13_3[01]", "02_05"),
    "Sitting, stairs, washing, talking": ("13_01", "14_2[1-3789]", "14_30", "83_*", "02_10", "18_08"),
    "Dance and martial arts": ("05_*", "49_*", "55_*", "131_*", "135_*"),
}


class Cost:
    """Processor seconds."""

    tracker = interpreter = 0.0
    frames = 0


def tracked(actor: Actor, fps: float, seed: int) -> Iterator[tuple[float, Tracking]]:
    scene = Scene((cast(actor),), living_room(), (FRONT_VIEW,), actor.now, fps=fps, seed=seed)
    tracker = create(TrackerOptions(color=False))
    for frames, _ in Film(replace(scene, sensor=("structured", "tof", "stereo")[seed % 3])):
        start = time.process_time()
        tracking = tracker.update(frames)
        Cost.tracker += time.process_time() - start
        yield frames[0].elapsed, tracking


def started(moments: Timed) -> list[GestureEvent]:
    interpreter, events = Interpreter(), []
    before: People = {}
    for elapsed, tracking in moments:
        start = time.process_time()
        skeletons = interpreter.update(tracking, elapsed).skeletons
        Cost.interpreter, Cost.frames = Cost.interpreter + time.process_time() - start, Cost.frames + 1
        people = {each.id: BodyState(gestures=each.gestures) for each in skeletons}
        events += events_between(before, people, 0, elapsed)
        before = people
    return [event for event in events if isinstance(event, GestureEvent) and event.event == "started"]


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).items()) or "none"


def say_cost() -> None:
    each, share = 1e6 * Cost.interpreter / Cost.frames, 100 * Cost.interpreter / Cost.tracker
    print(f"\nPostures and gestures take {each:.0f} µs a person, {share:.1f}% of the tracker's processor time.")


@app.command()
def made(people: int = 3, seed: int = 0) -> None:
    """Each person makes each gesture once. A hand that is raised to wave is no mistake."""
    print("| Condition | Noticed | Missed | Not made | Latest, s after the end |\n|---|---|---|---|---|")
    for condition, (heights, heading, fps) in CONDITIONS.items():
        delays, missed, false = [], [], []
        for number in range(seed, seed + people):
            rng = np.random.default_rng((number, heading, fps))
            actor, spans = new_actor(rng, (0, -2.8), np.radians(heading + rng.uniform(-10, 10)), heights), {}
            actor.wait(0.6)
            for name, perform in ROUTINE.items():
                spans[name] = actor.now, perform(actor), actor.now
                actor.wait(0.2)
            events = started(tracked(actor, fps, number))
            for name, (start, end, rest) in spans.items():
                during = [event for event in events if start <= event.elapsed < rest + 0.2]
                right = [event.elapsed - end for event in during if event.gesture == name]
                delays += right[:1]
                missed += [name] * (not right)
                allowed = name, "right_hand_raised" if name == "wave" else name
                false += [event.gesture for event in during if event.gesture not in allowed]
        noticed = f"{len(delays)} of {len(delays) + len(missed)}"
        print(f"| {condition} | {noticed} | {listed(missed)} | {listed(false)} | {max(delays):.2f} |", flush=True)
    say_cost()


def live_a_minute(actor: Actor) -> None:
    rng = actor.rng
    doings = (
        lambda: walk(actor, (rng.uniform(-1.2, 1.2), rng.uniform(-4, -2.6)), speed=rng.uniform(0.7, 1.5)),
        lambda: turn(actor, rng.uniform(-2, 2)),
        lambda: actions.squat(actor, 1, rng.uniform(0.2, 0.45)),
        lambda: actions.jumping_jacks(actor, 3),
        lambda: actions.bend(actor, rng.uniform(50, 100)),
        lambda: actions.reach(
            actor, rng.choice(["left", "right"]), (rng.uniform(-0.2, 0.8), rng.uniform(-0.6, 0.2), 0.8)
        ),
        lambda: gestures.fidget(actor),
        lambda: gestures.fidget(actor),
    )
    while actor.now < 60:
        doings[rng.integers(len(doings))]()
        actor.wait(rng.uniform(0, 0.6))


@app.command()
def ordinary(minutes: int = 10, seed: int = 0) -> None:
    """People walk, turn, exercise, reach and fidget, for a minute each."""
    false = []
    for number in range(seed, seed + minutes):
        actor = new_actor(np.random.default_rng(number), (0, -3), 0, CHILD if number % 5 == 4 else ADULT)
        live_a_minute(actor)
        events = started(tracked(actor, 30, number))
        print(f"Minute {number}:", *(f"{event.gesture} at {event.elapsed:.1f} s" for event in events), flush=True)
        false += [event.gesture for event in events]
    print(f"Gestures in {Cost.frames / 1800:.1f} minutes: {listed(false)}")
    say_cost()


def from_capture(path: Path) -> Iterator[tuple[float, Tracking]]:
    figure, seen = typical_body(), np.ones(23, bool)
    poses = read_motion(path, read_skeleton(path.with_name(path.name.split("_")[0] + ".asf")))
    for index, (angles, place) in enumerate(zip(poses, read_path(path), strict=True)):
        pose = Pose(figure.posed(angles, place).keypoints[:23], np.zeros((23, 4)))
        skeleton = Skeleton(1, 1.0, pose, pose, seen, seen, np.zeros(3), figure.height, (False, False))
        yield index / 30, Tracking([skeleton], {0: FRONT_VIEW}, floor_found=False)


@app.command()
def captured(motion: Path) -> None:
    """Real people's movements, from a folder of CMU's files."""
    print("| Motion | Minutes | Gestures |\n|---|---|---|")
    for kind, patterns in CAPTURED.items():
        paths, before = [path for pattern in patterns for path in sorted(motion.glob(f"{pattern}.amc"))], Cost.frames
        names = [event.gesture for path in paths for event in started(from_capture(path))]
        print(f"| {kind} | {(Cost.frames - before) / 1800:.1f} | {listed(names)} |")


if __name__ == "__main__":
    app()

"""How far step length, rise time and confidence can be trusted, on simulated people:
python -m posewire.evaluation.gait
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

import numpy as np
import typer

from ..protocol.joints import JOINTS
from ..protocol.transforms import transform_points
from ..simulation.film import Film
from ..simulation.scene import Scene
from ..simulation.suite import named_scene
from ..trackers.registry import create_tracker
from ..trackers.tracker import Tracker, TrackerOptions
from .markdown import markdown_table
from .movement import Event, rise_times, step_lengths

Row = dict[str, object]
_SAME_PERSON = 0.4
"""Mean metres between a skeleton's joints and a person's."""
_SAME_EVENT = 0.25
"""Seconds."""
_CONFIDENCE_EDGES = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1)
_MEASURES = {"step length, mm": ("gait", step_lengths), "rise time, ms": ("sit-to-stand", rise_times)}
_OCCLUDING_SCENES = ("turning", "crossing", "six", "seated")


class Run(NamedTuple):
    """Arrays are (frames, people, 23, ...) in the scene's world; NaN where a person had no skeleton."""

    true: np.ndarray
    positions: np.ndarray
    confidence: np.ndarray
    tracked: np.ndarray
    fps: float


def follow(scene: Scene, tracker: Tracker) -> Run:
    film = Film(scene)
    shape = len(film), len(scene.people), len(JOINTS)
    true, positions = np.full((2, *shape, 3), np.nan)
    run = Run(true, positions, np.full(shape, np.nan), np.zeros(shape, bool), scene.fps)
    for index, (frames, truth) in enumerate(film):
        tracking, run.true[index] = tracker.update(frames), truth.positions
        to_scene = scene.viewpoints[0] @ np.linalg.inv(tracking.camera_to_world[0])
        for skeleton in tracking.skeletons:
            joints = transform_points(skeleton.pose.positions, to_scene)
            distances = np.linalg.norm(truth.positions - joints, axis=-1).mean(-1)
            if distances.min(initial=np.inf) < _SAME_PERSON:
                who = index, distances.argmin()
                run.positions[who], run.confidence[who] = joints, skeleton.joint_confidence
                run.tracked[who] = skeleton.tracked
    return run


def _spread(errors: np.ndarray) -> Row:
    if not len(errors):
        return {"mean error": None, "95% within": None}
    return {"mean error": f"{abs(errors).mean():.1f}", "95% within": f"{np.percentile(abs(errors), 95):.1f}"}


def event_errors(runs: Sequence[Run], measure: Callable[[np.ndarray, float], list[Event]]) -> Row:
    """One measure, taken in the same way from the true and the tracked joints; in thousandths of its unit."""
    values, errors, extra = [], [], 0
    for run in runs:
        found = measure(run.positions[:, 0], run.fps)
        for event in measure(run.true[:, 0], run.fps):
            values.append(1000 * event.value)
            if match := next((each for each in found if abs(each.time - event.time) < _SAME_EVENT), None):
                found.remove(match)
                errors.append(1000 * (match.value - event.value))
        extra += len(found)
    counts = {"found": f"{len(errors)} of {len(values)}", "extra": extra, "true mean": f"{np.mean(values):.0f}"}
    return counts | {"bias": f"{np.mean(errors):+.1f}" if errors else None} | _spread(np.array(errors))


def error_by_confidence(runs: Sequence[Run]) -> list[Row]:
    """Millimetres, over all joints of found people, hidden ones included."""
    errors = np.concatenate([1000 * np.linalg.norm(run.positions - run.true, axis=-1).ravel() for run in runs])
    confidence = np.concatenate([run.confidence.ravel() for run in runs])
    tracked, found = np.concatenate([run.tracked.ravel() for run in runs]), np.isfinite(errors)
    bins = np.digitize(confidence, _CONFIDENCE_EDGES[1:-1])
    groups = {f"confidence {a} to {b}": bins == number for number, (a, b) in enumerate(pairwise(_CONFIDENCE_EDGES))}
    return [
        {"joints": title, "share": f"{(chosen & found).sum() / max(found.sum(), 1):.1%}"}
        | _spread(errors[chosen & found])
        for title, chosen in (groups | {"tracked": tracked, "inferred": ~tracked}).items()
    ]


def main(
    people: Annotated[int, typer.Option(min=1, help="How many times each scene is cast.")] = 4,
    sensor: Literal["structured", "stereo", "tof"] = "structured",
    color: bool = True,
    smoothing: bool = True,
) -> None:
    """Print the errors of the hybrid tracker as Markdown tables."""

    def runs_of(name: str) -> list[Run]:
        scenes = (replace(named_scene(name, seed), sensor=sensor) for seed in range(people))
        options = TrackerOptions(color=color, smoothing=smoothing)
        return [follow(scene, create_tracker("hybrid", options)) for scene in scenes]

    runs = {name: runs_of(name) for name in (*(name for name, _ in _MEASURES.values()), *_OCCLUDING_SCENES)}
    rows = [{"measure": title} | event_errors(runs[name], measure) for title, (name, measure) in _MEASURES.items()]
    every = [run for each in runs.values() for run in each]
    found = np.concatenate([np.isfinite(run.confidence[..., 0]).ravel() for run in every]).mean()
    print(f"Simulated {sensor} sensor; people had a skeleton {found:.1%} of the time.\n\n{markdown_table(rows)}")
    print(f"\nJoint error in mm:\n\n{markdown_table(error_by_confidence(every))}")


if __name__ == "__main__":
    typer.run(main)

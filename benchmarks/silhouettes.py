"""How well silhouettes overlap the truth in simulated scenes, and their cost: python -m benchmarks.silhouettes"""

import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import typer
from posewire.protocol.messages import StreamOptions
from posewire.service.tracking.guard import GuardedTracker
from posewire.service.tracking.moment import TrackedMoment
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.tracker import TrackerOptions
from scipy.optimize import linear_sum_assignment

SETTLE = 3
"""Frames that the tracker may take to confirm a person."""


def filmed(name: str, sensor: str, seed: int, every: int) -> Iterator[tuple[TrackedMoment, np.ndarray]]:
    """Some of the tracked moments, with their true labels."""
    film, tracker = Film(replace(named_scene(name, seed), sensor=sensor)), GuardedTracker(TrackerOptions(color=False))
    for index, (frames, _) in enumerate(film):
        if (moment := tracker.track(frames)) and index >= SETTLE and index % every == 0:
            yield moment, film.silhouettes(index)


def overlaps(labels: np.ndarray, true: np.ndarray) -> np.ndarray:
    """Rows of intersection and union, for people and silhouettes matched one to one. One without a match scores 0."""
    counts = np.zeros((int(max(true.max(), labels.max())) + 1,) * 2)
    np.add.at(counts, (true, labels), 1)
    people, found = np.add(linear_sum_assignment(counts[1:, 1:], maximize=True), 1)
    shared = counts[people, found]
    either = counts.sum(1)[people] + counts.sum(0)[found] - shared
    return np.column_stack([shared, either])[either > 0]


def main(seed: int = 0, every: int = 5) -> None:
    print("| Scene | Sensor | Intersection over union | Mean of people's | CPU ms a frame | kB |\n" + "|---" * 6 + "|")
    for name, sensor in (("six", "structured"), ("six", "tof"), ("six", "stereo"), ("crossing", "structured")):
        rows, costs = [], []
        for moment, true in filmed(name, sensor, seed, every):
            start = time.process_time()
            png = moment.message(StreamOptions(silhouettes=True)).silhouettes or b""
            costs.append((1000 * (time.process_time() - start), len(png) / 1000))
            rows += [*overlaps(np.asarray(moment.silhouettes(moment.frames[0])), true)]
        (shared, either), (ms, size) = np.transpose(rows), np.median(costs, axis=0)
        overall, each = shared.sum() / either.sum(), np.mean(shared / either)
        print(f"| {name} | {sensor} | {overall:.3f} | {each:.3f} | {ms:.1f} | {size:.1f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)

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

SETTLE = 3
"""Frames that the tracker may take to confirm a person."""


def filmed(name: str, sensor: str, seed: int, every: int) -> Iterator[tuple[TrackedMoment, np.ndarray]]:
    """Some of the tracked moments, with their true labels."""
    film, tracker = Film(replace(named_scene(name, seed), sensor=sensor)), GuardedTracker(TrackerOptions(color=False))
    for index, (frames, _) in enumerate(film):
        if (moment := tracker.track(frames)) and index >= SETTLE and index % every == 0:
            yield moment, film.silhouettes(index)


def overlaps(labels: np.ndarray, true: np.ndarray) -> np.ndarray:
    """Rows of intersection and union: for each person in the picture, with the silhouette that covers most of them.

    A silhouette on no one has a row too.
    """
    counts = np.zeros((true.max() + 1, labels.max() + 2))
    np.add.at(counts, (true, labels), 1)
    people = [person for person in range(1, len(counts)) if counts[person].any()]
    found = [int(counts[person, 1:].argmax()) + 1 for person in people]
    rows = [
        (counts[a, b], counts[a].sum() + counts[:, b].sum() - counts[a, b]) for a, b in zip(people, found, strict=True)
    ]
    return np.array(
        rows + [(0, counts[:, b].sum()) for b in range(1, counts.shape[1]) if b not in found and counts[:, b].any()]
    )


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

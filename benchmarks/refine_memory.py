"""Memory and disk while a long recording is refined: python benchmarks/refine_memory.py [--minutes 60]

The recording is two seconds of the simulated exercise, played to and fro.
"""

import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer
from posewire.service.tracking.guard import GuardedTracker
from posewire.service.tracking.refinement import Refinement
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.tracker import TrackerOptions

FPS, ROWS = 30, 6


def main(minutes: float = 60) -> None:
    film, options = Film(replace(named_scene("structured"), resolution=(320, 240))), TrackerOptions(color=False)
    frames = [film.render(index).frames[0] for index in range(2 * FPS)]
    tracker, count, process = GuardedTracker(options), round(60 * FPS * minutes), psutil.Process()
    print("pass      minute  memory_MB  cpu_seconds")

    def report(stage: str, done: int) -> None:
        if done % max(count // ROWS, 1) == 0:
            memory = process.memory_info().rss / 1e6
            print(f"{stage:8} {done / FPS / 60:7.1f} {memory:10.0f} {time.process_time():12.0f}", flush=True)

    with TemporaryDirectory() as folder, closing(Refinement(tracker, options, Path(folder))) as refinement:
        for index, frame in zip(range(count), cycle(frames + frames[-2:0:-1])):
            if moment := tracker.track([replace(frame, index=index, elapsed=index / FPS)]):
                refinement.add(moment)
            report("tracking", index + 1)
        for done, _ in enumerate(refinement, start=1):
            report("refining", done)


if __name__ == "__main__":
    typer.run(main)

"""What `posewire.Tracker.update` costs beyond its frame's own `compute_ms`.

    python benchmarks/api_overhead.py [SOURCE...]

By default on the simulated person and on six people. Each frame counts with its fastest of five runs, which leaves out
what other programs on the machine take.
"""

import sys
from contextlib import closing
from itertools import islice
from time import perf_counter

import numpy as np
import posewire
from posewire.drivers.frame import Frame
from posewire.service.capture.sources import open_source
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene

FRAMES, RUNS = 90, 5


def frames_of(source: str) -> list[Frame]:
    if source in ("structured", "six"):
        return [moment.frames[0] for moment in islice(Film(named_scene(source)), FRAMES)]
    with closing(open_source(source)) as moments:
        return [moment[0] for moment in islice(moments, FRAMES)]


def measure(frames: list[Frame], floats: bool, coordinates: str) -> tuple[float, float]:
    """Mean `compute_ms`, and mean milliseconds beyond it."""
    depths = [each.depth * np.float32(each.camera.depth_scale) if floats else each.depth for each in frames]
    times = np.empty((RUNS, len(frames), 2))
    for run in times:
        tracker = posewire.Tracker(frames[0].camera, coordinates=coordinates)
        for row, frame, depth in zip(run, frames, depths, strict=True):
            fresh = depth.copy()  # In the cache, as an image that has just arrived is.
            start = perf_counter()
            message = tracker.update(fresh, frame.color, frame.elapsed)
            row[1] = 1000 * (perf_counter() - start) - message.compute_ms
            row[0] = message.compute_ms
    return tuple(times.min(axis=0).mean(axis=0))


def main(sources: list[str]) -> None:
    print(f"{'source':14} {'depth':8} {'coordinates':11} compute_ms  beyond_ms  beyond")
    for source in sources or ["structured", "six"]:
        frames = frames_of(source)
        for floats, coordinates in ((False, "world"), (False, "camera"), (True, "world")):
            compute, beyond = measure(frames, floats, coordinates)
            form = f"{source[-14:]:14} {'float32' if floats else 'uint16':8} {coordinates:11}"
            print(f"{form} {compute:10.2f} {beyond:10.3f} {beyond / compute:7.1%}")


if __name__ == "__main__":
    main(sys.argv[1:])

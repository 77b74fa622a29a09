"""One simulated clip, with frames dropped, in every layout and kind of bag: python -m benchmarks.layouts [--color]

Each is tracked, and compared with the clip folder. The status is not 0 if a time differs, or a joint by 2 mm.
"""

import logging
import re
import shutil
import time
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import posewire
import typer
from posewire.evaluation.markdown import markdown_table
from posewire.service.capture.sources import open_source
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene

from tests.drivers.ros_bags import BAGS
from tests.drivers.saved_folders import FOLDERS
from tests.drivers.scenes import write_clip

COLUMNS = "Saved as", "Worst time (us)", "Mean joint (mm)", "Worst joint (mm)", "Reading (ms a frame)"
DROPPED = 7, 15, 16, 17, 31
MAX_SECONDS, MAX_MM = 1e-5, 2.0
FARTHEST_MM = 10_000
"""compressedDepth keeps no more by default."""


def tracked(source: str, color: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each frame's index and time, and its joints: NaN while no one is found."""
    frames = list(posewire.track(source, coordinates="camera", color=color))
    joints = np.full((len(frames), 23, 3), np.nan)
    for row, frame in zip(joints, frames, strict=True):
        for body in frame.bodies[:1]:
            row[:] = [joint.position for joint in body.joints.values()]
    return np.array([(frame.frame, frame.elapsed) for frame in frames]), joints


def reading_ms(source: str) -> float:
    """Of processor time a frame, colour included."""
    with closing(open_source(source)) as opened:
        start = time.process_time()
        count = sum(1 for _ in opened) - 1  # The first was read in opening.
        return 1000 * (time.process_time() - start) / count


def main(color: bool = False, frames: int = 40, only: str = "") -> None:
    logging.disable(logging.WARNING)
    film = islice(Film(named_scene("structured")), frames)
    clip = [replace(each, depth=each.depth * (each.depth < FARTHEST_MM)) for [each], _ in film]
    clip = [frame for frame in clip if frame.index not in DROPPED]
    rows, all_well = [], True
    with TemporaryDirectory() as scratch:
        times, joints = tracked(clean := str(write_clip(Path(scratch, "clean"), clip)), color)
        assert np.isfinite(joints).mean() > 0.8, "the clip's person was not found"
        rows.append(["Clip folder", None, None, None, f"{reading_ms(clean):.1f}"])
        for name, write in (FOLDERS | BAGS).items():
            if not re.search(only, name):
                continue
            (folder := Path(scratch, "other")).mkdir()
            its_times, its_joints = tracked(source := write(folder / "walk", clip), color)
            seconds, mm = np.abs(its_times - times).max(), 1000 * np.linalg.norm(its_joints - joints, axis=-1)
            all_well &= seconds < MAX_SECONDS and np.nanmax(mm) < MAX_MM
            all_well &= (np.isnan(its_joints) == np.isnan(joints)).all()
            figures = f"{1e6 * seconds:.1f}", f"{np.nanmean(mm):.2f}", f"{np.nanmax(mm):.2f}"
            rows.append([name, *figures, f"{reading_ms(source):.1f}"])
            shutil.rmtree(folder)
    print(markdown_table([dict(zip(COLUMNS, row, strict=True)) for row in rows]))
    raise typer.Exit(not all_well)


if __name__ == "__main__":
    typer.run(main)

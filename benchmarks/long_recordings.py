"""Opening and reading folders and bags of many frames: python -m benchmarks.long_recordings [FRAMES...]

The images are small, so the figures are the cost of the length itself. Each is read in a fresh process.
"""

import logging
import re
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer
from posewire.drivers.frame import Camera
from posewire.drivers.registry import open_path
from posewire.evaluation.markdown import markdown_table

from tests.drivers.ros_bags import BAGS
from tests.drivers.saved_folders import FOLDERS
from tests.drivers.scenes import scene

KINDS = "TUM RGB-D", "rs-convert .raw", ".npy", "ROS 1, 16UC1", "ROS 2 folder, .db3", "ROS 2 folder, .mcap, 32FC1"
COLUMNS = "Saved as", "Frames", "Opening (s)", "Reading (ms a frame)", "MB once open", "MB at the end"
SMALL = Camera(32, 24, 30, 30, 16, 12)


def measure(first: str, source: str) -> list[str]:
    """Processor time and resident memory, once a short one of its kind has loaded the libraries."""
    logging.disable(logging.WARNING)
    with closing(open_path(first)) as driver:
        driver.read()
    resident, start = psutil.Process().memory_info, time.process_time()
    before = resident().rss
    with closing(open_path(source)) as driver:
        driver.read()
        opened, once_open = time.process_time(), resident().rss
        count = sum(1 for _ in iter(driver.read, None))
        each, at_end = (time.process_time() - opened) / count, resident().rss
    megabytes = (f"{(size - before) / 1e6:.0f}" for size in (once_open, at_end))
    return [str(count + 1), f"{opened - start:.2f}", f"{1000 * each:.2f}", *megabytes]


def main(lengths: Annotated[list[int] | None, typer.Argument()] = None, only: str = "") -> None:
    rows, [frame] = [], scene(1, SMALL)
    for kind in (kind for kind in KINDS if re.search(only, kind)):
        for length in lengths or (300, 30_000):
            frames = [replace(frame, index=index, elapsed=index / 30) for index in range(length)]
            with TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                write = (FOLDERS | BAGS)[kind]
                sources = write(Path(scratch, "short"), frames[:2]), write(Path(scratch, "long"), frames)
                rows.append([kind, *fresh.submit(measure, *sources).result()])
    print(markdown_table([dict(zip(COLUMNS, row, strict=True)) for row in rows]))


if __name__ == "__main__":
    typer.run(main)

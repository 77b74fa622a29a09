"""Memory of all the service's processes while it waits for a camera. Attach none.

python benchmarks/waiting.py [--minutes 10]     `serve camera`
python benchmarks/waiting.py --demo             `serve`, which shows the demo meanwhile
"""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
import typer
from posewire.benchmarks.bench.stream import measure_latency, running_service
from posewire.simulation.demo.script import ROUND_SECONDS

ALLOWED_MB = 1.0
SAMPLE_SECONDS = 2.0


def resident_mb() -> list[float]:
    """Of the service, then of each process that it has started. Not pages of files, which Linux drops as it likes."""
    sizes = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_info()
            sizes.append((memory.rss - getattr(memory, "shared", 0)) / 1e6)
    return sizes


def settle(port: int, demo: bool) -> None:
    """Until the tracker has loaded, which may mean compiling it, and the demo has shown all its people once."""
    if demo:
        asyncio.run(measure_latency(port, ROUND_SECONDS))
    else:
        [service] = psutil.Process().children()
        while service.cpu_percent(10) > 5:
            pass


def main(minutes: int = 10, demo: bool = False) -> None:
    """Fails if the medians of any two minutes differ by more than 1 MB."""
    totals = []
    with (
        TemporaryDirectory() as scratch,
        running_service(Path(scratch), None if demo else "camera", max_subscribers=4) as port,
    ):
        settle(port, demo)
        print("minute total_MB each_MB")
        for minute in range(1, minutes + 1):
            samples = []
            for _ in range(round(60 / SAMPLE_SECONDS)):
                time.sleep(SAMPLE_SECONDS)
                samples.append(resident_mb())
            totals.append(median(map(sum, samples)))
            print(f"{minute:6} {totals[-1]:8.2f}", *(f"{size:.2f}" for size in samples[-1]), flush=True)
    spread = max(totals) - min(totals)
    print(f"memory stayed within {spread:.2f} MB over {minutes} minutes")
    raise typer.Exit(int(spread > ALLOWED_MB))


if __name__ == "__main__":
    typer.run(main)

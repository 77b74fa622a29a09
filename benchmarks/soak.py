"""Memory, processor time and latency of a real service over time, while people and subscribers come and go.

python benchmarks/soak.py [--minutes 30]     the demo
python benchmarks/soak.py --empty            an empty room, rendered beforehand, with one subscriber
"""

import asyncio
import random
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer
from posewire.benchmarks.bench.stream import film_scene, measure_latency, running_service
from posewire.service.capture.sources import open_source
from posewire.simulation.demo.script import ROUND_SECONDS
from websockets.asyncio.client import connect

VISITORS = 4
VISITS = (
    "skeletons",
    "skeletons?format=msgpack&coordinates=unity&layout=azure",
    "skeletons?max_fps=10&rotations=parent&pose=raw",
    "skeletons?nao=true&joints=head,left_hand",
    "preview?max_fps=2",
)
COLUMNS = "minute people fps median_ms p99_ms compute_ms memory_MB cpu% load visits"


async def come_and_go(port: int, rng: random.Random, visits: list[str]) -> None:
    """Some read and some stall; some say goodbye and some vanish."""
    while True:
        visits.append(rng.choice(VISITS))
        url = f"ws://127.0.0.1:{port}/v1/{visits[-1]}"
        async with connect(url, proxy=None, max_size=None, close_timeout=1) as socket:
            if rng.random() < 0.3:
                socket.transport.pause_reading()
            with suppress(TimeoutError):
                async with asyncio.timeout(rng.uniform(0.1, 8)):
                    async for _ in socket:
                        pass
            if rng.random() < 0.5:
                socket.transport.abort()
        await asyncio.sleep(rng.uniform(0, 4))


async def watch(port: int, minutes: int, visitors: int) -> None:
    await measure_latency(port, 2)  # Waits for the tracker.
    tree = psutil.Process().children(recursive=True)
    for process in tree:
        process.cpu_percent()
    visits: list[str] = []
    print(COLUMNS)
    async with asyncio.TaskGroup() as tasks:
        crowd = [tasks.create_task(come_and_go(port, random.Random(seed), visits)) for seed in range(visitors)]
        for minute in range(1, minutes + 1):
            latency = await measure_latency(port, ROUND_SECONDS)  # So every row has the same script.
            row = [minute, latency.people, latency.fps, latency.median_ms, latency.p99_ms, latency.compute_ms]
            row += [sum(process.memory_info().rss for process in tree) / 1e6]
            row += [sum(process.cpu_percent() for process in tree), psutil.getloadavg()[0], len(visits)]
            cells = (f"{round(value, 1):>{len(name)}}" for value, name in zip(row, COLUMNS.split(), strict=True))
            print(*cells, flush=True)
        for visitor in crowd:
            visitor.cancel()


def decoding_percent(clip: str) -> float:
    """Of a core, to play a clip at its own speed. A camera does not cost that."""
    with closing(open_source(clip)) as source:
        start = time.process_time()
        times = [frames[0].elapsed for frames in source]
        return 100 * (time.process_time() - start) / times[-1]


def main(minutes: int = 30, empty: bool = False) -> None:
    """Memory and processor time are those of the service and its children, and include rendering the demo."""
    with TemporaryDirectory() as folder:
        source = film_scene("empty", Path(folder)) if empty else "demo"
        if empty:
            print(f"cpu% includes {decoding_percent(source):.1f} for decoding the images.")
        with running_service(Path(folder), source, max_subscribers=64) as port:
            asyncio.run(watch(port, 1 if empty else minutes, 0 if empty else VISITORS))


if __name__ == "__main__":
    typer.run(main)

"""What an hour's recording costs the service, the dashboard and the live stream. Needs Chromium.

    python -m benchmarks.long_recording SKELETONS.jsonl [SOURCE]

The first person in SKELETONS.jsonl is repeated for an hour. The service meanwhile streams SOURCE, or the demo.
"""

import random
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from playwright.sync_api import sync_playwright
from posewire.protocol.client import Client
from posewire.protocol.messages import VERSION, RecordingHeader
from posewire.protocol.skeleton_file import encode_line

from .export_speed import lengthen

SEEKS = 20
MOST_SECONDS = 3590


def cost(act: Callable[[], object], cpu_seconds: Callable[[], float], count: int = SEEKS) -> str:
    """The mean of `count` calls."""
    wall, cpu = time.perf_counter(), cpu_seconds()
    for _ in range(count):
        act()
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    return f"{1000 * wall / count:.0f} ms, {1000 * cpu / count:.1f} ms of CPU"


def measure_requests(http: httpx.Client, service: psutil.Process) -> None:
    """The service's CPU time includes what the stream takes meanwhile."""

    def frames() -> None:
        http.get(f"/v1/recordings/hour/frames?start={random.uniform(0, MOST_SECONDS)}&seconds=2").raise_for_status()

    before, cpu = service.memory_info().rss, lambda: sum(service.cpu_times()[:2])
    print("list:", cost(lambda: http.get("/v1/recordings").raise_for_status(), cpu))
    print("2 s of frames:", cost(frames, cpu))
    print(f"the service grew by {(service.memory_info().rss - before) / 1e6:.1f} MB")


def measure_page(url: str) -> None:
    """Without WebGL, whose speed is the graphics card's."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-3d-apis"]
        ).new_page()
        page.set_default_timeout(300_000)
        page.goto(url)
        page.get_by_role("button", name="Browse").click()
        devtools = page.context.new_cdp_session(page)
        with page.expect_request_finished(lambda request: "start=0&" in request.url):
            page.get_by_label("Play hour").click()
        page.locator("#play").click()

        def jump() -> None:
            start = 2 * random.randrange(MOST_SECONDS // 2)
            with page.expect_request_finished(lambda request: f"start={start}&" in request.url):
                page.locator("#player-time").fill(str(start))

        def cpu() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        devtools.send("Performance.enable")
        print("a jump in the page:", cost(jump, cpu))
        devtools.send("HeapProfiler.collectGarbage")
        print(f"the page's heap: {devtools.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f} MB")


def measure_stream(url: str, service: psutil.Process, during: str, act: Callable[[], object]) -> None:
    work, arrivals = threading.Thread(target=act), []
    with Client(url) as client:
        frames = client.frames()
        next(frames)
        cpu = sum(service.cpu_times()[:2])
        work.start()
        while work.is_alive():
            next(frames)
            arrivals.append(time.perf_counter())
    seconds, longest = arrivals[-1] - arrivals[0], max(after - before for before, after in pairwise(arrivals))
    cpu = (sum(service.cpu_times()[:2]) - cpu) / len(arrivals)
    print(
        f"{during}, {seconds:.0f} s: {len(arrivals) / seconds:.1f} fps, longest gap {1000 * longest:.0f} ms,", end=" "
    )
    print(f"{1000 * cpu:.2f} ms of the service's CPU a frame")


def main(skeletons: str, source: str = "demo") -> None:
    random.seed(0)
    with TemporaryDirectory() as folder:
        lengthen(Path(skeletons), frames := Path(folder, "frames"), 60)
        header = RecordingHeader(version=VERSION, posewire="", name="hour", started=0, source=skeletons, settings={})
        with frames.open("rb") as lines, Path(folder, "hour.jsonl").open("wb") as hour:
            hour.write(encode_line(header))
            shutil.copyfileobj(lines, hour)
        print(f"an hour: {frames.stat().st_size / 1e6:.0f} MB")
        command = [sys.executable, "-m", "posewire.service", "serve", source, "--port", "0", "--recordings", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as service:
            try:
                url = re.search(r"http://[\d.:]+", service.stdout.readline())[0]
                http = httpx.Client(base_url=url, timeout=None, trust_env=False)

                def convert() -> None:
                    http.post("/v1/recordings/hour/downloads", json={"format": "c3d"}).raise_for_status()

                process = psutil.Process(service.pid)
                measure_stream(url, process, "idle", lambda: time.sleep(20))
                measure_stream(url, process, "converting to C3D", convert)
                measure_requests(http, process)
                measure_page(url)
            finally:
                service.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""What an hour's recording costs the service, the dashboard and the live stream. Needs Chromium.

    python -m benchmarks.long_recording SKELETONS.jsonl [SOURCE]

The first person in SKELETONS.jsonl is repeated for an hour. The service meanwhile streams SOURCE, or the demo.
"""

import random
import re
import shutil
import statistics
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

SEEKS = 40
MOST_SECONDS = 3590


def timed(act: Callable[[], object]) -> float:
    """Milliseconds."""
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def measure_requests(http: httpx.Client, service: psutil.Process) -> None:
    def frames() -> str:
        return f"/v1/recordings/hour/frames?start={random.uniform(0, MOST_SECONDS)}&seconds=2"

    before = service.memory_info().rss
    for name, path in (("list", lambda: "/v1/recordings"), ("2 s of frames", frames)):
        times = [timed(lambda path=path: http.get(path()).raise_for_status()) for _ in range(SEEKS)]
        print(f"{name}: {statistics.median(times):.1f} ms")
    print(f"the service grew by {(service.memory_info().rss - before) / 1e6:.1f} MB")


def measure_page(url: str) -> None:
    """Without WebGL, whose speed is the graphics card's."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-3d-apis"]
        ).new_page()
        page.goto(url)
        page.get_by_role("button", name="Browse").click()
        devtools = page.context.new_cdp_session(page)
        with page.expect_request_finished(lambda request: "start=0&" in request.url):
            page.get_by_label("Play hour").click()
        page.locator("#play").click()

        def seek(start: int) -> None:
            with page.expect_request_finished(lambda request: f"start={start}&" in request.url):
                page.locator("#player-time").fill(str(start))

        for _ in range(2):
            times = [timed(lambda start=start: seek(start)) for start in range(40, MOST_SECONDS, 90)]
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            print(
                f"{len(times)} jumps in the page: {statistics.median(times):.0f} ms each, then a heap of {heap:.1f} MB"
            )


def measure_stream(url: str, during: str, act: Callable[[], object]) -> None:
    work, arrivals = threading.Thread(target=act), []
    with Client(url) as client:
        frames = client.frames()
        next(frames)
        work.start()
        while work.is_alive():
            next(frames)
            arrivals.append(time.perf_counter())
    seconds, longest = arrivals[-1] - arrivals[0], max(after - before for before, after in pairwise(arrivals))
    print(
        f"{during}: {seconds:.1f} s, stream at {len(arrivals) / seconds:.1f} fps, longest gap {1000 * longest:.0f} ms"
    )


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
                    http.post("/v1/recordings/hour/downloads", json={"format": "bvh"}).raise_for_status()

                measure_stream(url, "idle", lambda: time.sleep(10))
                measure_requests(http, psutil.Process(service.pid))
                measure_page(url)
                measure_stream(url, "converting to BVH", convert)
            finally:
                service.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The capture daemon's cost, its recovery from faults, its refusal of bad files, and recording at length.

    python -m benchmarks.capture [cost] [faults] [files] [record]      # all four, unless named; Linux

The camera is simulated: a driver in a real capture process that gives 640x480 depth and colour at 30 Hz.
`files` needs ../shared/native.
"""

import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from posewire.drivers.frame import Camera, Frame
from posewire.drivers.registration import ColorRegistration, side_by_side
from posewire.service.capture.capture import Capture

from tests.drivers import faulty
from tests.drivers.scenes import POSEWIRE, scene


class StampedCamera:
    """Does no work of its own, and notes in each depth image when it was handed over."""

    live, length = True, None

    def __init__(self, _argument: str | None) -> None:
        [self._frame] = scene(1, faulty.CAMERA)
        self._count = 0

    def read(self) -> Frame:
        time.sleep(1 / 30)
        self._count += 1
        frame = replace(self._frame, index=self._count, elapsed=self._count / 30)
        frame.depth[0, :8].view(float)[:] = time.process_time(), time.perf_counter()
        return frame

    def close(self) -> None:
        pass


def write_mcap(path: Path, moments: Iterable[list[Frame]]) -> Path:
    from posewire.drivers.mcap.writer import McapWriter  # Each capture process imports this module again.

    with closing(McapWriter(path)) as writer:
        for moment in moments:
            writer.write(moment)
    return path


def cost(_folder: Path, count: int = 600) -> None:
    capture, rows = Capture("stamped"), []
    capture.start()
    for _ in range(count + 30):
        moment = capture.newest(30)
        now = time.perf_counter()
        child_cpu, handed_over = moment[0].depth[0, :8].view(float)
        rows.append((now - handed_over, child_cpu + time.process_time(), moment[0].index))
    capture.stop()
    delay, cpu, index = np.array(rows[30:]).T
    median, p99 = np.percentile(delay, (50, 99)) * 1000
    print(f"driver to consumer: median {median:.2f} ms, 99th percentile {p99:.2f} ms")
    print(f"CPU of both processes: {np.ptp(cpu) / np.ptp(index) * 1000:.2f} ms a frame")

    [frame], times = scene(1, faulty.CAMERA), []
    register = ColorRegistration(frame.camera, Camera(640, 480, 615, 615, 320, 240), side_by_side(0.015))
    for _ in range(200):
        began = time.process_time()
        register(frame.depth, frame.color)
        times.append(time.process_time() - began)
    print(f"colour registration: median {np.median(times) * 1000:.2f} ms of CPU")


def faults(folder: Path, count: int = 100) -> None:
    controls, seconds, chance = faulty.Controls(folder / "camera"), defaultdict(list), random.Random(0)
    controls.set("attached")
    capture = Capture(controls.source)
    capture.start()
    capture.newest(30)
    files = len(os.listdir("/proc/self/fd"))
    for fault in chance.sample(list(islice(cycle(faulty.FAULTS), count)), count):
        seconds[fault].append(faulty.survive(capture, controls, fault))
        assert capture.newest(5)
        time.sleep(chance.uniform(0, 0.3))
    print(f"{count} faults in a row survived; open files went from {files} to {len(os.listdir('/proc/self/fd'))}")
    capture.stop()
    for fault, times in sorted(seconds.items()):
        print(f"  {fault:14} {len(times):3}  median {np.median(times):.2f} s, longest {max(times):.2f} s")


def files(folder: Path) -> None:
    from tests.needs import SHARED

    ours = write_mcap(folder / "ours.mcap", [[frame] for frame in scene(40)])
    for sample in [*(path for path in sorted(SHARED.glob("native/*")) if path.suffix != ".gz"), ours]:
        data, slowest, played, salvaged = sample.read_bytes(), 0.0, [], []
        contents = {"empty": b"", "junk": random.Random(0).randbytes(len(data))}
        contents |= {f"cut{share}": data[: len(data) * share // 100] for share in (1, 10, 30, 45, 70, 95)}
        for name, content in contents.items():
            path = folder / f"{name}{sample.suffix}"
            path.write_bytes(content)
            began = time.perf_counter()
            command = [*POSEWIRE, "record", path, "--out", folder / "out.mcap", "--overwrite"]
            result = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60)
            slowest = max(slowest, time.perf_counter() - began)
            assert "Traceback" not in result.stderr, result.stderr
            assert result.returncode == 0 or path.name in result.stderr, result.stderr
            played += [name] * (result.returncode == 0)
            salvaged += [name] * ("frames could be read" in result.stderr)
        whole, in_part = (", ".join(names) or "none" for names in (played, salvaged))
        print(f"{sample.name}: slowest {slowest:.1f} s; played {whole}; salvaged {in_part}; named all that failed")


def record(folder: Path) -> None:
    from posewire.simulation.demo import DemoDriver

    demo = DemoDriver()
    frames = [demo.read() for _ in range(30)]
    for count in 300, 3000:
        moments = ([replace(frame, index=n, elapsed=n / 30)] for n, frame in zip(range(count), cycle(frames)))
        source, out = write_mcap(folder / "source.mcap", moments), folder / "copy.mcap"
        # Through a small parent: a child's peak memory starts from its parent's.
        measure = "import os, sys; print(*os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2][:3])"
        command = [sys.executable, "-c", measure, *POSEWIRE, "record", source, "--out", out]
        user, system, peak = map(float, subprocess.check_output(command, stderr=subprocess.DEVNULL).split())
        size = f"{frames[0].camera.width}x{frames[0].camera.height}"
        print(
            f"record {count} frames of {size}, decoding included: {(user + system) / count * 1000:.1f} ms of CPU and "
            f"{out.stat().st_size / count / 1000:.0f} kB a frame, peak memory {peak / 1000:.0f} MB"
        )
        source.unlink()
        out.unlink()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cost, faults, files, record)}
    with TemporaryDirectory() as scratch:
        faulty.install(Path(scratch), stamped="benchmarks.capture:StampedCamera")
        sys.path.append(scratch)
        for name in sys.argv[1:] or parts:
            parts[name](Path(scratch))

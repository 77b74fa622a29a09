"""Interrupts a live `posewire track` of six people again and again, and checks what each run leaves (Linux).

    python -m benchmarks.interruptions [COUNT] [ENDING...]     # 50 runs, which take the endings in turn

The camera is simulated: a driver in a real capture process that plays rendered depth to and fro at 30 Hz. The tracker
is the real one. The full disk is a limit on the size of the running process's files, which fails a write in the same
way. A run passes if it does not crash, and its file opens and reaches to within a second of the interruption.
"""

import os
import random
import resource
import signal
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
from posewire.drivers.frame import Camera, Frame
from posewire.protocol.skeleton_file import read_frames

PEOPLE, FPS = 6, 30
ENDINGS = {
    "SIGINT": [signal.SIGINT],
    "SIGTERM": [signal.SIGTERM],
    "SIGHUP": [signal.SIGHUP],
    "SIGINT-twice": [signal.SIGINT] * 2,
    "SIGKILL": [signal.SIGKILL],
    "full-disk": [],
}
STATUS = {"SIGKILL": -signal.SIGKILL, "full-disk": 1}
PATIENCE = 600
"""Seconds. The first run may have to compile the tracker."""


class CrowdCamera:
    live, length = True, None

    def __init__(self, _argument: str | None) -> None:
        folder = Path(os.environ["CROWD"])
        self._camera = msgspec.json.decode((folder / "camera.json").read_bytes(), type=Camera)
        depths = list(np.load(folder / "depth.npy"))
        self._depths, self._began = depths + depths[-2:0:-1], time.monotonic()

    def read(self) -> Frame:
        index = int((time.monotonic() - self._began) * FPS) + 1
        time.sleep(max(0, self._began + index / FPS - time.monotonic()))
        return Frame(self._depths[index % len(self._depths)], None, self._camera, index, index / FPS, simulated=True)

    def close(self) -> None:
        pass


def prepare(folder: Path) -> None:
    from posewire.simulation.film import Film  # Each capture process imports this module again.
    from posewire.simulation.suite import named_scene

    from tests.drivers import faulty

    film = Film(replace(named_scene("six"), seconds=0.5))
    np.save(folder / "depth.npy", [frames[0].depth for frames, _ in film])
    (folder / "camera.json").write_bytes(msgspec.json.encode(film.camera, enc_hook=float))
    faulty.install(folder, crowd="benchmarks.interruptions:CrowdCamera")
    paths = [str(folder), str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]
    os.environ.update(CROWD=str(folder), PYTHONPATH=os.pathsep.join(filter(None, paths)))


def as_in_a_terminal() -> None:
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


def interrupt(ending: str, folder: Path, chance: random.Random) -> float:
    """Seconds by which the file falls short of the interruption."""
    file = folder / "out/crowd.jsonl"
    file.unlink(missing_ok=True)
    command = [sys.executable, "-m", "posewire.service", "track", "crowd", "--no-color", "--out", file.parent]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=as_in_a_terminal
    ) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (file.exists() and people_at_the_end(file) == PEOPLE):
                assert process.poll() is None, process.communicate()[1]
                assert time.monotonic() < deadline, f"{PEOPLE} people were never found"
                time.sleep(0.1)
            time.sleep(chance.uniform(0, 0.5))
            ended = time.time()
            if ending == "full-disk":
                resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (file.stat().st_size + 10_000,) * 2)
            for number in ENDINGS[ending]:
                os.killpg(process.pid, number)
                time.sleep(chance.uniform(0, 0.1))
            said = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode == STATUS.get(ending, 0) and "Traceback" not in said, (process.returncode, said)
    last = [*read_frames(file)][-1]
    assert last.time is not None
    return ended - last.time


def people_at_the_end(file: Path) -> int:
    with file.open("rb") as opened:
        opened.seek(max(0, file.stat().st_size - 200_000))
        lines = opened.read().split(b"\n")
    return lines[-2].count(b'"joints"') if len(lines) > 1 else 0


def main(count: str = "50", *endings: str) -> None:
    short, chance = defaultdict(list), random.Random(0)
    with TemporaryDirectory() as folder:
        prepare(Path(folder))
        for ending in islice(cycle(endings or ENDINGS), int(count)):
            short[ending].append(interrupt(ending, Path(folder), chance))
    print(f"{count} interruptions in a row: no crash, and every file opens")
    for ending, seconds in short.items():
        print(f"  {ending:12} {len(seconds):3}  the file ends at most {max(0, *seconds):.2f} s before")
    if max(map(max, short.values())) > 1:
        sys.exit("a file lacks more than its last second")


if __name__ == "__main__":
    main(*sys.argv[1:])

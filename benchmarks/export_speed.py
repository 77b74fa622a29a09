"""Time and peak memory of `posewire export` on a long recording of one person (Linux).

    python benchmarks/export_speed.py SKELETONS.jsonl [MINUTES]

The first person in SKELETONS.jsonl, any result of `posewire track`, is repeated at 30 fps for an hour, or for MINUTES.
"""

import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from posewire.protocol.skeleton_file import encode_line, read_frames


def lengthen(source: Path, target: Path, minutes: float) -> None:
    frames = [frame for frame in read_frames(source) if frame.bodies]
    frames = [replace(frame, bodies=[replace(frame.bodies[0], id=1)]) for frame in frames]
    repeated = enumerate(islice(cycle(frames), round(minutes * 60 * 30)))
    with target.open("wb") as file:
        for number, frame in repeated:
            file.write(encode_line(replace(frame, frame=number, elapsed=round(number / 30, 6))))


def main(source: str, minutes: str = "60") -> None:
    with TemporaryDirectory() as folder:
        long = Path(folder) / "long.jsonl"
        lengthen(Path(source), long, float(minutes))
        print(f"{minutes} minutes, {long.stat().st_size / 1e6:.0f} MB\nformat  wall_s  cpu_s  peak_MB  file_MB")
        for ending in ("bvh", "csv", "trc", "c3d", "glb"):
            out, start = long.with_suffix(f".{ending}"), time.perf_counter()
            command = [Path(sys.executable).with_name("posewire"), "export", long, out]
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
            if status:
                sys.exit(f"the {ending} export failed")
            wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
            print(f"{ending:6} {wall:7.1f} {cpu:6.1f} {usage.ru_maxrss / 1024:8.0f} {out.stat().st_size / 1e6:8.0f}")
            out.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])

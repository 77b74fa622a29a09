"""Time and peak memory of `export`, `load` and `overlay` on a long recording of one person (Linux).

    python benchmarks/export_speed.py SKELETONS.jsonl [MINUTES [JOB...]]

The first person in SKELETONS.jsonl, any result of `posewire track`, is repeated at 30 fps for an hour, or for MINUTES.
The jobs are bvh, csv, trc, c3d, glb, rigid.glb, load, pandas, png and mp4; by default all but mp4.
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


def command(job: str, long: Path, out: Path) -> list[str | Path]:
    posewire = Path(sys.executable).with_name("posewire")
    if job in ("load", "pandas"):
        code = "import sys, posewire; posewire.load(sys.argv[1])" + ".to_pandas()" * (job == "pandas")
        return [sys.executable, "-c", code, long]
    if job in ("png", "mp4"):
        return [posewire, "overlay", long, "--out", out]
    return [posewire, "export", long, out, *["--rigid"] * job.startswith("rigid")]


def main(source: str, minutes: str = "60", *jobs: str) -> None:
    with TemporaryDirectory() as folder:
        long = Path(folder) / "long.jsonl"
        lengthen(Path(source), long, float(minutes))
        print(f"{minutes} minutes, {long.stat().st_size / 1e6:.0f} MB\njob        wall_s  cpu_s  peak_MB  file_MB")
        for job in jobs or ("bvh", "csv", "trc", "c3d", "glb", "rigid.glb", "load", "pandas", "png"):
            out, start = long.with_suffix(f".{job}"), time.perf_counter()
            _, status, usage = os.wait4(subprocess.Popen(command(job, long, out), stdout=subprocess.DEVNULL).pid, 0)
            if status:
                sys.exit(f"{job} failed")
            wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
            size = out.stat().st_size if out.exists() else 0
            print(f"{job:9} {wall:7.1f} {cpu:6.1f} {usage.ru_maxrss / 1024:8.0f} {size / 1e6:8.0f}", flush=True)
            out.unlink(missing_ok=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

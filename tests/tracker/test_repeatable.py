import os
import subprocess
import sys

from posewire.protocol.skeleton_file import read_frames


def test_the_run_that_compiles_gives_the_same_skeletons_as_the_next(tmp_path):
    runs = []
    for out in (tmp_path / "compiled", tmp_path / "cached"):
        command = [sys.executable, "-m", "posewire.service", "track", "demo", "--no-color", "--seconds=2", "--out", out]
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        said = subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stderr
        assert ("Compiling" in said) == (not runs)
        runs.append([frame.bodies for frame in read_frames(out / "demo.jsonl")])
    assert sum(map(len, runs[0])) > 30
    assert runs[0] == runs[1]

import json
import os
import subprocess
import sys
import time
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
from posewire.benchmarks.bench.stream import benchmark_stream
from posewire.protocol.errors import InputError
from posewire.protocol.skeleton_file import read_frames
from posewire.service.capture.recorded import RecordedSource
from posewire.service.cli import build_app
from posewire.trackers.tracker import TrackerOptions
from typer.testing import CliRunner

from . import stand_in
from .stand_in import CAMERA_TO_WORLD, ONE_PERSON
from .support import PATIENCE, POSEWIRE, ROOT, call, wait_for, write_clip

pytestmark = pytest.mark.usefixtures("script")


@pytest.fixture
def track(tmp_path):
    return lambda *words: CliRunner().invoke(build_app(), ["track", *map(str, words), "--out", str(tmp_path / "out")])


def test_track_writes_every_frame_of_each_source(track, clip, tmp_path):
    other = write_clip(tmp_path / "take.1", frames=3, fps=30)
    assert track(f"{clip}/", other, "--coordinates", "ros", "--coordinates", "camera").exit_code == 0
    assert sorted(os.listdir(tmp_path / "out")) == ["take.1.jsonl", "wall.jsonl"]
    frames = [json.loads(line) for line in (tmp_path / "out/wall.jsonl").read_text().splitlines()]
    assert [(frame["frame"], frame["elapsed"]) for frame in frames] == [(index, index / 100) for index in range(10)]
    assert "time" not in frames[0] and frames[0]["coordinates"] == "camera"
    pelvis = CAMERA_TO_WORLD @ [*frames[0]["bodies"][0]["joints"]["pelvis"]["position"], 1]
    assert np.allclose(pelvis[:3], ONE_PERSON.skeletons[0].pose.positions[0], atol=1e-4)


def test_flags_reach_the_tracker_and_override_the_file(track, clip, tmp_path, monkeypatch):
    given = []
    monkeypatch.setattr(stand_in, "create", lambda options: given.append(options) or stand_in.StandIn(options))
    (config := tmp_path / "settings.toml").write_text("[tracker]\nmax_people = 5\nsmoothing = false")
    track(clip, "--config", config)
    track(
        clip,
        "--overwrite",
        "--config",
        config,
        "--no-color",
        "--smoothing",
        "on",
        "--max-people",
        2,
        "--models",
        tmp_path,
    )
    assert given == [
        TrackerOptions(max_people=5, smoothing=False),
        TrackerOptions(max_people=2, color=False, models=tmp_path),
    ]


def test_decoding_is_not_part_of_compute_ms(track, clip, tmp_path, monkeypatch):
    clock, read = [0.0], RecordedSource.__iter__
    monkeypatch.setattr("posewire.service.tracking.guard.time", SimpleNamespace(perf_counter=lambda: clock[0]))
    monkeypatch.setattr(RecordedSource, "__iter__", lambda self: (advance(1) or each for each in read(self)))
    monkeypatch.setattr(stand_in.StandIn, "update", lambda *_: advance(0.002) or ONE_PERSON)

    def advance(seconds):
        clock[0] += seconds

    track(clip)
    assert {frame.compute_ms for frame in read_frames(tmp_path / "out/wall.jsonl")} == {2.0}


def test_two_sources_of_one_name_are_refused_before_any_work(track, clip, tmp_path):
    error = track(clip, write_clip(tmp_path / "Wall")).exception
    assert isinstance(error, InputError) and "would both write" in str(error)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("trouble", ["interrupt", "broken tracker"])
def test_a_run_that_fails_leaves_the_good_file(track, script, tmp_path, trouble):
    clip = write_clip(tmp_path / "take")
    track(clip)
    good = (tmp_path / "out/take.jsonl").read_bytes()

    def fail_after_two(frames):
        if frames[0].index > 1:
            raise KeyboardInterrupt if trouble == "interrupt" else ZeroDivisionError
        return ONE_PERSON

    script(fail_after_two)
    assert track(clip, "--overwrite").exit_code != 0
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [good]


def test_a_bad_source_or_frame_is_reported_and_the_rest_is_tracked(track, script, clip, tmp_path, caplog):
    script(lambda frames: ONE_PERSON if frames[0].index != 4 else 1 / 0)
    assert track(tmp_path / "absent", clip).exit_code == 1
    assert "absent: no such file" in caplog.text and "frame 4" in caplog.text
    assert [frame.frame for frame in read_frames(tmp_path / "out/wall.jsonl")] == [0, 1, 2, 3, 5, 6, 7, 8, 9]


def test_memory_does_not_grow_with_the_recording(track, tmp_path):
    peaks = []
    for frames in (30, 30, 300):
        clip = write_clip(tmp_path / f"take{len(peaks)}", frames)
        tracemalloc.start()
        assert track(clip).exit_code == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert (peaks[2] - peaks[1]) / 270 < 2000  # Bytes a frame: its files' names, where a message would take 10,000.


def test_serve_says_where_it_is_and_ends_cleanly_with_its_recording_complete(clip, tmp_path):
    command = [*POSEWIRE, "serve", clip, "--port", "0", "--recordings", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            service = SimpleNamespace(url=process.stdout.readline().split()[1].rstrip("/"))
            assert service.url.startswith("http://127.0.0.1:")
            wait_for(lambda: call(service, "/healthz").is_success)
            assert call(service, "/v1/recordings", "POST", json={"name": "last"}).is_success
            wait_for(lambda: (tmp_path / "last.jsonl").stat().st_size > 10_000)
        finally:
            process.terminate()
        log = process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 0 and "stopped" in log and "Traceback" not in log


def test_serve_names_what_keeps_it_from_starting(serve, clip):
    taken = serve().url.rpartition(":")[2]
    for words, expected in (
        ([str(clip), "--port", taken], f"port {taken}: Address already in use"),
        ([str(clip), "--port", "0", "--tracker", "magic"], "unknown tracker 'magic'"),
        (["absent", "--port", "0"], "absent: no such file"),
    ):
        assert expected in str(CliRunner().invoke(build_app(), ["serve", *words]).exception)


def test_help_imports_nothing_heavy():
    code = "import sys; from posewire.service.cli import build_app; build_app(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "typer" in modules and not {"numpy", "fastapi", "numba", "cv2"} & set(modules)


def test_the_benchmark_measures_a_real_service(clip, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    start = time.monotonic()
    figures = benchmark_stream(tmp_path, str(clip), seconds=0.4, stalled=2, readers=3, posewire=POSEWIRE)
    assert 0 < figures.alone.median_ms <= figures.alone.p99_ms < 1000 * (time.monotonic() - start)
    assert figures.beside_stalled.people == 1
    assert figures.slowest_reader_fps > 0 and figures.stale_frames <= 6

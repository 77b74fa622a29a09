"""A live run keeps what it has, however it ends, and counts what it does not have."""

import json
import logging
import os
import re
import signal
import subprocess
import time
from dataclasses import replace

import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.mcap.writer import McapWriter
from posewire.protocol.skeleton_file import read_frames
from posewire.service.recording.record_source import record_source
from posewire.service.tracking.batch import track_sources
from posewire.trackers.registry import TRACKERS
from posewire.trackers.tracker import TrackerOptions

from ..drivers.scenes import frames_of, wait_for
from ..stream import stand_in
from ..stream.support import POSEWIRE

resource = pytest.importorskip("resource")


def as_in_a_terminal():
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


@pytest.mark.parametrize("ending", ["SIGINT SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "full"])
def test_every_ending_keeps_the_run(camera, tmp_path, ending):
    command, out = [*POSEWIRE, "track", camera.source, "--out", tmp_path / "out"], tmp_path / "out"
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True, "preexec_fn": as_in_a_terminal}
    with subprocess.Popen(command, **options) as process:
        try:
            [file] = wait_for(lambda: [path for path in out.glob("*.jsonl") if path.stat().st_size > 20_000])
            size, ended = file.stat().st_size, time.time()
            if ending == "full":
                resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size + 20_000,) * 2)
            for name in re.findall(r"SIG\w+", ending):
                (os.kill if name == "SIGKILL" else os.killpg)(process.pid, signal.Signals[name])
                time.sleep(0.01)
            said = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    frames = list(read_frames(file))
    assert file.stat().st_size >= size and frames[-1].time > ended - 5
    assert process.returncode == {"SIGKILL": -signal.SIGKILL, "full": 1}.get(ending, 0), said
    if ending != "SIGKILL":
        assert f"{len(frames)} frames, 1 person" in said and "Traceback" not in said
        assert list(out.iterdir()) == [file] and file.read_bytes().endswith(b"}\n")


def test_a_run_that_is_not_signalled_outlives_its_terminal(camera, tmp_path):
    screen, terminal = os.openpty()
    command = [*POSEWIRE, "track", camera.source, "--seconds", "1", "--out", tmp_path / "out"]
    with subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        while b"faulty" not in os.read(screen, 10_000):  # Until the bar is up.
            pass
        os.close(screen)
    assert process.returncode == 0


@pytest.fixture
def track(camera, tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "posewire")
    monkeypatch.setitem(TRACKERS, "hybrid", stand_in.__name__)

    def run(script, seconds):
        monkeypatch.setattr(stand_in.StandIn, "script", staticmethod(script))
        assert track_sources([camera.source], tmp_path / "out", TrackerOptions(), "world", seconds, overwrite=False)
        [file] = (tmp_path / "out").iterdir()
        return [json.loads(line) for line in file.read_text().splitlines()]

    return run


def test_the_camera_waits_for_the_tracker_and_what_a_slow_one_misses_is_counted(track, camera, monkeypatch, caplog):
    def create(options):
        assert not (camera.folder / "log").exists()
        return stand_in.StandIn(options)

    monkeypatch.setattr(stand_in, "create", create)
    frames = track(lambda _: time.sleep(0.2) or stand_in.ONE_PERSON, seconds=1)
    lost = int(re.search(r"(\d+) frames were lost", caplog.text)[1])
    assert len(frames) < frames[-1]["frame"] - frames[0]["frame"] < len(frames) + lost


def test_a_jump_of_world_is_announced_in_the_file(track):
    changes = iter([None, np.eye(4)])
    lines = track(lambda _: replace(stand_in.ONE_PERSON, world_change=next(changes, None)), seconds=0.5)
    assert [(line["type"], line["world"]) for line in lines[:3]] == [("frame", 0), ("scene", 1), ("frame", 1)]
    assert {line["type"] for line in lines[3:]} <= {"frame"}


def test_recording_ends_in_time_when_the_camera_is_unplugged(camera, tmp_path, monkeypatch):
    write = McapWriter.write
    monkeypatch.setattr(McapWriter, "write", lambda *moment: (camera.take("attached"), write(*moment)))
    with pytest.raises(SourceError, match=r"no frames came at the end of the 1 s.*holds \d+ frames"):
        record_source(camera.source, tmp_path / "a.mcap", 1, overwrite=False, lossless_color=False)
    assert frames_of(tmp_path / "a.mcap")

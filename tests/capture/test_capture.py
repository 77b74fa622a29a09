import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import pairwise
from multiprocessing.shared_memory import SharedMemory
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from posewire.drivers.clip import ClipDriver
from posewire.drivers.driver import SourceError
from posewire.service.capture import recorded
from posewire.service.capture.capture import Capture
from posewire.service.capture.shared_frames import SLOTS, read_images, ring_bytes, write_images
from posewire.service.capture.sources import open_source

from tests.stream import support

from ..drivers.faulty import FAULTS, Controls, survive
from ..drivers.scenes import POSEWIRE, salvage, scene, wait_for, write_clip, write_rig_json


@contextmanager
def running(source):
    states, moments = [], []
    capture = Capture(source and str(source), lambda: states.append(capture.state.state))
    capture.add_tap(moments.append)
    capture.start()
    try:
        yield capture, states, moments
    finally:
        capture.stop()


def assert_rising(moments):
    for before, after in pairwise(moments):
        assert after[0].index > before[0].index
        assert after[0].elapsed > before[0].elapsed


def processes_in_session(session):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, its_session = stat.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(its_session) == session and state != "Z":
            found.append(stat.parent)
    return found


def test_a_missing_camera_is_awaited_and_every_kind_of_fault_survived(camera):
    camera.set("attached", False)
    with running(camera.source) as (capture, states, moments):
        wait_for(lambda: capture.state.state == "missing")
        assert capture.newest(0.01) is None
        camera.set("attached")
        assert capture.newest(60)[0].index == 0
        for fault in FAULTS:
            survive(capture, camera, fault)
        camera.set("small")
        wait_for(lambda: moments[-1][0].depth.shape == (240, 640))
    assert states.count("running") >= len(FAULTS) + 1
    assert_rising(moments)
    for [frame] in moments:
        assert frame.depth.min() == frame.depth.max()
        assert frame.color is None or frame.color.max() == frame.color.min() == frame.depth[0, 0] % 256
        assert abs(frame.time - time.time()) < 600


def test_a_rig_of_cameras_carries_on_when_one_drops_out(camera, tmp_path):
    other = Controls(tmp_path / "other")
    other.set("attached")
    with running(write_rig_json(tmp_path / "rig.json", [camera.source, other.source])) as (capture, _, moments):
        wait_for(lambda: moments and len(moments[-1]) == 2)
        camera.set("attached", False)
        wait_for(lambda: capture.cameras[0].state == "missing" and len(moments[-1]) == 1)
        assert (capture.state.state, moments[-1][0].view) == ("running", 1)
        camera.set("attached")
        wait_for(lambda: len(moments[-1]) == 2)
    assert [moment[-1].index for moment in moments] == list(range(len(moments)))
    assert moments[-1][-1].camera_to_world.shape == (4, 4)


def test_a_bare_start_shows_the_demo_only_until_a_camera_is_there(camera, tmp_path, monkeypatch):
    clip = write_clip(tmp_path / "clip", scene(3))
    monkeypatch.setattr(recorded, "open_recording", lambda source: {"demo": ClipDriver(clip)}[source])
    monkeypatch.setenv("FAULTY_CAMERA", str(camera.folder))
    camera.set("attached", False)
    with running(None) as (capture, _, moments):
        assert capture.newest(60)[0].camera.width == 160
        assert capture.source == "demo"
        camera.set("busy")
        camera.set("attached")
        wait_for(lambda: capture.state.state == "failed")
        assert (capture.source, "another program" in capture.state.detail) == ("camera", True)
        from_demo = len(moments)
        camera.set("busy", False)
        wait_for(lambda: len(moments) > from_demo)
        camera.set("attached", False)
        wait_for(lambda: capture.state.state == "missing")
    assert {moment[0].camera.width for moment in moments[from_demo:]} == {640}
    assert moments[from_demo - 1][0].index < capture.first_index <= moments[from_demo][0].index
    assert_rising(moments)


def test_a_recording_loops_no_faster_than_its_own_speed_and_the_newest_wins(tmp_path):
    began = time.perf_counter()
    with running(write_clip(tmp_path, scene(4), fps=50)) as (capture, _, moments):
        wait_for(lambda: len(moments) >= 10)
        assert time.perf_counter() - began >= 9 / 50
        assert capture.newest(10)[0].index >= 9
    assert [frame.index for [frame] in moments[:10]] == list(range(10))
    assert [(frame.depth[0, 0] - 1500) // 10 for [frame] in moments[:10]] == [0, 1, 2, 3, 0, 1, 2, 3, 0, 1]
    assert_rising(moments)


def test_commands_that_want_every_frame_refuse_a_missing_camera(camera):
    camera.set("attached", False)
    with pytest.raises(SourceError, match=r"faulty:.*no such camera"):
        open_source(camera.source)


def test_an_overwritten_frame_is_never_read():
    memory = SharedMemory(create=True, size=ring_bytes(15))
    memory.unlink()
    depths = [np.full((3, 5), number, np.uint16) for number in range(SLOTS + 1)]
    slots = [write_images(memory, n + 1, depth, np.full((3, 5, 3), 255, np.uint8)) for n, depth in enumerate(depths)]
    assert read_images(memory, slots[0]) is None
    assert all(np.array_equal(read_images(memory, slots[n])[0], depths[n]) for n in range(1, SLOTS + 1))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_a_recording_and_nothing_else(camera, tmp_path, number):
    out = tmp_path / "a.mcap"
    process = subprocess.Popen(
        [*POSEWIRE, "record", camera.source, "--out", out],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: out.exists() and out.stat().st_size > 5000)
    maps = Path(f"/proc/{process.pid}/maps").read_text().split()
    [memory] = {word for word in maps if word.startswith("/dev/shm/psm")}
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == (-number if number == signal.SIGKILL else 0)
    wait_for(lambda: not processes_in_session(process.pid))
    assert not Path(memory).exists()
    assert (camera.folder / "log").read_text().endswith("close\n")
    assert salvage(out)[0][0].depth.all()


def test_a_subscriber_stays_connected_and_is_told_and_ctrl_c_leaves_nothing(camera):
    camera.set("attached", False)
    process = subprocess.Popen(
        [*support.POSEWIRE, "serve", camera.source, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        service = SimpleNamespace(url=re.search(r"http://[\d.:]+", process.stdout.readline())[0])
        with support.subscribe(service) as socket:
            assert "no such camera" in support.until(socket, "camera", state="missing")["message"]
            camera.set("attached")
            before = support.until(socket, "frame")
            camera.set("segfault")
            assert "Segmentation fault" in support.until(socket, "camera", state="failed")["message"]
            support.until(socket, "camera", state="running")
            assert support.until(socket, "frame")["frame"] > before["frame"]
    finally:
        os.killpg(process.pid, signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 0
    wait_for(lambda: not processes_in_session(process.pid))

import logging
import threading
from dataclasses import replace

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.drivers.frame import Camera, Frame
from posewire.protocol.messages import StreamOptions
from posewire.protocol.skeleton_file import encode_line
from posewire.service.server import monitor
from posewire.service.tracking.guard import GuardedTracker
from posewire.service.tracking.moment import TrackedMoment
from posewire.simulation.demo import DemoDriver
from posewire.trackers.tracker import Pose, TrackerOptions

from . import stand_in
from .stand_in import ONE_PERSON, skeleton, tracking
from .support import call, status, subscribe, until, wait_for, write_clip

FRAME = Frame(np.zeros((2, 2), np.uint16), None, Camera(2, 2, 1, 1, 0, 0), 0, 0.0)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(monitor, "STOPPED_SECONDS", 0.4)


def unhealthy(service, words):
    def matches():
        reply = call(service, "/healthz")
        return reply.status_code == 503 and words in reply.json()["message"]

    return wait_for(matches)


def healthy(service):
    return wait_for(lambda: call(service, "/healthz").status_code == 200)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.floats(), st.integers(0, 7), st.integers(0, 200), st.booleans())
def test_no_number_from_the_tracker_puts_a_nan_in_a_message(number, field, place, everywhere):
    arrays = [
        np.array(each, float) for each in (ONE_PERSON.skeletons[0].pose.positions, np.tile([0, 0, 0, 1], (23, 1)))
    ]
    arrays += [each.copy() for each in arrays] + [np.ones(23), np.ones(3), np.ones(1), np.ones(1)]
    arrays[field].flat[slice(None) if everywhere else place % arrays[field].size] = number
    poses = {"pose": Pose(*arrays[:2]), "raw_pose": Pose(*arrays[2:4])}
    rest = {"joint_confidence": arrays[4], "velocity": arrays[5], "confidence": arrays[6][0], "height": arrays[7][0]}
    moment = TrackedMoment([FRAME], tracking(skeleton(1), replace(skeleton(2), **poses, **rest)), 1.0)
    assert 1 in moment.ids and (np.isfinite(number) or 2 not in moment.ids)
    for options in (StreamOptions(), StreamOptions(pose="raw", layout="azure", rotations="parent")):
        assert b"null" not in encode_line(moment.message(options))  # What the encoder makes of NaN and infinity.


def test_bad_frames_do_not_trip_the_real_tracker():
    tracker, demo, rng = GuardedTracker(TrackerOptions(color=False)), DemoDriver(), np.random.default_rng(0)
    good = demo.read()
    small = replace(good.camera, width=good.camera.width // 2, height=good.camera.height // 2)
    faults = [
        {"depth": np.zeros_like(good.depth)},
        {"depth": np.full_like(good.depth, 65535)},
        {"depth": rng.integers(0, 65536, good.depth.shape, np.uint16)},
        {"depth": good.depth[::2, ::2].copy(), "color": None, "camera": small},
        {"elapsed": 3600.0},
        {"elapsed": -3600.0},
    ]
    changes = [change for fault in faults for change in [fault] * 2 + [{}] * 6]
    moments = [tracker.track([replace(good, **{"elapsed": n / 30} | change)]) for n, change in enumerate(changes)]
    assert tracker.failures == 0 and moments[-1].ids


def test_a_camera_pose_that_is_not_finite_costs_the_frame_only(script):
    tracker = GuardedTracker(TrackerOptions())
    script(lambda frames: replace(ONE_PERSON, camera_to_world={0: np.full((4, 4), np.nan)}))
    assert tracker.track([FRAME]) is None
    script(lambda frames: ONE_PERSON)
    assert tracker.track([FRAME]).ids == {1}


def test_a_tracker_that_raises_is_logged_survived_and_replaced(serve, script, caplog):
    service = serve()
    with subscribe(service) as socket:
        assert until(socket, "frame")["bodies"][0]["id"] == 1
        script(lambda frames: 1 / 0)
        unhealthy(service, "no skeletons")
        assert call(service, "/v1/frame").status_code == 503
        wait_for(lambda: status(service)["errors"] > 20)
        script(lambda frames: ONE_PERSON)
        healthy(service)
        assert until(socket, "person", event="entered")["id"] > 1  # A new tracker, whose person 1 may be anyone.
    assert "ZeroDivisionError" in caplog.text
    assert len(caplog.records) < 10


def test_health_fails_while_the_tracker_hangs(serve, script):
    service, release = serve(), threading.Event()
    script(lambda frames: release.wait() and ONE_PERSON)
    unhealthy(service, "no skeletons")
    release.set()
    healthy(service)


def test_an_empty_room_is_healthy(serve, script):
    script(lambda frames: tracking())
    service = serve()
    wait_for(lambda: call(service, "/healthz", "HEAD").status_code == 200)


def test_health_fails_when_the_source_goes_silent(serve, tmp_path):
    unhealthy(serve(write_clip(tmp_path / "slow", fps=0.5)), "gone silent")


def test_a_lost_source_is_announced_and_its_people_leave(serve, tmp_path):
    clip = write_clip(tmp_path / "here")
    service = serve(clip)
    with subscribe(service) as socket:
        until(socket, "frame")
        clip.rename(tmp_path / "gone")
        assert "here" in until(socket, "camera", state="failed")["message"]
        assert until(socket, "person")["event"] == "left"
        unhealthy(service, "no frames")
        (tmp_path / "gone").rename(clip)
        until(socket, "camera", state="running")
        assert until(socket, "person")["event"] == "entered"


def test_the_service_answers_while_the_tracker_loads(serve, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(stand_in, "create", lambda options: release.wait() and stand_in.StandIn(options))
    service = serve(healthy=False)
    unhealthy(service, "loading")
    with subscribe(service) as socket:
        until(socket, "hello")
        assert status(service)["ready"] is False
        assert service.pipeline.monitor.total("frames_captured") == 0  # The recording waits for it.
        release.set()
        until(socket, "frame")


def test_only_a_start_that_compiles_says_so(script, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "posewire")
    kernel = numba.njit(lambda: 1)
    monkeypatch.setattr(stand_in, "create", lambda options: kernel() and stand_in.StandIn(options))
    for _ in range(2):
        GuardedTracker(TrackerOptions())
        assert caplog.text.count("Compiling") == 1


def test_another_source_gets_a_new_tracker(script):
    tracker, ids = GuardedTracker(TrackerOptions()), []
    for _ in range(2):
        tracker.start_over()
        ids += [min(tracker.track([FRAME]).ids) for _ in range(2)]
    assert 1 == ids[0] == ids[1] < ids[2] == ids[3]

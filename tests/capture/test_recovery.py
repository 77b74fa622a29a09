"""What is done about a camera that keeps failing, and what its driver may get wrong."""

import json
import time
from dataclasses import asdict

import pytest
from posewire.service.capture import survey
from posewire.service.capture.sources import open_source

from ..drivers.scenes import wait_for
from .test_capture import running


def logged(camera, count):
    """The first processes and events in the camera's log."""
    log = camera.folder / "log"
    wait_for(lambda: log.exists() and len(log.read_text().splitlines()) >= count)
    return zip(*(line.split() for line in log.read_text().splitlines()[:count]), strict=True)


def test_a_silent_camera_is_reopened_then_reset_then_stepped_down_in_a_new_process(camera):
    camera.set("silent")
    camera.set("slow close")
    with running(camera.source) as (capture, _, _):
        processes, events = logged(camera, 9)
        assert "no frame came" in capture.state.detail
    assert events == ("open", "close", "open", "reset", "close", "open", "close", "open", "step_down")
    assert len(set(processes[:7])) == 1
    assert processes[7] != processes[0]


@pytest.mark.parametrize(
    ("orders", "expected"),
    [(["silent", "dies in close"], ("open", "open", "reset")), (["always crashes"], ("open", "open", "open", "reset"))],
)
def test_the_reset_is_reached_although_each_process_dies(camera, orders, expected):
    for order in orders:
        camera.set(order)
    with running(camera.source):
        assert tuple(logged(camera, len(expected)))[1] == expected


def test_a_library_that_leaks_at_each_look_gets_a_new_process_unnoticed(camera):
    camera.set("attached", False)
    camera.set("leaks")
    with running(camera.source) as (_, states, _):
        processes, _ = logged(camera, 5)
    assert len(set(processes)) > 1
    assert states == ["missing"]


def test_a_drivers_warning_is_passed_on(camera, caplog):
    camera.set("no colour")
    with running(camera.source) as (capture, _, _):
        assert capture.newest(60)
        assert (capture.state.state, capture.state.detail) == ("running", None)
        assert "its colour is in use" in capture.state.warning
    open_source(camera.source).close()
    assert caplog.text.count("its colour is in use") == 1
    assert "its colour is in use" in survey._try(camera.source)


def test_numpy_scalars_from_a_driver_become_plain_numbers(camera):
    camera.set("numpy")
    with running(camera.source) as (_, _, moments):
        wait_for(lambda: len(moments) >= 3)
    [frame] = moments[-1]
    assert (type(frame.index), type(frame.elapsed), type(frame.time)) == (int, float, float)
    assert frame.time == pytest.approx(time.time(), abs=600)
    assert json.loads(json.dumps(asdict(frame.camera)))["fx"] == 525

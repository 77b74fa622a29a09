"""Changing a running service through its HTTP API."""

import json
import re
import socket
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.rig_file import read_rig
from posewire.service.outputs import udp
from posewire.service.settings.store import SettingsStore

from ..calibration.support import difference
from ..outputs.conftest import receivers  # noqa: F401
from . import stage
from .setup_support import CAMERAS, add_to_path, setup_of, start, walker  # noqa: F401
from .stand_in import skeleton, tracking
from .support import call, receive, status, subscribe, until, wait_for

# ruff: noqa: F811
STAGE = {"corners": [[-1, -1], [1, -1], [1, -4], [-1, -4]], "name": "stage", "exclude": False, "filter": False}


def put(service, part, value):
    return call(service, f"/v1/setup/{part}", "PUT", content=json.dumps(value))


def refusal(reply):
    return f"{reply.status_code} {reply.json().get('message')}"


def calibration(service, *states):
    return wait_for(lambda: (report := setup_of(service)["calibration"])["state"] in states and report)


def test_a_subscriber_stays_through_changes_of_source_and_numbers_go_on_rising(start, clip, script):
    service, seen = start(), []
    script(lambda frames: seen.append(frames[0].camera.fx) or tracking(skeleton()))
    offered = call(service, "/v1/setup/sources").json()["choices"]
    assert [each["source"] for each in offered] == [None, *CAMERAS, "demo", str(clip)]
    with subscribe(service) as stream:
        before = until(stream, "frame")
        for source, fx in (("stage:side", 131), (str(clip), 64)):
            assert put(service, "source", source).json()["source"] == source
            until(stream, "camera", source=source, state="running")
            after = until(stream, "frame")
            assert after["frame"] > before["frame"] and after["elapsed"] > before["elapsed"]
            assert after["bodies"][0]["id"] > before["bodies"][0]["id"] and after["world"] == before["world"] + 1
            assert seen[-1] == fx
            before = after
    assert setup_of(service)["origins"]["source"] == "file"


def test_zones_and_destinations_change_under_a_person_who_keeps_their_id(start, receivers):
    service = start()
    with subscribe(service) as stream:
        until(stream, "frame")
        put(service, "osc", [receivers[0].port])
        put(service, "zones", [STAGE])
        message = wait_for(lambda: (each := receive(stream))["type"] != "frame" and each)
        assert message.items() >= {"type": "zone", "id": 1, "event": "entered", "zone": "stage"}.items()
    assert receivers[0].until("/posewire/1/zone/stage", 1)["/posewire/1/id"] == [1]
    assert receivers[0].until("/posewire/camera")["/posewire/camera"] == ["running"]

    call(service, "/v1/recordings", "POST", json={"name": "take"})
    assert refusal(put(service, "source", "demo")) == "409 the recording 'take' is running; stop it first"
    call(service, "/v1/recordings/take/stop", "POST")
    header = json.loads(call(service, "/v1/recordings/files/take.jsonl").text.splitlines()[0])
    assert header["settings"]["tracker"]["zones"] == [STAGE]


def test_an_avatar_keeps_its_person_when_another_is_removed_and_each_says_how_it_does(start, script, receivers):
    script(lambda frames: tracking(skeleton(1), skeleton(2, at=(1, 0, -3))))
    service, (first, second) = start(), receivers

    def report():
        return [(each["people"], each["problem"], each["sent"] > 0) for each in setup_of(service)["destinations"]]

    put(service, "vmc", [first.port, second.port])
    wait_for(lambda: report() == [([1], "", True), ([2], "", True)])
    first.until("/VMC/Ext/OK", 1, 3, 0, 1)
    put(service, "vmc", [second.port])
    first.until("/VMC/Ext/OK", 1, 3, 0, 0)
    second.socket.close()
    wait_for(lambda: report() == [([2], "no program listens on that port", True)])


def test_changes_outlast_a_restart_beside_the_hand_written_file_until_undone_or_overruled(start, clip, receivers):
    written, port = f"# Mine.\nsource = '{clip}'\n[outputs]\nosc = {receivers[0].port}\n", str(receivers[1].port)
    start.config.write_text(written)
    service = start()
    assert not Path(setup_of(service)["file"]).parent.exists()
    for part, value in {"source": "stage:front", "zones": [STAGE], "osc": [], "vmc": [port], "vrchat": [port]}.items():
        put(service, part, value)

    service = start({"outputs.vmc": [receivers[0].port]}, POSEWIRE_OUTPUTS_VRCHAT=port)
    setup = setup_of(service)
    assert status(service)["camera"]["source"] == "stage:front" and setup["zones"] == [STAGE]
    assert [each["address"] for each in setup["destinations"]] == [str(receivers[0].port), port]
    assert list(setup["origins"].values()) == ["dashboard", "dashboard", "dashboard", "flag", "environment"]
    assert refusal(put(service, "vmc", [])).startswith("409 outputs.vmc is fixed by the command line")
    assert "POSEWIRE_OUTPUTS_VRCHAT" in refusal(call(service, "/v1/setup/vrchat", "DELETE"))
    assert call(service, "/v1/setup/zones", "DELETE").json()["zones"] == []
    assert call(service, "/v1/setup/source", "DELETE").json()["source"] == str(clip)
    assert start.config.read_text() == written

    store = SettingsStore(start.config, None, {})
    assert list(store.origins.values()) == ["file", "default", "dashboard", "dashboard", "dashboard"]
    assert SettingsStore(None, None, {}).settings.outputs.vmc == (), "another settings file has its own"
    start.config.write_text("[outputs]\nosc = 7001")
    assert SettingsStore(start.config, None, {}).settings.outputs.osc == 7001
    put(service, "osc", [port])
    assert SettingsStore(start.config, None, {}).settings.outputs.osc == (port,), "the later edit wins"
    store.path.write_text('{"version": 2, "changes": {}}')
    with pytest.raises(SourceError, match=r"setup\.json: format version 2 needs a newer"):
        SettingsStore(start.config, None, {})


def test_a_kept_destination_whose_host_is_away_is_waited_for(start, receivers, monkeypatch):
    put(start(), "osc", [f"localhost:{receivers[0].port}"])
    away, look_up = {"localhost"}, socket.getaddrinfo

    def getaddrinfo(host, *rest, **options):
        if host in away:
            raise socket.gaierror("unknown")
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    monkeypatch.setattr(udp, "LOOK_UP_SECONDS", 0.05)
    service = start()
    wait_for(lambda: setup_of(service)["destinations"][0]["problem"] == "cannot find the host")
    assert "cannot find the host" in refusal(put(service, "vmc", ["localhost"]))
    away.clear()
    wait_for(lambda: setup_of(service)["destinations"][0]["sent"])


def test_bad_changes_are_named_and_change_nothing(start, tmp_path, receivers):
    service, port = start(), receivers[0].port
    before = setup_of(service)
    for part, value, expected in (
        ("source", str(tmp_path), "400 the source '/"),
        ("source", f"faulty:{tmp_path}", "is not among those"),
        ("source", ["demo"], "400 source: Expected"),
        ("zones", [STAGE | {"corners": [[0, 0], [1, 0], [0, -2], [1.5, -2]]}], "crosses itself"),
        ("zones", [STAGE | {"name": "<b>"}], "cannot be named '<b>'"),
        ("zones", [STAGE] * 65, "length <= 64"),
        ("zones", [STAGE] * 10_000, "413 the body is longer"),
        ("osc", ["localhost"], "400 osc destination 'localhost': write HOST:PORT"),
        ("osc", [port, f"127.0.0.1:{port}"], "is in the list already"),
        ("osc", [port] * 33, "at most 32"),
        ("server.recordings", "/", "404 the set-up has no part"),
    ):
        assert expected in refusal(put(service, part, value))
    asked = call(service, "/v1/setup/calibration", "POST", json={"cameras": [str(tmp_path)]})
    assert "is not among those" in refusal(asked)
    (folder := Path(before["file"]).parent).parent.mkdir(parents=True)
    folder.touch()
    assert refusal(put(service, "zones", [STAGE])).startswith("507 the change cannot be kept, and was not made")
    assert setup_of(service) == before


def test_a_calibration_borrows_the_cameras_and_gives_a_rig_that_runs(start, script, clip, monkeypatch):
    service = start()
    script(walker)
    with subscribe(service) as stream:
        call(service, "/v1/setup/calibration", "POST", json={"cameras": CAMERAS, "seconds": 3})
        until(stream, "camera", source="stage:front", state="running")
        assert until(stream, "frame")["bodies"]
        assert "being calibrated" in refusal(put(service, "source", "demo"))
        assert "being calibrated" in refusal(call(service, "/v1/recordings", "POST"))
        assert "being calibrated" in refusal(call(service, "/v1/setup/calibration", "POST", json={"cameras": CAMERAS}))
        until(stream, "camera", source=str(clip), state="running")
        report = calibration(service, "done", "failed")
        assert report["message"] == "" and "residual" in report["cameras"][1]["result"]
        for camera, true in zip(read_rig(Path(report["rig"])), stage.POSES.values(), strict=True):
            assert np.less(difference(camera.camera_to_world, true), (30, 1)).all()
        put(service, "source", report["rig"])
        until(stream, "camera", source=report["rig"], state="running")
        first = until(stream, "frame")["frame"]
        assert until(stream, "frame")["frame"] < first + 10

    script(lambda frames: replace(walker(frames), skeletons=[]))
    monkeypatch.setattr("posewire.service.calibration.live.LEAST_FPS", 100)
    call(service, "/v1/setup/calibration", "POST", json={"cameras": CAMERAS, "seconds": 1.5})
    assert re.search("saw no one.* frames a second came", calibration(service, "failed")["message"])
    call(service, "/v1/setup/calibration", "POST", json={"cameras": CAMERAS[::-1]})
    wait_for(lambda: status(service)["camera"]["source"] == "stage:side")
    assert call(service, "/v1/setup/calibration", "DELETE").json()["calibration"] is None
    assert status(service)["camera"]["source"] == report["rig"]
    assert len(list(Path(report["rig"]).parent.glob("rig-*"))) == 1

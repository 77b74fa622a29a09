import itertools
import json
import socket as sockets
import threading
import time

import jsonschema
import msgspec
import numpy as np
import pytest
from posewire.protocol.joints import JOINTS
from posewire.service.server.flow_control import FlowControlledSocket
from posewire.service.server.rate_limit import RateLimit
from posewire.service.tracking.moment import TrackedMoment
from prometheus_client.parser import text_string_to_metric_families
from pythonosc.osc_packet import OscPacket
from websockets.exceptions import ConnectionClosed

from .stand_in import RAW_SHIFT, skeleton, tracking
from .support import PATIENCE, call, receive, status, subscribe, until, wait_for


def test_a_plain_subscriber_gets_hello_state_and_frames_that_fit_the_schema(serve):
    service = serve()
    with subscribe(service) as socket:
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
        messages = [receive(socket) for _ in range(30)]
    assert [message["type"] for message in messages[:6]] == ["hello", "camera", "scene", "person", "posture", "frame"]
    assert messages[0]["run"] == status(service)["run"]
    assert [joint["name"] for joint in messages[0]["skeleton"]] == list(JOINTS)
    frames = messages[5:]
    for field in ("frame", "elapsed", "time"):  # The clip has 10 frames, so this goes through loops.
        assert np.all(np.diff([frame[field] for frame in frames]) > 0)
    assert frames[-1]["time"] == pytest.approx(time.time(), abs=PATIENCE)
    (body,) = frames[0]["bodies"]
    assert list(body["joints"]) == list(JOINTS)
    assert [body["joints"][name]["state"] for name in ("left_foot", "right_foot")] == ["tracked", "inferred"]
    assert (body["velocity"], body["height"]) == ([0.1, 0.2, 0.3], 1.72)
    assert body["foot_contact"] == {"left": True, "right": False}
    assert body["angles"]["left_knee_flexion"] == pytest.approx(30, abs=0.1)
    assert len(body["lengths"]) == 9
    validator = jsonschema.Draft202012Validator(call(service, "/v1/schema").json())
    for message in messages[:6]:
        validator.validate(message)
    assert not validator.is_valid(frames[0] | {"coordinates": "moon"})


def test_each_subscriber_gets_its_own_options(serve):
    service = serve()
    chosen = "coordinates=unity&joints=head,left_wrist&pose=raw&format=msgpack"
    with subscribe(service) as plain, subscribe(service, chosen) as special:
        world = until(plain, "frame")["bodies"][0]["joints"]["left_wrist"]["position"]
        messages = [msgspec.msgpack.decode(special.recv(PATIENCE)) for _ in range(6)]
    assert messages[0]["options"]["joints"] == ["head", "left_wrist"]
    joints = messages[-1]["bodies"][0]["joints"]
    assert list(joints) == ["head", "left_wrist"]
    assert joints["left_wrist"]["position"] == pytest.approx(np.add(world, RAW_SHIFT) * (-1, 1, 1), abs=1e-4)
    latest = call(service, f"/v1/frame?{chosen}")
    assert latest.headers["content-type"] == "application/msgpack"
    assert msgspec.msgpack.decode(latest.content)["bodies"] == messages[-1]["bodies"]


def test_a_wrong_option_is_named(serve):
    service = serve()
    for query, words in {
        "coordinate=ros": ["'coordinate'", "coordinates"],
        "coordinates=moon": ["coordinates", "'moon'", "unity"],
        "joints=head,nose": ["joints", "'nose'", "left_wrist"],
        "layout=azure&joints=head": ["'head'", "HEAD"],
        "max_fps=0": ["max_fps", "above 0"],
        "max_fps=nan": ["max_fps"],
        "nao=perhaps": ["nao", "true"],
        "format=" + "é" * 500: ["format", "msgpack"],
    }.items():
        with subscribe(service, query) as socket:
            error = receive(socket)
            with pytest.raises(ConnectionClosed) as closed:
                socket.recv(PATIENCE)
        assert all(word in error["message"] for word in words), error
        assert closed.value.rcvd.code == 1008
        refusal = call(service, f"/v1/frame?{query}")
        assert (refusal.status_code, refusal.json()) == (400, error)


def test_events_agree_with_the_frames_even_at_a_low_rate(serve, script):
    people = [skeleton(id) for id in range(3)]
    turns = itertools.count()
    script(lambda frames: tracking(*people[: next(turns) // 2 % 4]))
    with subscribe(serve(), "max_fps=25") as socket:
        present, seen, frames = set(), set(), []
        while len(frames) < 15 or len(seen) < 2:
            message = receive(socket)
            if message["type"] == "person":
                assert (message["id"] in present) == (message["event"] == "left")
                present ^= {message["id"]}
                seen.add(message["event"])
            elif message["type"] == "frame":
                assert present == {body["id"] for body in message["bodies"]}
                frames.append(message["frame"])
    assert np.mean(np.diff(frames)) > 2


@pytest.mark.parametrize(("limit", "expected"), [(None, 300), (30, 300), (20, 200), (10, 100), (0.5, 5)])
def test_the_rate_limit_holds_and_jitter_costs_no_frames(limit, expected):
    times = np.arange(300) / 30 + np.random.default_rng(0).uniform(0, 0.01, 300)
    assert sum(map(RateLimit(limit).allows, times)) - expected in range(-2, 2)


def test_an_assumed_floor_and_a_bumped_camera_are_reported(serve, script):
    script(lambda frames: tracking(floor_found=False))
    service = serve()
    with subscribe(service) as socket:
        assert until(socket, "scene") == {"type": "scene", "floor": "assumed", "bumped": [], "world": 0, "warnings": []}
        assert until(socket, "frame")["floor"] == status(service)["floor"] == "assumed"
        script(lambda frames: tracking(bumped=(1,)))
        assert until(socket, "scene") == {"type": "scene", "floor": "found", "bumped": [1], "world": 0, "warnings": []}
        assert status(service)["bumped"] == [1]


def test_a_frame_is_built_once_for_each_set_of_options(serve, monkeypatch):
    built, build = [], TrackedMoment._build
    monkeypatch.setattr(TrackedMoment, "_build", lambda *both: built.append(both) or build(*both))
    service = serve()
    with subscribe(service, "layout=azure") as one, subscribe(service, "max_fps=999&layout=azure") as other:
        for _ in range(10):
            until(one, "frame"), until(other, "frame")
    assert len(built) == len(set(built)) >= 10


def test_a_stalled_subscriber_holds_up_no_one_and_resumes_on_fresh_frames(serve):
    service = serve()
    with subscribe(service, max_queue=1) as stalled, subscribe(service) as reading:
        for _ in range(10):
            until(stalled, "frame")
        for _ in range(80):
            resumed_at = until(reading, "frame")["frame"]
        old = 0
        while until(stalled, "frame")["frame"] < resumed_at:
            old += 1
    assert (
        old <= 2 * FlowControlledSocket.window + 2
    )  # One window on its way, and at most one that the client's library had read.


def test_a_client_that_answers_no_pings_is_served_and_costs_bounded_memory(serve, script):
    crowd = tracking(*map(skeleton, range(8)))
    script(lambda frames: crowd)
    service = serve()
    key = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13"
    request = f"GET /v1/skeletons HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{key}"
    with sockets.create_connection(("127.0.0.1", int(service.url.rpartition(":")[2])), PATIENCE) as socket:
        socket.sendall(request.encode() + b"\r\n\r\n")
        (subscriber,) = wait_for(lambda: list(service.pipeline.hub.subscribers))
        wait_for(lambda: not subscriber._connection.ready)
        stalled_at = status(service)["frames"]
        wait_for(lambda: status(service)["frames"] > stalled_at + 30)
        assert subscriber._connection.transport.get_write_buffer_size() < 50_000  # One frame of eight people.
        received = b""
        while received.count(b'"type":"frame"') < 40:
            received += socket.recv(1 << 20)


def test_limits_on_subscribers_and_on_what_they_send(serve):
    service = serve(max_subscribers=1)
    with subscribe(service) as first:
        until(first, "frame")
        with subscribe(service) as second, pytest.raises(ConnectionClosed) as turned_away:
            assert "places" in receive(second)["message"]
            second.recv(PATIENCE)
        first.send("small talk is ignored")
        until(first, "frame")
        first.send("x" * 2000)
        with pytest.raises(ConnectionClosed) as too_big:
            until(first, "nothing")
    assert (turned_away.value.rcvd.code, too_big.value.rcvd.code) == (1013, 1009)
    wait_for(lambda: status(service)["subscribers"] == 0)
    with subscribe(service) as third:
        until(third, "frame")


def test_a_slow_tracker_gets_the_newest_frame_and_the_gap_is_counted(serve, script):
    script(lambda frames: threading.Event().wait(0.05) or tracking())
    service = serve()
    with subscribe(service) as socket:
        frames = [until(socket, "frame") for _ in range(6)]
    assert frames[-1]["frame"] - frames[0]["frame"] > 5
    assert min(frame["compute_ms"] for frame in frames) >= 45
    assert status(service)["dropped"] > 0


def test_nao_angles_and_osc_outputs(serve):
    with sockets.socket(type=sockets.SOCK_DGRAM) as receiver:
        receiver.bind(("127.0.0.1", 0))
        receiver.settimeout(PATIENCE)
        service = serve(flags={"outputs.vmc": [str(receiver.getsockname()[1])]})
        wait_for(lambda: "/VMC/Ext/Bone/Pos" in {m.message.address for m in OscPacket(receiver.recv(65536)).messages})
    with subscribe(service, "nao=true") as robot, subscribe(service) as plain:
        wait_for(lambda: until(robot, "frame")["bodies"][0].get("nao", {}).get("LShoulderRoll", 0) > 1)
        assert "nao" not in until(plain, "frame")["bodies"][0]


def test_status_metrics_and_openapi(serve):
    service = serve(flags={"tracker.color": False})
    with subscribe(service) as socket:
        for _ in range(5):
            until(socket, "frame")
        state = status(service)
        families = text_string_to_metric_families(call(service, "/metrics").text)
    metrics = {sample.name: sample.value for family in families for sample in family.samples}
    assert (state["detectors"], state["people"], state["subscribers"]) == (["depth"], 1, 1)
    assert state["fps"] > 0 and state["latency_ms"] >= state["compute_ms"]
    assert (metrics["posewire_people"], metrics["posewire_subscribers"], metrics["posewire_healthy"]) == (1, 1, 1)
    assert metrics["posewire_frames_tracked_total"] >= state["frames"] >= 4
    document = call(service, "/openapi.json").json()
    for path in ("/healthz", "/v1/status", "/v1/frame", "/v1/recordings"):
        schema = document["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        assert schema
        jsonschema.validate(call(service, path).json(), schema | {"components": document["components"]})
    assert json.loads(call(service, "/v1/nothing").text)["type"] == "error"

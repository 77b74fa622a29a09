"""`posewire serve FILE.jsonl`"""

import json
import re
import subprocess
import sys
from dataclasses import replace

import msgspec
import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.protocol.messages import Hand, Hands
from posewire.service.server.query import parse_stream_options

from ..needs import shared
from ..outputs.conftest import receivers  # noqa: F401
from ..stream.stand_in import skeleton
from ..stream.support import call, receive, status, subscribe, until
from .takes import moment, write_moments

HANDS = Hands(Hand("open", 0.9), Hand("closed", 0.7))
WAVING = replace(skeleton(4, knees=30, turn=20), hands=HANDS, posture="standing", gestures=("wave",), zones=("stage",))
MOMENT = moment(0, WAVING, skeleton(7, at=(1, 0, -4)))
QUERIES = [
    "",
    "coordinates=camera&layout=azure",
    "coordinates=unity&rotations=parent&joints=head,pelvis",
    "coordinates=image&mirror=true",
]


def close_to(given, wanted):
    if isinstance(wanted, dict):
        return given.keys() == wanted.keys() and all(close_to(given[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list | tuple):
        return len(given) == len(wanted) and all(map(close_to, given, wanted))
    return given == pytest.approx(wanted, abs=1e-4)


def same_as_live(service, query):
    live = msgspec.to_builtins(MOMENT.message(parse_stream_options(re.findall(r"(\w+)=([^&]+)", query))))
    with subscribe(service, query) as socket:
        frame = until(socket, "frame", replay=True, simulated=False)
    return close_to(frame["bodies"], live["bodies"]) and close_to(frame["cameras"], live["cameras"])


@pytest.mark.parametrize("stored", ["world", "unity"])
def test_every_option_gives_what_it_gave_live(serve, tmp_path, stored):
    service = serve(write_moments(tmp_path / "take.jsonl", [MOMENT], coordinates=stored))
    assert [query for query in QUERIES if not same_as_live(service, query)] == []


def test_the_nearest_person_is_found_and_what_they_do_comes_as_events(serve, tmp_path):
    moments = [moment(0, replace(WAVING, gestures=()), skeleton(7, at=(1, 0, -4))), moment(1, WAVING)]
    with subscribe(serve(write_moments(tmp_path / "take.jsonl", moments)), "person=nearest") as socket:
        until(socket, "gesture", event="started", gesture="wave", id=4)
        assert [[body["id"] for body in until(socket, "frame")["bodies"]] for _ in range(3)] == [[4]] * 3


def test_a_file_in_camera_coordinates_keeps_them_and_says_that_its_floor_is_assumed(serve, tmp_path):
    service = serve(write_moments(tmp_path / "take.JSONL", [MOMENT], coordinates="camera"))
    assert same_as_live(service, "coordinates=camera")
    assert status(service)["floor"] == "assumed"


def test_it_loops_with_a_rising_clock_and_counts_each_jump_of_world(serve, tmp_path):
    jump = np.eye(4)
    jump[1, 3] = 0.25
    moments = [moment(0, WAVING, fps=20), moment(1, fps=20, world=1, first_world=jump)]
    with subscribe(serve(write_moments(tmp_path / "take.jsonl", moments))) as socket:
        until(socket, "person", event="left", id=4)
        frames = [until(socket, "frame") for _ in range(5)]
    assert all(np.diff([frame["elapsed"] for frame in frames]) > 0.049)
    assert all(np.diff([frame["world"] for frame in frames]) > 0)
    assert [frame["first_world"]["position"][1] for frame in frames] == [0 if f["bodies"] else 0.25 for f in frames]


def test_outputs_and_recordings_work_but_there_are_no_images(serve, tmp_path, receivers):  # noqa: F811
    flags = {"outputs.osc": [f"127.0.0.1:{receivers[0].port}"]}
    service = serve(write_moments(tmp_path / "take.jsonl", [MOMENT]), flags=flags)
    assert receivers[0].until("/posewire/replay", 1)["/posewire/1/id"] == [4]
    with subscribe(service, "nao=true") as socket:
        assert until(socket, "frame")["bodies"][0]["nao"]
    assert status(service).items() >= {"replay": True, "live": False, "images": False, "detectors": []}.items()
    with subscribe(service, path="/v1/preview") as socket:
        assert "no images" in receive(socket)["message"]
    assert call(service, "/v1/recordings", "POST", json={"images": True}).status_code == 409
    assert call(service, "/v1/recordings", "POST").status_code == 201


def test_a_released_file_plays_without_the_trackers_libraries():
    path = shared("released/v1/wave.jsonl")
    stored = [json.loads(line)["bodies"] for line in path.read_text().splitlines()]
    block = "import sys; sys.modules.update(numba=None, openvino=None); from posewire.service.cli import main; main()"
    with subprocess.Popen(
        [sys.executable, "-c", block, "serve", path, "--port", "0"], stdout=subprocess.PIPE
    ) as process:
        try:
            service = type("Service", (), {"url": re.search(r"http://[\d.:]+", process.stdout.readline().decode())[0]})
            with subscribe(service) as socket:
                assert "no camera pose" in until(socket, "scene")["warnings"][0]
                frames = [until(socket, "frame", replay=True) for _ in range(10)]
        finally:
            process.terminate()
    for frame in frames:
        bodies = stored[frame["frame"] % len(stored)]
        assert [body["joints"] for body in frame["bodies"]] == [body["joints"] for body in bodies]
        assert "cameras" not in frame


@pytest.mark.parametrize(("text", "words"), [(None, "No such file"), ("", "no frames"), ("a,b\n", "line 1")])
def test_a_file_that_cannot_play_is_refused_at_the_start(serve, tmp_path, text, words):
    if text is not None:
        (tmp_path / "bad.jsonl").write_text(text)
    with pytest.raises(SourceError, match=f"bad.jsonl.*{words}"):
        serve(tmp_path / "bad.jsonl")

import json
import re
import shutil
import threading
import time
import unicodedata
from contextlib import closing
from types import SimpleNamespace

import pytest
from posewire.protocol.skeleton_file import read_frames
from posewire.service.capture.sources import open_source
from posewire.service.cli import build_app
from typer.testing import CliRunner

from ..stream import stand_in
from ..stream.stand_in import ONE_PERSON
from ..stream.support import TOKEN, call, status, subscribe, until, wait_for, write_clip


def start(service, **body):
    return call(service, "/v1/recordings", "POST", json=body)


def record_a_little(service, name, **body):
    assert start(service, name=name, **body).status_code == 201
    since = status(service)["frames"]
    wait_for(lambda: status(service)["frames"] > since + 12)
    return call(service, f"/v1/recordings/{name}/stop", "POST").json()


def test_a_recording_holds_the_streams_frames_with_version_and_settings_but_no_images(serve, tmp_path):
    service = serve(recordings=tmp_path / "takes", flags={"tracker.max_people": 3})
    assert not (tmp_path / "takes").exists()
    with subscribe(service) as socket:
        assert start(service, name="Zoë's squats 1.2").json()["active"]
        until(socket, "recording", state="recording", images=False)
        streamed = [until(socket, "frame") for _ in range(10)][3:]
        assert call(service, "/v1/recordings/files/Zoë's squats 1.2.jsonl").status_code == 409
        recording = call(service, "/v1/recordings/Zoë's squats 1.2/stop", "POST").json()
        until(socket, "recording", state="stopped")
    (file,) = recording["files"]
    download = call(service, f"/v1/recordings/files/{file['name']}")
    assert len(download.content) == file["size"] and "attachment" in download.headers["content-disposition"]
    header, *frames = map(json.loads, download.text.splitlines())
    assert (header["version"], header["settings"]["tracker"]["max_people"]) == (1, 3)
    assert all(frame in frames for frame in streamed[:-1])
    assert len(list(read_frames(tmp_path / "takes" / file["name"]))) == len(frames)
    assert call(service, "/v1/recordings").json() == [recording]
    assert call(service, "/v1/recordings/Zoë's squats 1.2", "DELETE").status_code == 204
    assert list((tmp_path / "takes").iterdir()) == []


def test_images_are_recorded_when_asked_for_and_play_again(serve, tmp_path):
    recording = record_a_little(serve(recordings=tmp_path), "both", images=True)
    assert [file["name"] for file in recording["files"]] == ["both.jsonl", "both.mcap"]
    with closing(open_source(str(tmp_path / "both.mcap"))) as source:
        assert [moment[0].depth.min() for moment in source][:5] == [2000] * 5
    without = serve(recordings=tmp_path, images=False)
    assert start(without, images=True).status_code == 403
    assert call(without, "/v1/recordings/files/both.mcap").status_code == 403


def test_nothing_is_overwritten_and_other_files_are_out_of_reach(serve, tmp_path):
    for name in ("mine.jsonl", "theirs.mcap", "notes.txt"):
        (tmp_path / name).write_text("{}")
    service = serve(recordings=tmp_path)
    for name in ("../up", "a/b", "a\\b", ".hidden", "dot.", "NUL", "a\nb", "x" * 61, "<b>"):
        assert "will not do" in start(service, name=name).json()["message"], name
    assert [start(service, name=name).status_code for name in ("mine", "theirs")] == [409, 409]
    for file in ("mine.jsonl", "theirs.mcap", "notes.txt", "..%2Fnotes.txt", "%00.jsonl"):
        assert call(service, f"/v1/recordings/files/{file}").status_code == 404
    assert call(service, "/v1/recordings/mine", "DELETE").status_code == 404
    assert call(service, "/v1/recordings").json() == []
    assert {path.read_text() for path in tmp_path.iterdir()} == {"{}"}


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [(b'{"image": true}', 400, "`image`"), (b"[" * 1000, 400, "JSON"), (b"\xff", 400, "JSON"), (b" " * 9999, 413, "")],
)
def test_a_bad_request_starts_nothing(serve, body, code, words):
    service = serve()
    reply = call(service, "/v1/recordings", "POST", content=body)
    assert reply.status_code == code and words in reply.json()["message"]
    assert status(service)["recording"] is None


def test_one_runs_at_a_time_and_the_services_exit_completes_it_without_the_token(serve, tmp_path):
    service = serve(recordings=tmp_path, token=TOKEN)
    name = call(service, f"/v1/recordings?token={TOKEN}", "POST").json()["name"]
    assert name in call(service, f"/v1/recordings?token={TOKEN}", "POST").json()["message"]
    wait_for(lambda: (tmp_path / f"{name}.jsonl").stat().st_size > 10_000)
    serve.stop_all()
    text = (tmp_path / f"{name}.jsonl").read_text()
    assert text.endswith("}\n") and TOKEN not in text


def test_a_nearly_full_disk_stops_the_recording_and_not_the_stream(serve, tmp_path, monkeypatch):
    service = serve(recordings=tmp_path, min_free_mb=1)
    with subscribe(service) as socket:
        start(service, name="long", images=True)
        wait_for(lambda: (tmp_path / "long.jsonl").stat().st_size > 10_000)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=900_000))
        assert "nearly full" in until(socket, "recording", state="failed")["message"]
        until(socket, "frame")
    assert status(service)["recording"]["state"] == "failed"
    assert next(read_frames(tmp_path / "long.jsonl")).bodies
    with closing(open_source(str(tmp_path / "long.mcap"))) as source:
        assert list(source)
    wait_for(lambda: start(service, name="more").status_code == 507)


def test_a_second_service_sees_that_a_recording_runs_and_cannot_delete_it(serve, tmp_path):
    first, second = serve(recordings=tmp_path), serve(recordings=tmp_path)
    start(first, name="live")
    assert [recording["active"] for recording in call(second, "/v1/recordings").json()] == [True]
    for method, path in ("DELETE", "live"), ("POST", "live/stop"), ("GET", "files/live.jsonl"):
        reply = call(second, f"/v1/recordings/{path}", method)
        assert reply.status_code == 409 and "another service" in reply.json()["message"]
    call(first, "/v1/recordings/live/stop", "POST")
    assert call(second, "/v1/recordings/live", "DELETE").status_code == 204


def test_frames_that_the_tracker_had_no_time_for_are_counted(serve, script, tmp_path):
    script(lambda frames: time.sleep(0.05) or ONE_PERSON)
    service = serve(recordings=tmp_path)
    message = record_a_little(service, "slow")["message"]
    frames = [frame.frame for frame in read_frames(tmp_path / "slow.jsonl")]
    wait_for(lambda: status(service)["recording"]["message"] == message)
    held, captured = map(int, re.search(r"(\d+) of (\d+) frames", message).groups())
    assert held == len(frames) < frames[-1] - frames[0] < captured


def test_nothing_is_recorded_while_the_tracker_loads_or_the_camera_is_lost(serve, tmp_path, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(stand_in, "create", lambda options: loaded.wait(60) and stand_in.StandIn(options))
    service = serve(clip := write_clip(tmp_path / "hall"), healthy=False, recordings=tmp_path / "takes")
    assert "nothing to record: the tracker is loading" in start(service).json()["message"]
    loaded.set()
    wait_for(service.pipeline.current)
    clip.rename(tmp_path / "gone")
    wait_for(lambda: status(service)["camera"]["state"] == "failed")
    assert start(service).status_code == 503 and not (tmp_path / "takes").exists()


@pytest.mark.parametrize("name", ["Zoe\u0308\u2019s squats", "नमस्ते", "ท่านั่ง", "می\u200cروم"])
def test_a_name_may_be_in_any_script_and_is_found_as_it_was_typed(serve, name):
    service, composed = serve(), unicodedata.normalize("NFC", name)
    assert start(service, name=name).json()["name"] == composed
    assert call(service, f"/v1/recordings/{name}/stop", "POST").json()["active"] is False
    assert start(service, name=composed).status_code == 409


def test_track_leaves_a_recordings_skeletons_alone_since_they_list_its_images(serve, tmp_path):
    record_a_little(serve(recordings=tmp_path), "both", images=True)
    words = ["track", str(tmp_path / "both.mcap"), "--out", str(tmp_path), "--overwrite"]
    assert "the service made" in str(CliRunner().invoke(build_app(), words).exception)

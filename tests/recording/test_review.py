"""Looking at a recording: its length, its frames by time, and its downloads."""

import io
import json
import re
import socket
import tempfile
import tracemalloc
from typing import get_args
from zipfile import ZipFile

import httpx
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.protocol.api import DownloadRequest
from posewire.protocol.errors import InputError
from posewire.service.exports.export import export
from posewire.service.recording import downloads
from posewire.service.recording.seeking import frames_between, length

from ..stream.support import ROOT, TOKEN, call, wait_for
from .takes import moment, write_bends, write_moments


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return tmp_path / "scratch"


def prepare(service, name, format, **options):
    return call(service, f"/v1/recordings/{name}/downloads", "POST", json={"format": format}, **options)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sets(st.integers(0, 60), max_size=20), st.integers(0, 60), st.integers(1, 30), st.binary(max_size=9))
def test_seeking_finds_what_reading_through_would(tmp_path_factory, indices, start, count, cut_off):
    path = write_moments(tmp_path_factory.getbasetemp() / "seek.jsonl", [moment(i, fps=4) for i in sorted(indices)])
    path.write_bytes(path.read_bytes() + b'{"type":"frame","elapsed":9' + cut_off.replace(b"}", b""))
    first = min(indices, default=0)
    found = [frame.frame for frame in frames_between(path, start / 4, (start + count) / 4)]
    assert found == [index for index in sorted(indices) if start <= index - first < start + count]
    assert length(path) == (max(indices, default=0) - first) / 4


def test_a_long_file_is_not_read_into_memory_even_if_a_power_cut_left_zeros_at_its_end(tmp_path):
    path = write_moments(tmp_path / "long.jsonl", [moment(0)])
    header, line = path.read_bytes().splitlines(keepends=True)
    lines = (line.replace(b'"elapsed":100.0', b'"elapsed":%d' % second) for second in range(30_000))
    path.write_bytes(header + b"".join(lines) + bytes(100_000))
    tracemalloc.start()
    found = length(path), [frame.elapsed for frame in frames_between(path, 20_000, 20_002)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == (29_999, [20_000, 20_001]) and peak < path.stat().st_size / 10


def test_a_recording_of_version_1_is_listed_with_its_length_and_gives_its_frames(serve, tmp_path):
    (tmp_path / "files.jsonl").write_bytes((ROOT / "tests/stored/v1/served.jsonl").read_bytes())
    service = serve(recordings=tmp_path)
    assert call(service, "/v1/recordings").json()[0]["seconds"] == pytest.approx(4 / 30, abs=1e-5)
    frames = call(service, "/v1/recordings/files/frames?start=0.05&seconds=0.06").json()
    assert [frame["frame"] for frame in frames] == [11, 12] and "inferred_angles" in frames[0]["bodies"][0]
    for query in ("seconds=11", "start=-1", "start=nan", "from=3"):
        assert call(service, f"/v1/recordings/files/frames?{query}").status_code == 400


def test_every_export_format_can_be_downloaded(tmp_path):
    with pytest.raises(InputError) as refusal:
        export(write_bends(tmp_path / "take.jsonl", 1), tmp_path / "out.none")
    endings = set(re.findall(r"(?<= )\.(\w+)", str(refusal.value)))
    assert "bvh" in endings and endings <= set(get_args(DownloadRequest.__annotations__["format"]))


def test_a_link_gives_the_export_without_a_token_until_the_recording_is_deleted(serve, tmp_path, scratch):
    source = write_bends(tmp_path / "takes/Zoë.jsonl", 2, ids=(1, 2))
    service, key = serve(recordings=source.parent, token=TOKEN), {"params": {"token": TOKEN}}
    assert prepare(service, "Zoë", "bvh", params={"token": service.tokens.read}).status_code == 403
    download = prepare(service, "Zoë", "bvh", **key).json()
    assert TOKEN not in json.dumps(download) and download["name"] == "Zoë.zip"
    archive = ZipFile(io.BytesIO(call(service, download["url"]).content))
    expected = {path.name: path.read_bytes() for path in export(source, tmp_path / "Zoë.bvh")}
    assert {name: archive.read(name) for name in archive.namelist()} == expected and len(expected) == 2
    assert call(service, prepare(service, "Zoë", "jsonl", **key).json()["url"]).content == source.read_bytes()

    call(service, "/v1/recordings/Zoë", "DELETE", **key)
    assert call(service, download["url"]).status_code == 404 and not list(scratch.iterdir())


def test_a_link_ends_by_itself_and_a_failed_export_says_why(serve, tmp_path, scratch, monkeypatch):
    monkeypatch.setattr(downloads, "LINK_SECONDS", 0.05)
    write_moments(tmp_path / "nobody.jsonl", [moment(0)])
    service = serve(recordings=tmp_path)
    assert prepare(service, "nobody", "csv").json()["message"] == "nobody.jsonl has no people in it"
    assert prepare(service, "nobody", "mcap").status_code == 404
    url = prepare(service, "nobody", "jsonl").json()["url"]
    wait_for(lambda: call(service, url).status_code == 404)
    assert (tmp_path / "nobody.jsonl").exists() and not list(scratch.iterdir())


def test_a_conversion_yields_to_the_stream_and_ends_when_its_caller_leaves(serve, tmp_path, scratch):
    def converters():
        return [child for child in psutil.Process().children() if "export" in child.cmdline() and child.nice()]

    service = serve(recordings=write_bends(tmp_path / "take.jsonl", 1).parent)
    with socket.create_connection(("127.0.0.1", httpx.URL(service.url).port)) as caller:
        head = b"POST /v1/recordings/take/downloads HTTP/1.1\r\nHost: localhost\r\nContent-Length: 16\r\n\r\n"
        caller.sendall(head + b'{"format":"glb"}')
        [converter] = wait_for(converters)
        converter.suspend()  # It is as slow as an hour's would be.
        assert prepare(service, "take", "csv").status_code == 409
    wait_for(lambda: not converter.is_running() and not list(scratch.iterdir()))

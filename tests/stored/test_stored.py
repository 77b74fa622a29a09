"""What users stored with a released version opens whole.

`v1/` was written by commit a999aec from simulated scenes, but for its settings, which that commit read, and
`setup.json`, which came later. Never renew these files: a new format version gets a new folder.
"""

import json
import tomllib
from pathlib import Path

import cv2
import msgspec
import numpy as np
import pytest
from foxglove_schemas_protobuf.CameraCalibration_pb2 import CameraCalibration
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from foxglove_schemas_protobuf.RawImage_pb2 import RawImage
from mcap.reader import make_reader
from posewire.drivers.camera_file import read_camera_file
from posewire.drivers.rig_file import read_rig
from posewire.protocol.skeleton_file import read_frames
from posewire.service.settings.loading import load_settings
from posewire.service.settings.store import SettingsStore

from tests.drivers.scenes import frames_of
from tests.needs import shared


@pytest.fixture(params=["ours", "released"])
def stored(request, caplog):
    """Finds files by pattern. Opening them must not even warn."""
    root = Path(__file__).parent if request.param == "ours" else shared("released")

    def find(pattern):
        paths = sorted(root.glob(f"v*/{pattern}"))
        assert paths
        return paths

    yield find
    assert caplog.get_records("call") == []


def assert_holds(read, written):
    """A later version may add fields, but loses and changes none."""
    if isinstance(written, dict):
        for key, value in written.items():
            assert_holds(read[key] if isinstance(read, dict) else getattr(read, key), value)
    elif isinstance(written, list):
        for ours, theirs in zip(read, written, strict=True):
            assert_holds(ours, theirs)
    elif isinstance(written, float):
        assert abs(read - written) < 1e-6  # A rounded rotation is made exact.
    else:
        assert read == written


def test_recordings(stored):
    for path in stored("*.mcap"):
        topics = {}
        with path.open("rb") as file:
            for _, channel, message in make_reader(file).iter_messages(log_time_order=False):
                topics.setdefault(channel.topic, []).append(message.data)
        topics.pop("/tf", None)  # For viewers; the pose is in the `frame` topic too.
        for frame in frames_of(path):
            name = f"/camera{frame.view}"
            details = json.loads(topics[f"{name}/frame"].pop(0))
            assert frame.camera.depth_scale == details.pop("depth_scale")
            assert_holds(frame, details)
            assert_holds(
                frame.camera.matrix.flat, [*CameraCalibration.FromString(topics[f"{name}/calibration"].pop(0)).K]
            )
            assert frame.depth.tobytes() == RawImage.FromString(topics[f"{name}/depth"].pop(0)).data
            if frame.color is not None:
                jpeg = np.frombuffer(CompressedImage.FromString(topics[f"{name}/color"].pop(0)).data, np.uint8)
                assert np.array_equal(frame.color, cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))
        assert topics and not any(topics.values()), "every message was played"


def test_skeleton_files(stored):
    for path in stored("*.jsonl"):
        written = [line for line in map(json.loads, path.read_bytes().splitlines()) if line["type"] == "frame"]
        assert any(frame["bodies"] for frame in written)
        assert_holds(msgspec.to_builtins(list(read_frames(path))), written)


def test_rigs(stored):
    for path in stored("rig.json"):
        written = json.loads(path.read_bytes())["cameras"]
        assert_holds(read_rig(path), [each | {"source": str(path.parent / each["source"])} for each in written])


def test_settings(stored):
    for path in stored("settings.toml"):
        written, read = tomllib.loads(path.read_text("utf-8")), load_settings(path, None, {})
        assert Path(read.source).name == written.pop("source")
        assert_holds(read, written)


def test_the_dashboards_set_up(tmp_path, monkeypatch):
    monkeypatch.setattr("posewire.service.settings.loading.default_config", lambda: tmp_path / "posewire.toml")
    (kept := tmp_path / "setup/setup.json").parent.mkdir()
    kept.write_bytes((Path(__file__).parent / "v1/setup.json").read_bytes())
    read = SettingsStore(None, None, {}).settings
    written = {part: change["value"] for part, change in json.loads(kept.read_bytes())["changes"].items()}
    assert_holds({"source": read.source, "zones": read.tracker.zones, "osc": read.outputs.osc}, written)


def test_camera_files():
    path = Path(__file__).parent / "v1/camera.json"
    assert_holds(read_camera_file(path), json.loads(path.read_bytes()))

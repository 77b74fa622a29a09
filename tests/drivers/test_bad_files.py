"""Whatever a file holds, it is read or refused by name."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from posewire.drivers.azure.calibration import CalibratedFrames
from posewire.drivers.driver import SourceError
from posewire.drivers.frame import Camera
from posewire.drivers.rig_file import read_rig
from posewire.protocol.errors import InputError
from posewire.service.settings.loading import KEYS, load_settings

from tests.needs import shared

from .scenes import CAMERA, frames_of, scene, write_clip
from .test_mcap import write_mcap
from .vendor_files import azure_calibration

SAMPLES = ["vendor_recorded.oni", "realsense-real.bag", "synthetic.db3", "azure-kinect-real.mkv"]
fuzz = settings(max_examples=100, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=6,
)


def mutated(data, document):
    """A JSON document with one value, at any depth, replaced."""
    if not isinstance(document, dict | list | tuple) or not document or data.draw(st.integers(0, 9)) == 9:
        return data.draw(values)
    document = dict(document) if isinstance(document, dict) else list(document)
    key = data.draw(st.sampled_from(list(document) if isinstance(document, dict) else range(len(document))))
    document[key] = mutated(data, document[key])
    return document


def test_empty_junk_and_cut_files_are_refused_by_name(tmp_path):
    paths = []
    for sample in [*(shared(f"native/{name}") for name in SAMPLES), write_mcap(tmp_path / "ours.mcap", [scene(1)])]:
        data = sample.read_bytes()
        for name, content in {
            "empty": b"",
            "junk": random.Random(0).randbytes(5000),
            "cut": data[: len(data) // 5],
        }.items():
            paths.append(tmp_path / f"{name}{sample.suffix}")
            paths[-1].write_bytes(content)

    def refuse(path):
        with pytest.raises(SourceError, match=path.name) as raised:
            frames_of(path)
        assert "in its driver" not in str(raised.value), "the cause was not foreseen"

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(refuse, paths))


@fuzz
@given(st.data())
def test_fuzzed_camera_files(tmp_path, data):
    if not (tmp_path / "depth").exists():
        write_clip(tmp_path, scene(1))
    color = asdict(CAMERA) | {"color_to_depth": np.eye(4).tolist()}
    (tmp_path / "camera.json").write_text(json.dumps(mutated(data, asdict(CAMERA) | {"fps": 30, "color": color})))
    try:
        [frame] = frames_of(tmp_path)
    except SourceError as error:
        assert str(tmp_path) in str(error)
    else:
        assert np.isfinite(frame.camera.matrix).all()


@fuzz
@given(st.data())
def test_fuzzed_rigs(tmp_path, data):
    rig = {"version": 1, "cameras": [{"source": "a", "camera_to_world": np.eye(4).tolist()}]}
    (tmp_path / "rig.json").write_text(json.dumps(mutated(data, rig)))
    try:
        [camera] = read_rig(tmp_path / "rig.json")
    except SourceError as error:
        assert "rig.json" in str(error)
    else:
        assert np.linalg.det(camera.camera_to_world) == pytest.approx(1)


@fuzz
@given(st.data())
def test_fuzzed_azure_calibrations(data):
    calibration = json.loads(azure_calibration(Camera(320, 288, 250, 250, 160, 140)))
    try:
        camera = CalibratedFrames("a.mkv", json.dumps(mutated(data, calibration)).encode(), (320, 288), None).camera
    except SourceError as error:
        assert "a.mkv" in str(error)
    else:
        assert np.isfinite([*camera.matrix.ravel(), *camera.distortion]).all()


@fuzz
@given(st.sampled_from(sorted(KEYS)), values)
def test_fuzzed_settings(tmp_path, key, value):
    (tmp_path / "a.toml").write_text(f"{key} = {json.dumps(value)}")
    variable = "POSEWIRE_" + key.upper().replace(".", "_")
    for config, environment in (tmp_path / "a.toml", {}), (tmp_path / "none.toml", {variable: str(value)}):
        config.touch()
        try:
            load_settings(config, None, environment)
        except InputError as error:
            assert "a.toml" in str(error) or variable in str(error)


@pytest.mark.parametrize("compression", ["ZSTD", "LZ4", "NONE"])
def test_fuzzed_mcap(tmp_path, monkeypatch, compression):
    from mcap.writer import CompressionType, Writer
    from posewire.drivers.mcap import writer

    # Without checksums the damage reaches the parsers behind them.
    options = {"compression": CompressionType[compression], "enable_crcs": False}
    monkeypatch.setattr(writer, "Writer", lambda file, **_: Writer(file, **options))
    path = write_mcap(tmp_path / "a.mcap", [[frame] for frame in scene(3, Camera(8, 8, 9, 9, 4, 4))])
    data, chance, refused = path.read_bytes(), random.Random(0), 0
    assert len(frames_of(path)) == 3
    for _ in range(150):
        damaged = bytearray(data)
        for _ in range(chance.randint(1, 6)):
            damaged[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            assert all(frame.depth.shape == (frame.camera.height, frame.camera.width) for frame in frames_of(path))
        except SourceError as error:
            assert "a.mcap" in str(error)
            refused += 1
    assert refused > 15

import shutil
from dataclasses import replace

import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.rig_file import read_rig
from posewire.protocol.errors import InputError
from posewire.service.cli import build_app
from posewire.simulation.clips import write_film
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from typer.testing import CliRunner

from .support import difference

SCENE = replace(named_scene("rig"), fps=15.0, seconds=4.5)


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    return write_film(Film(SCENE), tmp_path_factory.mktemp("calibration") / "two cameras")


def calibrate(*arguments):
    return CliRunner().invoke(build_app(), ["calibrate", "--no-color", *map(str, arguments)], catch_exceptions=False)


def test_the_real_tracker_finds_a_rig_that_plays(rig, tmp_path):
    clips = [rig.parent / "camera0", rig.parent / "camera1"]
    result = calibrate(*clips, "--out", tmp_path / "rig.json")
    assert "residual" in result.stdout
    for camera, clip, true in zip(read_rig(tmp_path / "rig.json"), clips, SCENE.viewpoints, strict=True):
        millimetres, degrees = difference(camera.camera_to_world, true)
        assert clip.samefile(camera.source) and millimetres < 25 and degrees < 0.5


def test_a_refusal_leaves_the_old_rig_as_it_was(rig):
    before = rig.read_bytes()
    with pytest.raises(InputError, match="--overwrite"):
        calibrate(rig, "--out", rig)
    with pytest.raises(InputError, match="walk around"):
        calibrate(rig, "--out", rig, "--overwrite", "--seconds", 0.5)
    assert rig.read_bytes() == before


def test_a_damaged_recording_gives_a_rig_and_a_failing_status(rig, tmp_path, caplog):
    clip = shutil.copytree(rig.parent / "camera0", tmp_path / "clip")
    for image in sorted((clip / "depth").iterdir())[12:]:
        image.write_bytes(b"")
    assert calibrate(clip, "--out", tmp_path / "floor.json").exit_code == 1
    assert "could be read" in caplog.text and read_rig(tmp_path / "floor.json")


def test_one_camera_saves_its_floor(rig, tmp_path):
    calibrate(rig.parent / "camera0", "--out", tmp_path / "floor.json", "--seconds", 1)
    (camera,) = read_rig(tmp_path / "floor.json")
    millimetres, degrees = difference(camera.camera_to_world, SCENE.viewpoints[0])
    assert millimetres < 5 and degrees < 0.1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("camera0 camera0/ --out a.json", "named twice"),
        ("camera0 nowhere --out a.json", "nowhere: no such file"),
        ("camera0 realsense --out a.json", "all cameras or all recordings"),
        ("demo --out a.json", "demo has no camera"),
        ("camera0 --out a.txt", "ends in .json"),
        ("camera0 --out missing/a.json", "missing is not a folder"),
    ],
)
def test_bad_input_is_named(rig, monkeypatch, arguments, message):
    monkeypatch.chdir(rig.parent)
    with pytest.raises((InputError, SourceError), match=message):
        calibrate(*arguments.split())
    assert not list(rig.parent.glob("a.*"))

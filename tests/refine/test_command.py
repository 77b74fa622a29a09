"""`track --refine` and `posewire.track(refine=True)`, as users call them."""

import logging
import shutil

import numpy as np
import posewire as package
import pytest
from msgspec.structs import replace
from posewire.protocol.skeleton_file import read_frames
from posewire.service.cli import build_app
from posewire.simulation.clips import write_film
from typer.testing import CliRunner

from ..command import posewire
from ..drivers.conftest import add_to_path, camera  # noqa: F401
from ..exports.readers import read_bvh
from .conftest import film_of

ZONE = {"name": "stage", "corners": [[-2, -5], [2, -5], [2, -1], [-2, -1]]}


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return write_film(film_of("structured", seconds=2, fps=8), tmp_path_factory.mktemp("refine") / "clip")


@pytest.fixture
def refine(tmp_path, caplog):
    caplog.set_level(logging.INFO, "posewire")
    words = ["track", "--refine", "--no-color", "--out", str(tmp_path / "out")]
    return lambda *more: CliRunner().invoke(build_app(), [*words, *map(str, more)])


def test_the_file_is_whole_and_rigid_and_the_same_as_the_api_gives(clip, refine, tmp_path, caplog):
    (tmp_path / "zones.toml").write_text(f'[[tracker.zones]]\nname = "stage"\ncorners = {ZONE["corners"]}')
    assert refine(clip, "--config", tmp_path / "zones.toml").exit_code == 0
    assert "16 frames, 1 person" in caplog.text
    [file] = (tmp_path / "out").iterdir()
    frames = list(read_frames(file))
    assert all(frame.refined and frame.world == 0 and frame.bodies[0].zones == ["stage"] for frame in frames)
    assert frames[-1].bodies[0].posture == "standing" and frames[-1].bodies[0].foot_contact.left

    again = package.track(clip, refine=True, color=False, zones=[ZONE])
    assert [replace(frame, compute_ms=0) for frame in again] == [replace(frame, compute_ms=0) for frame in frames]

    posewire("export", file, tmp_path / "rigid.bvh", "--rigid")
    tracked = [[joint.position for joint in frame.bodies[0].joints.values()] for frame in frames]
    assert np.linalg.norm(read_bvh(tmp_path / "rigid.bvh")[1] - tracked, axis=2).max() < 0.002


def test_a_damaged_recording_keeps_the_rest_and_fails(clip, refine, tmp_path, caplog):
    damaged, kept = shutil.copytree(clip, tmp_path / "take"), [0, 1, 2, 4, 5]
    for image in sorted(damaged.glob("*/*.*g")):
        if int(image.stem) > 5:
            image.unlink()
    (damaged / "depth/000003.png").write_bytes(b"not an image")
    assert refine(damaged, "--smoothing", "off").exit_code == 1 and "000003.png" in caplog.text
    assert [frame.frame for frame in read_frames(tmp_path / "out/take.jsonl") if frame.bodies] == kept
    frames = []
    with pytest.raises(package.FramesLost, match=r"000003\.png"):
        frames.extend(package.track(damaged, refine=True, color=False))
    assert [frame.frame for frame in frames] == kept


def test_a_camera_and_another_tracker_are_refused(clip, refine, camera, tmp_path, caplog):  # noqa: F811
    assert refine(camera.source).exit_code == 1 and "is live, and refining needs a whole recording" in caplog.text
    assert "only the hybrid tracker can refine" in str(refine(clip, "--tracker", "parts").exception)
    assert not (tmp_path / "out").exists()
    with pytest.raises(package.SourceError, match="is live"):
        package.track(camera.source, refine=True)
    with pytest.raises(package.InputError, match="only the hybrid"):
        package.track(clip, refine=True, name="parts")

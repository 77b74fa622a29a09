"""The bounds on the real tracker's output, whose bones change length and whose trunk is not rigid."""

import subprocess
import sys

import numpy as np
import pytest
from posewire.protocol.joints import JOINTS
from posewire.protocol.skeleton_file import read_frames
from posewire.service.exports.export import export

from .readers import READERS


@pytest.fixture(scope="module")
def tracked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tracked")
    track = ["track", "demo", "--seconds", "1.5", "--no-color", "--out", folder]
    subprocess.run([sys.executable, "-m", "posewire.service", *track], check=True)
    return folder / "demo.jsonl"


@pytest.mark.parametrize("ending", READERS)
def test_tracked_joints_come_back(tracked, tmp_path, ending):
    bodies = [body for frame in read_frames(tracked) for body in frame.bodies]
    first = np.array([[body.joints[name].position for name in JOINTS] for body in bodies if body.id == bodies[0].id])
    (path,) = export(tracked, tmp_path / f"out.{ending}", person=bodies[0].id, inferred=True)
    _, joints = READERS[ending](path)
    assert len(first) > 20
    assert np.linalg.norm(joints[:20] - first[:20], axis=-1).max() < (0.010 if ending == "bvh" else 0.001)

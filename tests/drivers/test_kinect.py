import pickle
import shutil
import subprocess
import sys
import tarfile

import numpy as np
import pytest
from posewire.drivers.kinect import raw_to_millimetres
from posewire.drivers.nominal_lenses import KINECT_V1_COLOR

from tests.needs import require, shared

from .scenes import POSEWIRE, frames_of, scene
from .vendor_files import write_fakenect

# Debian's fakenect aborts on the registered mode that a real camera is asked for; here it passes the dump through.
AS_REGISTERED = """
import pickle, sys
from posewire.drivers import freenect, kinect
freenect.is_replay, freenect.DEPTH_REGISTERED = lambda library: False, freenect.DEPTH_RAW
camera = kinect.KinectCamera()
with open(sys.argv[1], "wb") as file:
    pickle.dump([camera.read() for _ in range(4)], file)
camera.close()
"""


def fakenect(dump, *command):
    require(shutil.which("fakenect"), "fakenect (libfreenect-bin)")
    subprocess.run(["fakenect", dump, *command], check=True, timeout=60)


def test_raw_depth_follows_the_published_fit():
    raw, table = np.arange(400, 1000), raw_to_millimetres()
    assert table[raw] / 1000 == pytest.approx(0.1236 * np.tan(raw / 2842.5 + 1.1863), rel=0.025)
    assert table[2047] == 0


def test_registered_frames_pass_unchanged_across_a_wrap_of_the_clock(tmp_path):
    frames = scene(5, KINECT_V1_COLOR)
    dump = write_fakenect(tmp_path / "dump", [(frame.depth, frame.color) for frame in frames], 2**32 - 3_000_000)
    fakenect(dump, sys.executable, "-c", AS_REGISTERED, tmp_path / "out")
    for ours, theirs in zip(pickle.loads((tmp_path / "out").read_bytes()), frames[:4], strict=True):
        assert np.array_equal(ours.depth, theirs.depth)
        assert np.array_equal(ours.color, theirs.color)
        assert (ours.camera, ours.elapsed) == (theirs.camera, pytest.approx(theirs.elapsed))


def test_a_dump_is_found_as_the_camera_and_recorded_in_millimetres(tmp_path):
    with tarfile.open(shared("native/fakenect_dump.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="data")
    fakenect(tmp_path / "dump", *POSEWIRE, "record", "camera", "--seconds", "0.3", "--out", tmp_path / "a.mcap")
    frame = frames_of(tmp_path / "a.mcap")[-1]
    dumped = [np.frombuffer(path.read_bytes()[-640 * 480 * 2 :], "<u2") for path in tmp_path.glob("dump/d-*")]
    assert any(np.array_equal(frame.depth.ravel(), raw_to_millimetres()[raw]) for raw in dumped)
    assert frame.depth.any()
    assert frame.color.any()

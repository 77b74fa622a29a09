"""The live driver on Orbbec's own library, whose player of bags stands in for a Femto Bolt."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
from posewire.drivers import usb
from posewire.drivers.driver import CameraMissing, SourceError
from posewire.drivers.frame import Camera
from scipy.spatial.transform import Rotation

from tests.needs import require

from .orbbec_bag import write_orbbec_bag
from .scenes import CAMERA, assert_same, frames_of, scene


@pytest.fixture
def live():
    require(find_spec("pyorbbecsdk"), "pyorbbecsdk2")
    from posewire.drivers.orbbec import live

    return live


@pytest.fixture
def femto(live, tmp_path, monkeypatch):
    def plug(frames, lens, depth_to_color=None, **how):
        live.context()
        pose = np.eye(4) if depth_to_color is None else depth_to_color
        device = live.ob.PlaybackDevice(str(write_orbbec_bag(tmp_path / "a.bag", frames, lens, pose, **how)))
        monkeypatch.setattr(live, "_find", lambda serial, source: device)
        return closing(live.OrbbecCamera())

    return plug


@pytest.mark.parametrize("lens", [CAMERA, None])
def test_frames_keep_their_depth_colour_and_times_until_the_camera_stalls(femto, lens):
    written = {frame.index: frame for frame in scene(24) if frame.index % 6 != 3}
    read = []
    with femto(list(written.values()), lens) as camera, pytest.raises(SourceError, match="no depth frame came for 1 s"):
        while True:
            read.append(camera.read())
    # It plays in real time, and starts colour after depth, so a busy machine may miss some of either.
    first = (int(read[0].depth[0, 0]) - 1500) // 10
    colored = [frame for frame in read if frame.color is not None]
    assert len(read) >= 5 and bool(colored) == bool(lens)
    for frame in read:
        same = written[frame.index + first]
        color = None if frame.color is None else same.color
        assert_same([frame], [replace(same, color=color, index=frame.index, elapsed=frame.index / 30)])


def test_colour_lands_where_the_library_itself_projects_each_pixel(femto, live):
    depth_lens = replace(CAMERA, distortion=(0.55, -0.02, 0.002, -0.001, -0.003, 0.89, 0.09, -0.014))
    lens = Camera(256, 200, 150.0, 151.0, 130.0, 98.0, distortion=(0.08, -0.1, 0.004, -0.002, 0.04, 0, 0, 0))
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_rotvec([-0.1, 0.01, 0.02]).as_matrix(), (-0.032, -0.002, 0.004)
    rows, columns = np.mgrid[:200, :256]
    frames = [replace(frame, color=np.uint8(np.dstack([columns, rows, rows]))) for frame in scene(20, depth_lens)]
    with femto(frames, lens, pose, jpeg=True) as camera:
        frame = next(frame for frame in iter(camera.read, None) if frame.color is not None)
        depth = live.depth_mode(camera._pipeline)
        color = live.color_mode(camera._pipeline, depth)
    lenses = depth.get_intrinsic(), depth.get_distortion(), color.get_intrinsic(), color.get_distortion()
    for x, y in (80, 60), (30, 25), (140, 100), (20, 105):
        pixel = live.ob.OBPoint2f(x, y)
        there = live.ob.transformation2dto2d(pixel, frame.depth[y, x], *lenses, depth.get_extrinsic_to(color))
        assert frame.color[y, x, :2] == pytest.approx((there.x, there.y), abs=1.5)


def test_colour_that_cannot_be_used_leaves_the_depth(femto):
    with femto(scene(6), replace(CAMERA, fx=0)) as camera:
        assert camera.read().color is None and "runs from depth alone" in camera.warning


def test_with_no_camera_on_the_bus_the_library_is_not_even_started(live, tmp_path, monkeypatch):
    monkeypatch.setattr(usb, "ROOT", tmp_path)
    monkeypatch.setattr(live, "context", None)
    assert live.OrbbecCamera.attached() == []
    with pytest.raises(CameraMissing, match="orbbec:CL8: no such camera"):
        live.OrbbecCamera("CL8")


def test_the_library_neither_searches_the_network_nor_writes_logs(live, tmp_path):
    script = """from posewire.drivers.orbbec.library import context, ob
print(context().query_devices().get_count(), "cameras", flush=True)
context().set_gvcp_port_scheme(ob.OBGvcpPortScheme.STANDARD)"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert " cameras" in run.stdout and "Network device enumeration is disabled" in run.stderr
    assert not list(tmp_path.iterdir())


def test_a_bag_of_its_recorder_is_refused_for_what_it_is(tmp_path):
    with pytest.raises(SourceError, match=r"a\.bag: is in the format of Orbbec's recorder"):
        frames_of(write_orbbec_bag(tmp_path / "a.bag", scene(1), CAMERA, np.eye(4)))

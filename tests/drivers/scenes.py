"""Small frames in which any flip, shift or swap of channels shows, and helpers around sources."""

import json
import sys
import time
from contextlib import closing
from dataclasses import asdict, replace

import cv2
import numpy as np
from posewire.drivers.driver import FramesLost
from posewire.drivers.frame import Camera, Frame
from posewire.drivers.registry import open_path
from posewire.service.capture.sources import open_source

CAMERA = Camera(160, 120, 140.0, 140.0, 80.0, 60.0)
POSEWIRE = [sys.executable, "-m", "posewire.service"]


def scene(count=5, camera=CAMERA, fps=30):
    rows, columns = np.mgrid[: camera.height, : camera.width]
    frames = []
    for index in range(count):
        depth = (1500 + 3 * columns + rows + 10 * index).astype(np.uint16)
        depth[10:20, 5 + index % 50 : 25 + index % 50] = 0
        color = np.dstack([columns * 255 // camera.width, rows * 255 // camera.height, rows * 0 + 20 * index % 256])
        frames.append(Frame(depth, color.astype(np.uint8), camera, index, index / fps))
    return frames


def with_drops():
    """Some frames were dropped whole, and one has lost its colour."""
    frames = [frame for frame in scene(12) if frame.index not in (3, 7, 8)]
    return [replace(frame, color=None) if frame.index == 5 else frame for frame in frames]


def write_clip(folder, frames, name="{:06d}.png", **changes):
    for kind in ("depth", "color"):
        (folder / kind).mkdir(parents=True)
    (folder / "camera.json").write_text(json.dumps(asdict(frames[0].camera) | {"fps": 30} | changes))
    for frame in frames:
        cv2.imwrite(str(folder / "depth" / name.format(frame.index)), frame.depth)
        if frame.color is not None:
            cv2.imwrite(str(folder / "color" / name.format(frame.index)), frame.color[..., ::-1])
    return folder


def write_rig_json(path, sources, poses=None):
    poses = [np.eye(4)] * len(sources) if poses is None else poses
    cameras = [{"source": each, "camera_to_world": pose.tolist()} for each, pose in zip(sources, poses, strict=True)]
    path.write_text(json.dumps({"cameras": cameras}))
    return path


def moments_of(source):
    with closing(open_source(str(source))) as opened:
        return list(opened)


def frames_of(source):
    return [frame for moment in moments_of(source) for frame in moment]


def salvage(path):
    """The frames, and what the reader says of the rest."""
    frames = []
    with closing(open_path(str(path))) as driver:
        try:
            frames.extend(iter(driver.read, None))
        except FramesLost as lost:
            return frames, str(lost)
    return frames, None


def assert_same(read, written, color_within=0):
    """In metres and seconds, whatever the units in between."""
    assert [frame.index for frame in read] == [frame.index for frame in written]
    for ours, theirs in zip(read, written, strict=True):
        assert np.allclose(ours.depth * ours.camera.depth_scale, theirs.depth * theirs.camera.depth_scale, 0, 1e-6)
        assert np.allclose(ours.camera.matrix, theirs.camera.matrix, 0, 1e-3)
        assert abs(ours.elapsed - theirs.elapsed) < 1e-5
        assert (ours.color is None) == (theirs.color is None)
        if ours.color is not None:
            assert np.abs(ours.color.astype(int) - theirs.color).max() <= color_within


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result

"""One simulated person gives one skeleton, whichever file the frames pass through."""

from dataclasses import replace
from itertools import islice

import numpy as np
import posewire
import pytest
from posewire.drivers.frame import Camera
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.registry import create_tracker
from posewire.trackers.tracker import TrackerOptions

from .saved_folders import tum
from .scenes import assert_same, frames_of, write_clip
from .test_mcap import write_mcap
from .vendor_files import need_openni, write_db3, write_mkv, write_oni

# A size that an Azure Kinect has, with the principal point where an .oni file implies it.
CAMERA = Camera(320, 288, 315.0, 315.0, 160.0, 144.0)


def mirrored_oni(path, frames):
    need_openni()
    return write_oni(path, frames, mirrored=True, tenth_millimetres=True)


WRITERS = {
    "oni": mirrored_oni,
    "db3": lambda path, frames: write_db3(path, frames, units=0.00025, color_format="bgr8"),
    "mkv": write_mkv,
    "mcap": lambda path, frames: write_mcap(path, [[frame] for frame in frames]),
}


def joints(frames):
    tracker = create_tracker("hybrid", TrackerOptions(color=False))
    results = [tracker.update([frame]) for frame in frames]
    return np.array([result.skeletons[0].pose.positions for result in results[3:]])


@pytest.fixture(scope="module")
def from_clip(tmp_path_factory):
    film = Film(replace(named_scene("structured"), resolution=(320, 288), fps=25))
    frames = [
        replace(frame, camera=CAMERA, depth=np.where(frame.depth < 6500, frame.depth, 0))
        for [frame], _ in islice(film, 10)
    ]
    frames = frames_of(write_clip(tmp_path_factory.mktemp("clip"), frames, fps=25))
    return frames, joints(frames)


@pytest.mark.parametrize("ending", WRITERS)
def test_a_vendor_file_gives_the_skeleton_of_the_clip_folder(tmp_path, from_clip, ending):
    frames, expected = from_clip
    read = frames_of(WRITERS[ending](tmp_path / f"person.{ending}", frames))
    assert_same(read, frames)
    # On average: rounding in another depth unit can tip a pixel past one of the tracker's thresholds.
    assert np.linalg.norm(joints(read) - expected, axis=-1).mean() < 0.002


def test_rounded_times_and_a_finer_unit_tip_none_of_the_trackers_ties(tmp_path):
    film = Film(replace(named_scene("structured"), resolution=(320, 240)))
    frames = [replace(frame, color=None) for [frame], _ in islice(film, 24) if frame.index != 7]
    clean, rounded = (
        [
            joint.position
            for frame in posewire.track(source, color=False)
            for body in frame.bodies
            for joint in body.joints.values()
        ]
        for source in (write_clip(tmp_path / "clean", frames), tum(tmp_path / "tum", frames))
    )
    assert len(clean) > 300 and np.abs(np.subtract(clean, rounded)).max() < 0.001

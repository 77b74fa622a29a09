"""A vendor's file that is cut or damaged gives every frame that is left, and then says so."""

import random
import struct
import tempfile
from contextlib import closing

import numpy as np
import pytest
from posewire.drivers.driver import FramesLost
from posewire.drivers.frame import Camera
from posewire.drivers.openni import oni
from posewire.drivers.realsense import bag, db3
from posewire.service.capture.process import IsolatedRecording

from tests.needs import shared

from . import faulty
from .scenes import scene
from .vendor_files import need_openni, realsense, write_db3, write_mkv, write_oni

COUNT = 30


def sample(folder, ending):
    path = folder / f"whole.{ending}"
    if ending == "mkv":
        frames = scene(COUNT, Camera(320, 288, 252.0, 252.5, 166.0, 170.0))
        return write_mkv(path, frames, cluster_time_limit="32")  # As the vendor's recorder.
    if ending == "oni":
        need_openni()
        return write_oni(path, scene(COUNT))
    realsense()
    return write_db3(path, scene(COUNT)) if ending == "db3" else shared("native/synthetic_legacy.bag")


@pytest.fixture(scope="module", params=["mkv", "oni", "db3", "bag"])
def whole(request, tmp_path_factory):
    path = sample(tmp_path_factory.mktemp("whole"), request.param)
    with closing(IsolatedRecording(str(path))) as driver:
        return path, list(iter(driver.read, None))


def salvaged(path, content):
    path.write_bytes(content)
    frames = []
    with closing(IsolatedRecording(str(path))) as driver, pytest.raises(FramesLost, match=path.name) as raised:
        for frame in iter(driver.read, None):
            frames.append(frame)
    assert f" {len(frames)} " in str(raised.value)
    return frames


def assert_among(frames, originals):
    assert [frame.index for frame in frames] == sorted({frame.index for frame in frames})
    for frame in frames:
        assert np.array_equal(frame.depth, originals[frame.index].depth)
        assert frame.elapsed == pytest.approx(originals[frame.index].elapsed, abs=1e-4)


def test_a_cut_file_plays_up_to_the_cut_and_leaves_no_copy(whole, tmp_path, monkeypatch):
    path, originals = whole
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    frames = salvaged(tmp_path / f"cut{path.suffix}", path.read_bytes()[: path.stat().st_size // 2])
    assert [frame.index for frame in frames] == list(range(len(frames)))
    assert 12 <= len(frames) < 20
    assert_among(frames, originals)
    assert [each.stem for each in tmp_path.iterdir()] == ["cut"]


def test_frames_on_both_sides_of_damage_are_kept(whole, tmp_path):
    path, originals = whole
    content = bytearray(path.read_bytes())
    start, size = len(content) * 4 // 10, len(content) // 16
    content[start : start + size] = bytes(size)
    frames = salvaged(tmp_path / f"damaged{path.suffix}", content)
    assert COUNT - 6 <= len(frames) < COUNT
    assert frames[-1].index == COUNT - 1
    assert_among(frames, originals)


def test_one_bad_image_costs_a_db3_one_frame(tmp_path):
    content = bytearray(sample(tmp_path, "db3").read_bytes())
    image = content.index(b"compressedDepth png", len(content) // 2)
    content[image + 200 : image + 220] = bytes(20)
    assert len(salvaged(tmp_path / "a.db3", content)) == COUNT - 1


def test_a_bag_whose_recorder_was_killed_needs_no_index(tmp_path):
    content = bytearray(sample(tmp_path, "bag").read_bytes())
    field = content.index(b"index_pos=") + len("index_pos=")
    [index] = struct.unpack_from("<Q", content, field)
    content[field : field + 8] = bytes(8)
    assert len(salvaged(tmp_path / "a.bag", content[:index])) == COUNT


def test_an_oni_whose_recorder_was_killed_needs_no_totals(tmp_path):
    need_openni()
    content = bytearray(shared("native/vendor_recorded.oni").read_bytes())
    content[20:24] = bytes(4)
    for end in 98, 921:  # Of the two records that add a stream.
        content[end - 28 : end] = struct.pack("<IQQQ", 2**32 - 1, 0, 0, 2**64 - 1)
    assert len(salvaged(tmp_path / "a.oni", content[:50487])) == 20


class CrashingFile:
    live, length = False, None

    def __init__(self, path):
        self.frames = scene(3)

    def read(self):
        return self.frames.pop(0) if self.frames else faulty.segfault()


def test_a_library_that_crashes_part_way_has_lost_frames(tmp_path, add_to_path):
    faulty.install(tmp_path, **{".crash": f"{__name__}:CrashingFile"})
    add_to_path(tmp_path)
    assert len(salvaged(tmp_path / "a.crash", b"anything")) == 3


@pytest.mark.parametrize(
    ("container", "name"), [(oni, "vendor_recorded.oni"), (db3, "synthetic.db3"), (bag, "synthetic_legacy.bag")]
)
def test_a_repair_outlasts_any_damage(tmp_path, container, name):
    content, chance, sizes = shared(f"native/{name}").read_bytes(), random.Random(0), set()
    path, copy = tmp_path / name, tmp_path / "copy"
    for _ in range(60):
        damaged = bytearray(content[: int(len(content) ** chance.uniform(0.3, 1.5))])
        for _ in range(chance.randint(1, 20)):
            damaged[int(len(damaged) ** chance.random()) - 1] = chance.randrange(256)
        path.write_bytes(damaged)
        (oni.is_whole if container is oni else container.depth_frames)(path)
        container.repair(path, copy)
        sizes.add(copy.stat().st_size)
        copy.unlink()
    assert min(sizes) < len(content) / 4 < max(sizes)

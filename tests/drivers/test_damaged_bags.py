"""A damaged ROS bag gives every frame that can be read, and then says what was lost."""

import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest
from posewire.drivers.bags.recording import BagRecording
from posewire.drivers.driver import SourceError
from posewire.drivers.frame import Camera

from .ros_bags import Node, write_db3, write_mcap, write_ros1, write_ros2, write_split
from .scenes import assert_same, salvage, scene

WRITERS = {
    "bag": (True, write_ros1),
    "lz4 bag": (True, partial(write_ros1, compression="LZ4")),
    "db3": (False, write_db3),
    "mcap": (False, write_mcap),
    "unchunked mcap": (False, partial(write_mcap, use_chunking=False)),
}
FRAMES = [replace(frame, color=None) for frame in scene(30)]


def written(tmp_path, kind, frames=FRAMES):
    ros1, write = WRITERS[kind]
    return write(tmp_path / "walk", Node(ros1).publish(frames))


def assert_among_the_frames(read):
    assert_same(read, [FRAMES[frame.index] for frame in read])


@pytest.mark.parametrize("kind", WRITERS)
def test_a_cut_bag_keeps_its_start(tmp_path, kind):
    path = written(tmp_path, kind)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    read, loss = salvage(path)
    assert 15 <= len(read) < 30 and read[-1].index == len(read) - 1
    assert f"{path}: {len(read)} frames could be read" in loss and "cut short" in loss
    assert_among_the_frames(read)


@pytest.mark.parametrize("kind", ["lz4 bag", "db3", "mcap"])
def test_damage_costs_only_the_frames_that_it_touches(tmp_path, kind):
    path = written(tmp_path, kind)
    data, size = bytearray(path.read_bytes()), 20_000 if kind == "db3" else 300
    data[len(data) // 2 : len(data) // 2 + size] = bytes(size)
    path.write_bytes(data)
    read, loss = salvage(path)
    assert 22 <= len(read) < 30 and read[-1].index == 29 and "damaged" in loss
    assert_among_the_frames(read)


@pytest.mark.parametrize("kind", ["bag", "mcap"])
def test_a_cut_index_loses_nothing(tmp_path, kind, caplog):
    path = written(tmp_path, kind)
    path.write_bytes(path.read_bytes()[:-20])
    read, loss = salvage(path)
    assert len(read) == 30 and not loss and "index" in caplog.text


def test_what_a_killed_recorder_left_in_sqlites_journal_is_read(tmp_path):
    with closing(sqlite3.connect(path := written(tmp_path, "db3"))) as database:
        rows = database.execute("SELECT * FROM messages WHERE id > 20").fetchall()
        database.executescript("DELETE FROM messages WHERE id > 20; PRAGMA journal_mode = WAL")
        database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", rows)
        database.commit()
        (tmp_path / "left").mkdir()
        for ending in "", "-wal":
            shutil.copy(f"{path}{ending}", tmp_path / "left")
    assert_same(salvage(tmp_path / "left")[0], FRAMES)


def test_a_missing_file_of_a_split_bag_is_named(tmp_path):
    folder = write_split(tmp_path / "walk", Node().publish(FRAMES), write_mcap, parts=5)
    (folder / "walk_2.mcap").unlink()
    read, loss = salvage(folder)
    assert len(read) == 24 and "the file after walk_1.mcap is missing" in loss
    assert_among_the_frames(read)
    (folder / "walk_4.mcap").unlink()
    names = [f"walk/walk_{part}.mcap" for part in range(5)]
    (folder / "metadata.yaml").write_text(f"rosbag2_bagfile_information:\n  relative_file_paths: {names}")
    assert "walk_2.mcap is missing; walk_4.mcap is missing" in salvage(folder)[1]


def test_unreadable_metadata_is_not_needed_but_other_bags_are_refused(tmp_path, caplog):
    folder = write_ros2(tmp_path / "walk", Node().publish(FRAMES[:2]))
    (folder / "metadata.yaml").write_text("rosbag2_bagfile_information: [")
    assert salvage(folder)[1] is None and "metadata.yaml: cannot be read" in caplog.text
    shutil.copy(folder / "walk.db3", folder / "run.db3")
    with pytest.raises(SourceError, match="holds several bags; name one"):
        salvage(folder)


@pytest.mark.parametrize("kind", WRITERS)
def test_fuzzed_bags_are_read_or_refused_by_name(tmp_path, kind):
    path = written(tmp_path, kind, scene(3, Camera(8, 8, 9, 9, 4, 4)))
    data, chance, refused = path.read_bytes(), random.Random(0), 0
    assert len(salvage(path)[0]) == 3
    used = [at for at, byte in enumerate(data) if byte not in b"\0 "]
    for _ in range(100):
        damaged = bytearray(data)
        for _ in range(chance.randint(1, 12)):
            damaged[chance.choice(used)] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            with closing(BagRecording(path)) as bag:
                assert all(frame.depth.shape == (8, 8) for frame in iter(bag.read, None))
        except SourceError as error:
            assert path.name in str(error)
            refused += 1
    assert 5 < refused < 100

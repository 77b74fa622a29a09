"""What the names of a clip's images say about their order and their times."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.drivers.driver import SourceError
from posewire.drivers.frame_times import frame_times, nearest_in_time
from posewire.drivers.numbered_files import numbered_names

from .scenes import assert_same, frames_of, scene, write_clip

EPOCH = 1305031102.175304
FOLDER = Path("depth")
STAMPS = {
    "TUM": lambda t: f"{EPOCH + t:.6f}",
    "printed float": lambda t: str(round(EPOCH + t, 4)),
    "Unix ms": lambda t: f"{(EPOCH + t) * 1e3:.0f}",
    "Unix us": lambda t: f"depth_{(EPOCH + t) * 1e6:.0f}",
    "Unix ns": lambda t: f"{(EPOCH + t) * 1e9:.0f}",
    "RealSense": lambda t: f"take2_Depth_{(EPOCH + t) * 1e3:.14f}",
    "seconds and nanoseconds": lambda t: f"{int(EPOCH + t)}_{(EPOCH + t) % 1 * 1e9:.0f}",
    "counter and time": lambda t: f"{round(t * 30):04d}_{EPOCH + t:.4f}",
    "s": lambda t: f"{t:.3f}",
    "ms": lambda t: f"{t * 1e3:.0f}",
    "us since boot": lambda t: f"{(t + 4000) * 1e6:.0f}",
    "ns since boot": lambda t: f"{(t + 77) * 1e9:.0f}",
    "date": lambda t: f"{datetime(2024, 12, 31, 23, 59, 59) + timedelta(seconds=t):%Y-%m-%d_%H-%M-%S-%f}",
    "short date": lambda t: f"{datetime(2024, 12, 31, 23, 59, 59) + timedelta(seconds=t):%Y%m%d%H%M%S%f}"[:-3],
}


def files_of(stems):
    return numbered_names(FOLDER, [f"{stem}.png" for stem in stems])


def times_of(stems, fps=30):
    return frame_times(FOLDER, files_of(stems), fps)


@pytest.mark.parametrize("kind", STAMPS)
def test_timestamps_are_the_times_and_pair_the_colour(kind):
    name, chance = STAMPS[kind], random.Random(kind)
    indices = [index for index in range(60) if index not in (7, 20, 21, 22)]
    taken = [index / 30 + chance.uniform(0, 0.003) for index in indices]
    times = times_of(map(name, taken))
    assert times.indices == indices
    assert times.elapsed == pytest.approx([each - taken[0] for each in taken], abs=1.1e-3)
    assert times.started == (pytest.approx(EPOCH, abs=0.004) if "130503" in name(0) else None)

    colors = files_of(name(index / 30 + 0.005) for index in range(1, 70) if index != 30)
    assert nearest_in_time(times, colors) == [None if i in (0, 30) else f"{name(i / 30 + 0.005)}.png" for i in indices]


def test_unix_times_hold_whatever_fps_says():
    assert times_of(STAMPS["TUM"](t) for t in (0, 0.5, 1)).elapsed == pytest.approx([0, 0.5, 1])


@pytest.mark.parametrize("numbers", [[0, 2, 4, 6], [10, 15, 25, 30], [0, 1, 90, 200], [3, 5]])
def test_frame_numbers_keep_their_gaps(numbers):
    times = times_of(numbers)
    assert times.indices == [number - numbers[0] for number in numbers]
    assert times.elapsed == [index / 30 for index in times.indices]


@pytest.mark.parametrize(
    ("stems", "cause"),
    [
        ([0, 100, 200], "usually rise by 100, .* correct fps"),
        (["0", f"0.{1:0200}", "9" * 200], "s apart"),
        ([0, 333333, 666666], "usually rise by 333333"),
        ([1, 2, 3, 20240105], r"3\.png and 20240105\.png are .* s apart"),
        (
            [f"{prefix}_{n}" for prefix in "ab" for n in range(9)],
            r"two sequences, 9 images like a_0\.png and 9 like b_0",
        ),
    ],
)
def test_names_that_could_mean_two_things_are_refused(stems, cause):
    with pytest.raises(SourceError, match=f"depth: .*{cause}"):
        times_of(stems)


def test_what_is_left_out_or_assumed_is_said(caplog):
    assert len(files_of([*range(30), *(f"{n} (2)" for n in range(30)), "shot_2024", "preview"])) == 30
    assert "left out preview.png and 31 more" in caplog.text
    assert times_of(["1_0", "1_1", "2_0"]).indices == [0, 1, 2]
    assert "give only an order" in caplog.text


@pytest.mark.parametrize("change_at", [1, 5, 11])
def test_a_prefix_that_changes_on_the_way_loses_nothing(tmp_path, change_at):
    write_clip(tmp_path, frames := scene(12))
    for path in [*tmp_path.glob("*/*.png")]:
        path.rename(path.with_name(("take_" if int(path.stem) < change_at else "again_") + path.name))
    assert_same(frames_of(tmp_path), frames)


@pytest.mark.parametrize("color_name", [lambda t: STAMPS["TUM"](t - 0.012), lambda t: str(round(t * 30))])
def test_a_clip_named_as_tum_rgbd_does_plays_at_its_own_times(tmp_path, color_name):
    frames = [frame for frame in scene(12) if frame.index != 4]
    write_clip(tmp_path, frames, fps=25)
    for kind, name in ("depth", STAMPS["TUM"]), ("color", color_name):
        for path in [*(tmp_path / kind).iterdir()]:
            path.rename(path.with_name(f"{name(int(path.stem) / 30)}.png"))
    assert_same(read := frames_of(tmp_path), frames)
    assert read[-1].time == pytest.approx(EPOCH + 11 / 30, abs=1e-5)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.text("019._ a-", min_size=1, max_size=6), max_size=6), st.sampled_from([0.01, 30, 1000]))
def test_any_names_are_refused_or_give_rising_times(stems, fps):
    with suppress(SourceError):
        if files := files_of(stems):
            times = frame_times(FOLDER, files, fps)
            assert len(times.indices) == len(times.elapsed) == len(set(files.values()))
            assert all(a < b for series in (times.indices, times.elapsed) for a, b in pairwise(series))

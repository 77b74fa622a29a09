"""Coverage-guided fuzzing of our own readers: python -m benchmarks.fuzz {mcap,skeletons,names,folder,bag} SECONDS

Needs `pip install atheris` (Linux or macOS). Input must be read or refused by name within 10 s and 2 GB. Any other
input is saved in the working directory, and the status is not 0; `--replay FILE` runs it again.
"""

import logging
import re
import shutil
import sys
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from multiprocessing import Process
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import atheris
import cv2
import mcap.reader
import mcap.writer
import numpy as np
import typer

with atheris.instrument_imports(include=["posewire"]):
    from posewire.drivers.bags.recording import BagRecording
    from posewire.drivers.clip import ClipDriver
    from posewire.drivers.driver import Driver, SourceError
    from posewire.drivers.frame import Camera, Frame
    from posewire.drivers.frame_times import frame_times, nearest_in_time
    from posewire.drivers.mcap.reader import McapRecording
    from posewire.drivers.mcap.writer import McapWriter
    from posewire.drivers.numbered_files import numbered_names
    from posewire.drivers.source_options import parse_source
    from posewire.protocol.errors import InputError
    from posewire.protocol.joints import JOINTS
    from posewire.protocol.skeleton_file import read_frames

    from tests.drivers import ros_bags, saved_folders
    from tests.drivers.scenes import scene

STORED = Path(__file__).parents[1] / "tests/stored/v1"
RATES = 30, 0.01, 1, 1000
TINY = Camera(4, 4, 4, 4, 2, 2)
BAG_ENDINGS = {b"#": ".bag", b"S": ".db3"}
"""By the first byte; else `.mcap`."""


def read_mcap(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    read_all(McapRecording(path))


def read_bag(data: bytes, path: Path) -> None:
    (path := path.with_suffix(BAG_ENDINGS.get(data[:1], ".mcap"))).write_bytes(data)
    read_all(BagRecording(path))


def read_folder(data: bytes, path: Path) -> None:
    """The options, then the name and content of each file, all between marks."""
    options, *parts = data.split(b"<|>")
    shutil.rmtree(path, ignore_errors=True)
    (path / "depth").mkdir(parents=True)
    for name, content in zip(parts[::2], parts[1::2], strict=False):
        if re.fullmatch(rb"(depth/)?\w[\w.-]{0,99}", name) and name != b"depth":
            (path / name.decode()).write_bytes(content)
    read_all(ClipDriver(path, parse_source(f"{path},{options.decode(errors='replace')}")[1]))


def read_all(driver: Driver) -> None:
    with closing(driver) as recording:
        for frame in iter(recording.read, None):
            assert frame.depth.shape == (frame.camera.height, frame.camera.width)
            assert frame.color is None or frame.color.shape == (*frame.depth.shape, 3)
            assert np.isfinite([*frame.camera.matrix.ravel(), frame.elapsed]).all()


def read_skeletons(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    for frame in read_frames(path):
        for body in frame.bodies:
            assert np.isfinite([body.joints[name].position for name in JOINTS]).all()


def read_names(data: bytes, path: Path) -> None:
    """The depth images' names, then a slash, then the colour images'."""
    depths, colors = (
        numbered_names(path, {f"{stem[:250]}.png" for stem in part.replace("/", "").split("\n")})
        for part in data.decode(errors="replace").replace("\0", "").partition("/")[::2]
    )
    if depths:
        times = frame_times(path, depths, RATES[zlib.crc32(data) % len(RATES)])
        assert len(times.indices) == len(times.elapsed) == len(depths)
        assert all(a < b for series in (times.indices, times.elapsed) for a, b in pairwise(series))
        if colors and (paired := nearest_in_time(times, colors)):
            assert len(paired) == len(depths)


def mcap_seeds(scratch: Path) -> list[bytes]:
    """Ours, and the same without the checksums and compression that would keep changes from the parsers."""
    depth, color = np.ones((2, 2), np.uint16), np.zeros((2, 2, 3), np.uint8)
    frame = Frame(depth, color, Camera(2, 2, 2, 2, 1, 1), 0, 0, camera_to_world=np.eye(4))
    with closing(McapWriter(scratch / "seed.mcap", lossless_color=True)) as ours:
        for index in range(3):
            ours.write([replace(frame, index=index, elapsed=index / 2)])
    seeds = [(scratch / "seed.mcap").read_bytes()]
    for options in [{"use_chunking": False}, *({"compression": kind} for kind in mcap.writer.CompressionType)]:
        with (scratch / "seed.mcap").open("rb") as file, (scratch / "plain.mcap").open("wb") as plain:
            writer, channels = mcap.writer.Writer(plain, chunk_size=600, enable_crcs=False, **options), {}
            writer.start()
            writer.add_metadata("posewire", {"version": "1"})
            for _, channel, message in mcap.reader.make_reader(file).iter_messages(log_time_order=False):
                if channel.topic not in channels:
                    channels[channel.topic] = writer.register_channel(channel.topic, "", 0)
                writer.add_message(channels[channel.topic], message.log_time, message.data, 0)
            writer.finish()
        seeds.append((scratch / "plain.mcap").read_bytes())
    return seeds


def skeleton_seeds(_: Path) -> list[bytes]:
    return [b"".join(path.read_bytes().splitlines(keepends=True)[:2]) for path in sorted(STORED.glob("*.jsonl"))]


def name_seeds(_: Path) -> list[bytes]:
    styles = "{}", "0.{}", "1305031102.{}", "1305031102{}", "1305031102_{}000", "a2_{0}_{0}", "2024-01-05_12-30-45.{}"
    seeds = ["\n".join(style.format(number) for number in (100, 133, 167, 233)) for style in styles]
    return [f"{names}/{names}".encode() for names in [*seeds, "a0\na1\nb2\nb3\na1 (2)\nc"]]


def folder_seeds(scratch: Path) -> list[bytes]:
    seeds = []
    for number, write in enumerate(saved_folders.FOLDERS.values()):
        (folder := scratch / f"folder{number}").mkdir()
        options = write(folder, [replace(frame, color=None) for frame in scene(2, TINY)]).partition(",")[2]
        files = [(path.relative_to(folder).as_posix().encode(), path.read_bytes()) for path in folder.rglob("*.*")]
        seeds.append(b"<|>".join([options.encode(), *(part for file in files for part in file)]))
    return seeds


def bag_seeds(scratch: Path) -> list[bytes]:
    bags = [Path(write(scratch / f"bag{at}", scene(2, TINY))) for at, write in enumerate(ros_bags.BAGS.values())]
    plain = {"compression": mcap.writer.CompressionType.NONE, "enable_crcs": False}
    for at, depth in enumerate(["16UC1", "32FC1; compressedDepth png", "16UC1; compressedDepth rvl"]):
        entries = ros_bags.Node().publish(scene(2, TINY), depth, lens=TINY, color_to_depth=np.eye(4))
        bags.append(ros_bags.write_mcap(scratch / f"plain{at}", entries, **plain))
    return [path.read_bytes() for path in bags if path.is_file()]


TARGETS: dict[str, tuple[Callable[[bytes, Path], None], Callable[[Path], list[bytes]]]] = {
    "mcap": (read_mcap, mcap_seeds),
    "skeletons": (read_skeletons, skeleton_seeds),
    "names": (read_names, name_seeds),
    "folder": (read_folder, folder_seeds),
    "bag": (read_bag, bag_seeds),
}


def fuzz(reader: str, seconds: int, replay: Path | None, scratch: Path) -> None:
    read, seeds = TARGETS[reader]
    logging.disable()
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    path, corpus = scratch / "input", scratch / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(seeds(scratch)):
        (corpus / str(number)).write_bytes(seed)

    def attempt(data: bytes) -> None:
        try:
            read(data, path)
        except (SourceError, InputError) as refusal:
            assert str(path) in str(refusal)

    limits = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=2048", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], *limits, str(replay or corpus)], attempt)
    atheris.Fuzz()


def main(
    reader: Literal["mcap", "skeletons", "names", "folder", "bag"], seconds: int, replay: Path | None = None
) -> None:
    with TemporaryDirectory(prefix="posewire-fuzz-") as scratch:
        # libFuzzer ends its process without unwinding, which would leave the folder behind.
        child = Process(target=fuzz, args=(reader, seconds, replay, Path(scratch)))
        child.start()
        child.join()
    sys.exit(child.exitcode)


if __name__ == "__main__":
    typer.run(main)

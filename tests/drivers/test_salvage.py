"""A damaged recording gives every frame that can be read, unchanged, and then says what was lost."""

import random
from contextlib import closing
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from mcap.reader import make_reader
from mcap.writer import CompressionType, Writer
from posewire.drivers.driver import FramesLost, SourceError
from posewire.drivers.frame import Camera
from posewire.drivers.mcap.layout import MAGIC
from posewire.drivers.mcap.records import Gap, RecordFile
from posewire.drivers.registry import open_path
from posewire.service.capture.sources import open_source

from .scenes import assert_same, salvage, scene, write_clip
from .test_mcap import noisy, write_mcap

FRAMES = scene(60, Camera(16, 12, 14, 14, 8, 6))


def chunks_of(path):
    """Each chunk's bytes and frames, as the `mcap` package finds them."""
    with path.open("rb") as file:
        chunks = make_reader(file).get_summary().chunk_indexes
    return [
        (
            range(chunk.chunk_start_offset, chunk.chunk_start_offset + chunk.chunk_length),
            set(range(round(chunk.message_start_time * 30e-9), round(chunk.message_end_time * 30e-9) + 1)),
        )
        for chunk in chunks
    ]


def zero(path, start, count):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(count))


def rewrite(path, **options):
    """As `mcap compress` would."""
    with path.open("rb") as file:
        messages = list(make_reader(file).iter_messages(log_time_order=False))
    with path.open("wb") as file:
        writer, channels = Writer(file, **options), {}
        writer.start()
        for _, channel, message in messages:
            if channel.topic not in channels:
                channels[channel.topic] = writer.register_channel(channel.topic, channel.message_encoding, 0)
            writer.add_message(channels[channel.topic], message.log_time, message.data, message.publish_time)
        writer.finish()


@pytest.fixture
def take(tmp_path):
    return write_mcap(tmp_path / "take.mcap", [[frame] for frame in FRAMES])


def test_a_zeroed_chunk_header_costs_that_chunk_alone(take):
    place, lost = chunks_of(take)[2]
    zero(take, place.start, 64)
    frames, message = salvage(take)
    assert_same(frames, [frame for frame in FRAMES if frame.index not in lost])
    between = f"between {(min(lost) - 1) / 30:.2f} s and {(max(lost) + 1) / 30:.2f} s"
    assert message == f"{take}: {60 - len(lost)} of 60 frames could be read; damaged {between}"


def test_damage_counts_in_a_run_that_ends_early_only_if_it_is_met(take):
    place, lost = chunks_of(take)[2]
    zero(take, place.start, 64)
    with closing(open_source(str(take))) as source:
        assert len(list(source.first(0.1))) == 3
    with (
        closing(open_source(str(take))) as source,
        pytest.raises(FramesLost, match=r"s could be read; damaged between"),
    ):
        list(source.first((max(lost) + 3) / 30))


def test_a_chunk_whose_checksum_holds_plays_without_its_header(take):
    zero(take, chunks_of(take)[2][0].start, 9)
    frames, message = salvage(take)
    assert_same(frames, FRAMES)
    assert "60 of 60 frames could be read; damaged" in message


def test_a_rig_plays_with_neither_its_first_chunk_nor_its_summary(tmp_path):
    moments = [[replace(frame, view=view, camera_to_world=np.eye(4)) for view in (0, 1)] for frame in FRAMES]
    path = write_mcap(tmp_path / "rig.mcap", moments)
    chunks = chunks_of(path)
    path.write_bytes(path.read_bytes()[: chunks[-1][0].stop])
    zero(path, len(MAGIC), chunks[0][0].start + 100)
    frames, message = salvage(path)
    assert_same(frames, [frame for moment in moments[1:] for frame in moment])
    assert [frame.view for frame in frames] == [0, 1] * 59
    assert message.endswith("damaged before 0.03 s; cut short after 1.97 s")


def test_a_cut_file_plays_up_to_the_cut_and_says_so(tmp_path):
    written = noisy(40)
    data = write_mcap(tmp_path / "a.mcap", [[frame] for frame in written]).read_bytes()
    for share in 0.2, 0.5, 0.77:
        (tmp_path / "cut.mcap").write_bytes(data[: int(len(data) * share)])
        frames, message = salvage(tmp_path / "cut.mcap")
        assert len(frames) >= 40 * share - 5  # Zstandard gives back whole blocks of 128 kB only.
        assert_same(frames, written[: len(frames)])
        assert message.endswith(f"{len(frames)} frames could be read; cut short after {frames[-1].elapsed:.2f} s")


def test_zeros_after_a_power_cut_are_a_cut(take):
    take.write_bytes(take.read_bytes()[: chunks_of(take)[3][0].start] + bytes(5000))
    assert "cut short after" in salvage(take)[1]


def test_a_cut_that_costs_only_the_index_is_a_warning(take, caplog):
    take.write_bytes(take.read_bytes()[:-50])
    frames, message = salvage(take)
    assert (len(frames), message) == (60, None)
    assert "take.mcap: cut short in its index" in caplog.text


@pytest.mark.parametrize("compression", [None, *CompressionType])
def test_damage_anywhere_costs_only_the_chunks_that_it_touches_and_never_goes_unsaid(take, compression):
    if compression is not None:
        rewrite(take, compression=compression, chunk_size=8000)
    data, chunks, chance = take.read_bytes(), chunks_of(take), random.Random(0)
    assert salvage(take)[1] is None
    for _ in range(40):
        place = chance.choice(chunks)[0]
        start = chance.choice([place.start, place.stop, chance.randrange(len(data))]) + chance.randrange(-4, 16)
        junk = chance.choice([bytes, chance.randbytes])(chance.choice([1, 1, 9, 512]))
        take.write_bytes((data[:start] + junk + data[start + len(junk) :])[: len(data)])
        frames, message = salvage(take)
        touched = [held for place, held in chunks if start < place.stop and place.start < start + len(junk)]
        missing = set(range(60)) - {frame.index for frame in frames}
        assert missing <= set().union(*touched)
        assert message or not missing
        assert_same(frames, [FRAMES[frame.index] for frame in frames])


def test_a_file_without_chunks_plays(take):
    rewrite(take, use_chunking=False)
    frames, message = salvage(take)
    assert (len(frames), message) == (60, None)


def test_false_leads_do_not_make_the_search_quadratic():
    class Counting(BytesIO):
        total = 0

        def read(self, count):
            self.total += len(data := super().read(count))
            return data

    size = (1 << 19).to_bytes(8, "little")
    file = Counting(MAGIC + (size + b"crc!\x04\0\0\0zstd" + size) * 40_000)
    assert list(RecordFile(file)) == [Gap.CUT]
    assert file.total < 30e6


@pytest.mark.parametrize("number", [0, 3, 5])
def test_an_unreadable_image_costs_a_clip_that_frame(tmp_path, number):
    written = scene(6)
    path = write_clip(tmp_path, written) / "depth" / f"{number:06d}.png"
    path.write_bytes(path.read_bytes()[:100])
    frames, message = salvage(tmp_path)
    assert_same(frames, written[:number] + written[number + 1 :])
    assert message == f"{tmp_path}: 5 of 6 frames could be read; {path}: not a readable image"


def test_an_unreadable_colour_image_leaves_its_depth(tmp_path):
    written = scene(3)
    (write_clip(tmp_path, written) / "color/000000.png").write_bytes(b"")
    frames, message = salvage(tmp_path)
    assert_same(frames, [replace(written[0], color=None), *written[1:]])
    assert "000000.png: not a readable image" in message


def test_a_clip_with_no_good_image_is_refused_on_opening(tmp_path):
    write_clip(tmp_path, [replace(frame, depth=frame.depth.astype(np.uint8)) for frame in scene(3)])
    with pytest.raises(SourceError, match=r"000000\.png: .*8-bit"):
        open_path(str(tmp_path))

import json
import subprocess
import tracemalloc
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from google.protobuf import descriptor_pb2, message_factory
from mcap.reader import NonSeekingReader, make_reader
from posewire.drivers.driver import SourceError
from posewire.drivers.mcap.writer import McapWriter
from posewire.protocol.errors import InputError
from posewire.service.capture.sources import open_source
from posewire.service.recording.record_source import record_source
from posewire.service.recording.recorder import Recorder
from posewire.service.safety.claim import Claim
from scipy.spatial.transform import Rotation

from .scenes import (
    CAMERA,
    POSEWIRE,
    assert_same,
    frames_of,
    moments_of,
    salvage,
    scene,
    wait_for,
    write_clip,
    write_rig_json,
)


def write_mcap(path, moments):
    with closing(McapWriter(path, lossless_color=True)) as writer:
        for moment in moments:
            writer.write(moment)
    return path


def noisy(count):
    """Frames that do not compress, so that each takes a like share of a file."""
    random = np.random.default_rng(0)
    return [replace(each, depth=random.integers(0, 65536, (120, 160), np.uint16), color=None) for each in scene(count)]


def record(source, out, overwrite=False):
    return record_source(str(source), out, None, overwrite, lossless_color=False)


def test_every_field_of_a_frame_comes_back(tmp_path):
    camera = replace(CAMERA, depth_scale=0.00025, distortion=(0.1, 0.2, 0.01, 0.02, 0.3, 0.4, 0.5, 0.6))
    extras = {"gravity": np.array([0, 0.6, 0.8]), "simulated": True}
    frames = [replace(each, time=1.7e9 + each.elapsed, **extras) for each in scene(20, camera) if each.index != 7]
    path = write_mcap(tmp_path / "a.mcap", [[frame] for frame in frames])
    read = frames_of(path)
    assert_same(read, frames)
    assert (read[9].camera, read[9].time, read[9].simulated) == (camera, frames[9].time, True)
    assert read[9].gravity.tolist() == [0, 0.6, 0.8]


def test_a_rig_replays_and_another_reader_decodes_it_from_its_own_schemas(tmp_path):
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_rotvec([2.0, 1, 0.5]).as_matrix(), (1, 2, 3)
    write_clip(tmp_path / "a", scene(6))
    write_clip(tmp_path / "b", scene(2), fps=10)
    rig = write_rig_json(tmp_path / "rig.json", ["a", "b"], [np.eye(4), pose])
    assert "6 frames" in record(rig, tmp_path / "rig.mcap")
    with closing(open_source(str(tmp_path / "rig.mcap"))) as replay:
        assert replay.length == 6
        for ours, theirs in zip(replay, moments_of(rig), strict=True):
            assert_same(ours, theirs, color_within=8)
            assert [(f.view, f.camera_to_world.tolist()) for f in ours] == [
                (f.view, f.camera_to_world.tolist()) for f in theirs
            ]

    last = {}
    with (tmp_path / "rig.mcap").open("rb") as file:
        for schema, channel, message in make_reader(file, validate_crcs=True).iter_messages():
            if channel.message_encoding == "json":
                last[channel.topic] = json.loads(message.data)
            else:
                types = message_factory.GetMessages(descriptor_pb2.FileDescriptorSet.FromString(schema.data).file)
                last[channel.topic] = types[schema.name].FromString(message.data)
    depth, turn = last["/camera0/depth"], last["/tf"]
    assert (depth.DESCRIPTOR.full_name, depth.encoding) == ("foxglove.RawImage", "16UC1")
    assert depth.data == scene(6)[5].depth.tobytes()
    assert last["/camera1/color"].data.startswith(b"\xff\xd8")
    assert list(last["/camera1/calibration"].K) == CAMERA.matrix.ravel().tolist()
    assert (turn.parent_frame_id, last["/camera1/frame"]["index"]) == ("world", 3)


def test_a_pose_is_stored_as_its_quaternion():
    from posewire.drivers.mcap.writer import _transform

    for turn in [Rotation.identity(), Rotation.from_rotvec([np.pi, 0, 0]), *Rotation.random(5, rng=1)]:
        pose = np.eye(4)
        pose[:3, :3] = turn.as_matrix()
        assert Rotation.from_quat(list(_transform(pose)["rotation"].values())).approx_equal(turn, 1e-6)


def test_nothing_is_overwritten_unasked(tmp_path):
    clip, out = write_clip(tmp_path / "clip", scene(2)), tmp_path / "a.mcap"
    out.write_text("precious")
    with pytest.raises(InputError, match="--overwrite"):
        record(clip, out)
    with pytest.raises(InputError, match="is the input"):
        record(out, out, overwrite=True)
    with pytest.raises(SourceError):
        record(tmp_path / "absent", out, overwrite=True)
    assert out.read_text() == "precious"
    record(clip, out, overwrite=True)
    assert len(frames_of(out)) == 2


def test_a_full_disk_loses_under_a_second_and_leaves_a_valid_file(tmp_path):
    resource = pytest.importorskip("resource")
    frames, out = noisy(90), tmp_path / "a.mcap"
    room = 60 * frames[0].depth.nbytes
    result = subprocess.run(
        [*POSEWIRE, "record", write_clip(tmp_path / "clip", frames), "--out", out],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    read = frames_of(out)
    assert result.returncode == 1
    assert f"a.mcap holds {len(read)} frames" in result.stderr
    assert "Traceback" not in result.stderr
    assert 45 <= len(read) < 60
    assert_same(read, frames[: len(read)])
    with out.open("rb") as file:
        assert len(list(NonSeekingReader(file).iter_messages(["/camera0/depth"]))) == len(read)


def test_all_but_the_last_half_second_is_on_the_disk_at_any_time(tmp_path):
    with closing(McapWriter(tmp_path / "a.mcap")) as writer:
        for frame in scene(40):
            writer.write([frame])
            if frame.index % 6 == 0:
                assert salvage(writer.path)[0][-1].elapsed > frame.elapsed - 0.5


def test_the_recorder_counts_what_it_loses_and_flushes_when_frames_stop(tmp_path):
    with Claim(tmp_path / "a.mcap") as claim, closing(Recorder(claim, McapWriter, room=3)) as recorder:
        for frame in scene(200):
            recorder.add([frame])
        wait_for(lambda: recorder.written + recorder.lost == 200)
        assert recorder.lost
        assert len(salvage(tmp_path / "a.mcap")[0]) == recorder.written


def test_numpy_numbers_are_stored_and_a_frame_that_cannot_be_is_a_failure(tmp_path):
    frames = [
        replace(each, index=np.int64(each.index), elapsed=np.float32(each.elapsed), time=np.float64(1.7e9))
        for each in scene(3)
    ]
    assert_same(frames_of(write_mcap(tmp_path / "a.mcap", [[frame] for frame in frames])), frames)
    with Claim(tmp_path / "b.mcap") as claim, closing(Recorder(claim, McapWriter, room=3)) as recorder:
        recorder.add([frames[0]])
        recorder.add([replace(frames[1], depth=None)])
    assert "b.mcap: a frame could not be stored" in recorder.error
    assert len(frames_of(tmp_path / "b.mcap")) == recorder.written == 1


def test_a_cut_recording_is_copied_as_far_as_it_goes(tmp_path):
    data = write_mcap(tmp_path / "a.mcap", [[frame] for frame in noisy(40)]).read_bytes()
    (tmp_path / "a.mcap").write_bytes(data[: len(data) // 2])
    readable = len(salvage(tmp_path / "a.mcap")[0])
    with pytest.raises(SourceError, match=rf"could be read.*b\.mcap holds {readable} frames"):
        record(tmp_path / "a.mcap", tmp_path / "b.mcap")
    assert len(frames_of(tmp_path / "b.mcap")) == readable


def test_memory_does_not_grow_with_the_length(tmp_path):
    [frame], peaks = noisy(1), []
    for count in 60, 600:
        tracemalloc.start()
        path = write_mcap(tmp_path / f"{count}.mcap", ([replace(frame, index=n, elapsed=n / 30)] for n in range(count)))
        with closing(open_source(str(path))) as source:
            assert sum(1 for _ in source) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]

"""Folders as other tools save them, and the options that fill in what they lack."""

import json
import shutil
from dataclasses import asdict, replace

import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.frame import Camera
from posewire.drivers.source_options import with_options

from .saved_folders import EPOCH, FOLDERS, floats, lens_flag, metres, open3d, rs_convert, save, tum
from .scenes import CAMERA, assert_same, frames_of, salvage, scene, with_drops, write_clip

VGA = Camera(640, 480, 525, 525, 319.5, 239.5)


@pytest.mark.parametrize("layout", FOLDERS)
def test_a_layout_gives_the_frames_and_times_that_were_saved(tmp_path, layout):
    frames = with_drops()
    assert_same(read := frames_of(FOLDERS[layout](tmp_path, frames)), frames)
    assert "Open3D" in layout or read[-1].time == pytest.approx(EPOCH + frames[-1].elapsed, abs=1e-5)


def test_a_tum_list_gives_the_times_whatever_the_names_and_however_it_was_saved(tmp_path):
    frames = [replace(frame, elapsed=frame.elapsed * 6) for frame in with_drops()]
    source = tum(tmp_path, frames, stem=lambda seconds: f"x{hash(seconds) % 10**6}")
    header, entries = np.split((tmp_path / "depth.txt").read_text().replace("/", "\\").splitlines(), [3])
    text = "\r\n".join([*header, "", *(line.replace(" ", "\t") for line in entries[::-1])])
    (tmp_path / "depth.txt").write_bytes(text.encode("utf-8-sig"))
    assert_same(frames_of(source), frames)
    (tmp_path / entries[2].split()[1].replace("\\", "/")).unlink()
    assert "8 of 9 frames could be read" in salvage(source)[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.0 depth/a.png\n1,1 depth/b.png", "line 2 is not a time in seconds and a path"),
        ("# depth maps", "lists no images"),
        ("1.0,depth/a.png", "line 1 is not a time"),
        ("1.0 depth/a.png\n1.00 depth/b.png", "line 2 gives a second image"),
    ],
)
def test_a_bad_list_names_its_line(tmp_path, text, cause):
    source = tum(tmp_path, scene(2))
    (tmp_path / "depth.txt").write_text(text)
    with pytest.raises(SourceError, match=rf"depth\.txt: {cause}"):
        frames_of(source)


def test_a_list_of_frame_numbers_needs_the_rate(tmp_path):
    source = tum(tmp_path, frames := scene(3), stem=lambda seconds: round((seconds - EPOCH) * 30))
    for kind in "depth", "rgb":
        (tmp_path / f"{kind}.txt").write_text("".join(f"{index} {kind}/{index}.png\n" for index in range(3)))
    with pytest.raises(SourceError, match=r"not in seconds.*--fps"):
        frames_of(source)
    assert_same(frames_of(f"{source},fps=30"), frames)


def test_the_benchmarks_own_sequences_need_no_flag(tmp_path, caplog):
    tum(folder := tmp_path / "rgbd_dataset_freiburg3_walking", frames := scene(2, VGA))
    assert_same(frames_of(folder), frames)
    assert not caplog.messages
    with pytest.raises(SourceError, match=r"mine: has no .* intrinsics.* --intrinsics FX,FY,CX,CY.* --sensor .*d435"):
        frames_of(folder.rename(tmp_path / "mine"))
    assert_same(frames_of(f"{tmp_path}/mine,sensor=kinect-v1"), frames)
    assert "a depth unit is taken to be 0.0002 m" in caplog.text


@pytest.mark.parametrize(("write", "units"), [(tum, 0.2), (open3d, 5)])
def test_a_unit_that_makes_no_room_is_asked_for(tmp_path, write, units):
    frames = scene(2)
    source = write(
        tmp_path, [replace(frame, depth=(frame.depth * units).round().astype(np.uint16)) for frame in frames]
    )
    with pytest.raises(SourceError, match=r"does not state its depth unit.*--depth-scale"):
        frames_of(source)
    read = frames_of(with_options(source, {"depth_scale": 0.001 if write is tum else 0.0002}))
    assert np.allclose(metres(read[0], 0), metres(frames[0], 0), atol=0.003)


@pytest.mark.parametrize("stated", [{}, {"depth_scale": 0.001}, {"depth_scale": 1}])
def test_floats_are_metres_whatever_camera_json_says(tmp_path, stated):
    floats(tmp_path, frames := scene(3), ".npy")
    lens = {key: value for key, value in asdict(CAMERA).items() if key != "depth_scale"}
    (tmp_path / "camera.json").write_text(json.dumps(lens | stated))
    assert_same(frames_of(tmp_path), frames)


@pytest.mark.parametrize(("factor", "cause"), [(1000, "so not in metres"), (0.4, "as in a normalised picture")])
def test_floats_in_another_unit_are_asked_about(tmp_path, factor, cause):
    [frame] = scene(1)
    save(tmp_path / "0.npy", metres(frame) * factor)
    source = with_options(str(tmp_path), lens_flag(CAMERA))
    with pytest.raises(SourceError, match=f"{cause}.*--depth-scale"):
        frames_of(source)
    assert_same(frames_of(f"{source},depth_scale={1 / factor}"), [replace(frame, color=None)])


@pytest.mark.parametrize(
    "stored",
    [
        lambda frame: metres(frame, np.inf).astype(">f8")[..., None],
        lambda frame: np.asfortranarray(metres(frame, -1))[None],
        lambda frame: metres(frame, 100),
        lambda frame: frame.depth.astype(np.int64),
    ],
)
def test_arrays_as_scripts_save_them(tmp_path, stored):
    [frame] = scene(1)
    np.save(tmp_path / "0.npy", stored(frame))
    [read] = frames_of(with_options(str(tmp_path), lens_flag(CAMERA)))
    assert (read.depth == frame.depth).all() and read.depth.dtype == np.uint16 and read.depth.flags.c_contiguous


@pytest.mark.parametrize(
    "content", [np.array([{}]), np.ones((5, 4, 4)), np.ones((4, 4), complex), b"", b"\x93NUMPY\1\0\2\0{\n"]
)
def test_other_arrays_are_refused_by_name(tmp_path, content):
    path = tmp_path / "0.npy"
    path.write_bytes(content) if isinstance(content, bytes) else np.save(path, content)
    with pytest.raises(SourceError, match=r"0\.npy: "):
        frames_of(tmp_path)


def test_rs_converts_coloured_depth_is_refused_with_the_remedy(tmp_path):
    with pytest.raises(SourceError, match=r"take2_Depth_.*png: .* hold no distances; .* -r \(\.raw\)"):
        frames_of(rs_convert(tmp_path, scene(2), None))


def test_rs_converts_colour_is_not_taken_for_registered(tmp_path, caplog):
    source = rs_convert(tmp_path, frames := scene(2, VGA), ".raw", described=False)
    first, _ = frames_of(f"{source},sensor=D435")
    assert first.color is None and "the colour is left out" in caplog.text
    assert (first.depth == frames[0].depth).all()
    assert first.camera.fx == pytest.approx(390.4, rel=0.02), "as in a real one's bag"


def test_a_sensors_name_must_settle_the_lens(tmp_path, caplog):
    (write_clip(tmp_path, scene(2, VGA)) / "camera.json").unlink()
    for sensor, cause in {
        "d435": "two lenses; give --sensor d435-aligned .* else --sensor d435-raw",
        "kinect": "unknown sensor 'kinect'; choose from kinect-v1",
        "azure-kinect": "640x480 is not a size",
        "kinect-v2": "--mirrored yes or no",
    }.items():
        with pytest.raises(SourceError, match=cause):
            frames_of(f"{tmp_path},sensor={sensor}")
    aligned, raw = (frames_of(f"{tmp_path},sensor=d435-{kind}")[0] for kind in ("aligned", "raw"))
    assert aligned.camera.fx == pytest.approx(613.2, rel=0.02)
    assert aligned.color is not None and raw.color is None
    assert "30 is taken; --fps" in caplog.text


def test_options_override_camera_json(tmp_path):
    frames = scene(3, fps=15)
    mirrored = [replace(frame, depth=frame.depth[:, ::-1] * 2, color=frame.color[:, ::-1]) for frame in frames]
    write_clip(tmp_path, mirrored, fx=99)
    assert_same(frames_of(f"{tmp_path},fps=15,mirrored=yes,depth-scale=0.0005,intrinsics=140, 140, 79, 60"), frames)


def test_a_note_named_depth_txt_and_a_bag_beside_a_clip_change_nothing(tmp_path):
    write_clip(tmp_path, frames := scene(2))
    (tmp_path / "depth.txt").write_text("Taken on Monday\n")
    shutil.copy(tmp_path / "depth.txt", tmp_path / "metadata.yaml")
    (tmp_path / "realsense.bag").touch()
    assert_same(frames_of(tmp_path), frames)

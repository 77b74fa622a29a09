import json
from dataclasses import asdict, replace

import cv2
import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.frame import Camera
from posewire.service.capture.source_argument import source_name
from scipy.spatial.transform import Rotation

from .scenes import CAMERA, assert_same, frames_of, scene, write_clip


@pytest.mark.parametrize("name", ["{}.png", "{:04d}.PNG", "cam2_{}_v1.tif", "1305031102.{:06d}.png"])
def test_names_strays_and_a_byte_order_mark_change_nothing(tmp_path, name):
    frames = scene(12)
    clip = write_clip(tmp_path / "clïp", frames, name)
    first = (clip / "depth" / name.format(1)).read_bytes()
    for stray in "Thumbs.db", "._" + name.format(1), "preview.png", "3 (copy).png", "7.txt":
        (clip / "depth" / stray).write_bytes(first[:50])
    (clip / "color").rename(clip / "RGB")
    (clip / "camera.json").write_bytes(b"\xef\xbb\xbf" + (clip / "camera.json").read_bytes())
    assert_same(frames_of(clip), frames)


def test_a_missing_frame_leaves_a_gap_and_missing_colour_shifts_nothing(tmp_path):
    frames = scene(8)
    frames[2] = replace(frames[2], color=None)
    del frames[4]
    assert_same(frames_of(write_clip(tmp_path, frames)), frames)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (np.ones((120, 160), np.uint8), "8-bit"),
        (np.ones((120, 160, 3), np.uint8), "a colour image"),
        (np.ones((60, 80), np.uint16), "80x60 pixels, but camera.json says 160x120"),
        (None, "not a readable image"),
    ],
)
def test_a_bad_depth_image_is_refused_by_name(tmp_path, image, cause):
    path = write_clip(tmp_path, scene(3)) / "depth" / "000001.png"
    path.write_bytes(b"" if image is None else cv2.imencode(".png", image)[1].tobytes())
    with pytest.raises(SourceError, match=rf"000001\.png: .*{cause}"):
        frames_of(tmp_path)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"depth_scale": 1000}, "metres a unit"),
        ({"fps": 0}, "fps"),
        ({"fx": float("nan")}, "Expected `float`.*fx"),
        ({"fx": 0.8}, "in pixels"),
        ({"cx": 320}, "another resolution"),
        ({"distortion": [0.1]}, "4, 5 or 8"),
        ({"colour": {}}, "did you mean 'color'"),
        ({"version": 2}, "newer Posewire"),
    ],
)
def test_a_bad_camera_file_names_the_cause(tmp_path, changes, cause):
    with pytest.raises(SourceError, match=rf"camera\.json: .*{cause}"):
        frames_of(write_clip(tmp_path, scene(1), **changes))


def test_two_files_of_one_number_are_refused(tmp_path):
    (write_clip(tmp_path, scene(3)) / "depth" / "1.png").touch()
    with pytest.raises(SourceError, match="same frame number"):
        frames_of(tmp_path)


def test_unregistered_colour_lands_on_the_points_that_it_shows(tmp_path):
    depth_camera = replace(CAMERA, distortion=(0.1, -0.05, 0.001, 0.002))
    lens = Camera(256, 200, 170.0, 171.0, 130.0, 98.0, distortion=(-0.1, 0.03, 0.002, -0.001, 0.01))
    color_to_depth = np.eye(4)
    color_to_depth[:3, :3], color_to_depth[:3, 3] = (
        Rotation.from_rotvec([0.02, -0.03, 0.01]).as_matrix(),
        (0.08, 0.01, 0),
    )
    rows, columns = np.mgrid[:200, :256]
    [frame] = scene(1, depth_camera)
    stored = replace(frame, color=np.dstack([columns, rows, rows * 0 + 255]).astype(np.uint8))
    write_clip(tmp_path, [stored], color=asdict(lens) | {"color_to_depth": color_to_depth.tolist()})
    [read] = frames_of(tmp_path)
    rows, columns = np.mgrid[:120, :160]
    points = depth_camera.rays(np.dstack([columns, rows])) * frame.depth[..., None] / 1000
    expected = lens.project((points - color_to_depth[:3, 3]) @ color_to_depth[:3, :3])
    assert np.abs(read.color[..., :2] - expected)[frame.depth > 0].max() < 0.6
    assert (read.color[..., 2] == 255).all(), "holes in the depth leave none in the colour"


def test_colour_of_another_shape_needs_its_camera(tmp_path):
    [frame] = scene(1)
    larger = write_clip(tmp_path / "a", [replace(frame, color=frame.color.repeat(2, 0).repeat(2, 1))])
    assert_same(frames_of(larger), [frame])
    with pytest.raises(SourceError, match="describe the colour camera"):
        frames_of(write_clip(tmp_path / "b", [replace(frame, color=frame.color[:90])]))


def test_utf16_and_numbers_in_quotes(tmp_path):
    path = write_clip(tmp_path, scene(2)) / "camera.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"fx": "140", "width": 160.0}), "utf-16")
    assert_same(frames_of(tmp_path), scene(2))


def test_names_of_sources(tmp_path, monkeypatch):
    (tmp_path / "take.2").mkdir()
    monkeypatch.chdir(tmp_path / "take.2")
    sources = [".", "../take.2/", "a/b.c.bag", "rig.json", "realsense:12", "demo"]
    assert [source_name(source) for source in sources] == ["take.2", "take.2", "b.c", "rig", "realsense-12", "demo"]

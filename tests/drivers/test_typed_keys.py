"""Keys in camera.json and rig files that are not ours."""

import json
from dataclasses import asdict, replace

import numpy as np
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.rig_file import read_rig

from .scenes import CAMERA, frames_of, scene, write_clip

LENS = {key: value for key, value in asdict(CAMERA).items() if key not in ("distortion", "depth_scale")}
EYE = np.eye(4).tolist()


def clip_with(folder, frames=None, **keys):
    write_clip(folder, frames or scene(1))
    (folder / "camera.json").write_text(json.dumps(LENS | {"depth_scale": 0.001, "fps": 30} | keys))
    return folder


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"dist_coeffs": [[0.1, 0, 0, 0]]}, "'dist_coeffs'; did you mean 'distortion'"),
        ({"D": [0.1, 0, 0, 0]}, "'D'; did you mean 'distortion'"),
        ({"k1": -0.2}, "'k1'; did you mean 'distortion'"),
        ({"mirror": True}, "'mirror'; did you mean 'mirrored'"),
        ({"color": LENS | {"color_to_depth": EYE, "distCoeffs": [1, 0, 0, 0]}}, "in color; did you mean 'distortion'"),
        ({"color": LENS | {"color_to_dept": EYE}}, "in color; did you mean 'color_to_depth'"),
    ],
)
def test_a_setting_under_a_wrong_name_is_refused(tmp_path, keys, words):
    with pytest.raises(SourceError, match=rf"camera\.json: unknown key .*{words}"):
        frames_of(clip_with(tmp_path, **keys))


def test_a_key_that_changes_nothing_is_named_once(tmp_path, caplog):
    clip_with(tmp_path, dist_coeffs=[0, 0, 0, 0], distortion_model="plumb_bob", serial=12, _note="mine")
    assert len(frames_of(tmp_path)) == len(frames_of(tmp_path)) == 1
    [warning] = caplog.messages
    assert "'dist_coeffs' (the nearest is 'distortion')" in warning
    assert "'distortion_model'" in warning and "'serial'" in warning and "_note" not in warning


def test_unknown_keys_of_a_rig_are_named_and_it_opens(tmp_path, caplog):
    rig = {"verison": 1, "cameras": [{"source": "a", "camera_to_world": EYE, "sources": "b"}]}
    (tmp_path / "rig.json").write_text(json.dumps(rig))
    assert len(read_rig(tmp_path / "rig.json")) == 1
    assert "'verison' (the nearest is 'version')" in caplog.text
    assert "'sources' in cameras[0] (the nearest is 'source')" in caplog.text


@pytest.mark.parametrize("registered", [True, False])
def test_a_mirrored_clip_gives_the_points_and_colours_of_the_plain_one(tmp_path, registered):
    def described(side):
        """With `side` -1, as calibrating on the mirrored images would find it."""
        lens = LENS | {"cx": 79.5 + 9 * side, "distortion": [0.1, 0, 0.01, 0.02 * side]}
        beside = [[1, 0, 0, 0.05 * side], *EYE[1:]]
        return lens if registered else lens | {"color": lens | {"color_to_depth": beside}}

    [frame] = scene(1)
    flipped = replace(frame, depth=frame.depth[:, ::-1], color=frame.color[:, ::-1])
    [plain] = frames_of(clip_with(tmp_path / "plain", [frame], **described(1)))
    [read] = frames_of(clip_with(tmp_path / "mirrored", [flipped], **described(-1), mirrored=True))
    assert read.camera == plain.camera
    assert np.array_equal(read.depth, plain.depth)
    assert np.abs(read.color.astype(int) - plain.color)[20:-20, 20:-20].max() <= 1

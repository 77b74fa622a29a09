"""The colour detector, and real recordings."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX
from posewire.service.capture.sources import open_source
from posewire.simulation.renderer import to_camera
from posewire.trackers.detect.color import ColorDetector
from posewire.trackers.detect.depth import DepthDetector
from posewire.trackers.detect.detector import UNKNOWN, Guess
from posewire.trackers.registry import create_tracker
from posewire.trackers.tracker import TrackerOptions

from ..needs import shared
from .conftest import mean_error, track


def tracked_clip(name, color):
    tracker, source = create_tracker("hybrid", TrackerOptions(color=color)), open_source(str(shared(f"real/{name}")))
    try:
        return [tracker.update(frames) for frames in source]
    finally:
        source.close()


def test_both_detectors_agree_on_both_people_of_a_real_frame(weights):
    source = open_source(str(shared("real/people-sofa-pair")))
    (frame,), color, depth = next(iter(source)), ColorDetector(weights), DepthDetector()
    source.close()
    guesses = [guess for _, guess in color.find(frame)]
    assert len(guesses) == 2
    for guess in guesses:
        from_depth = depth.detect(frame, guess).positions
        from_color = color.detect(frame, Guess.around(from_depth, np.array([0, -1, 0])))
        given = from_color.errors[:, 0] < UNKNOWN
        assert given.sum() >= 8
        assert np.median(np.linalg.norm(from_color.positions - from_depth, axis=1)[given]) < 0.09


def test_colour_corrects_a_guess_that_is_off(weights, film):
    pose = np.diag([1.0, -1, -1, 1])
    pose[1, 3] = 1
    (take,) = film("still", frames=1, resolution=(640, 480), viewpoints=(pose,))
    true = to_camera(take.truth.positions[0], pose)
    off = np.vstack([true, true[INDEX["head"]]]).astype(np.float32) + np.float32([0.15, 0, 0])
    found = ColorDetector(weights).detect(take.frames[0], Guess.around(off, np.array([0, -1, 0])))
    arms = [INDEX[f"{side}_{joint}"] for side in ("left", "right") for joint in ("shoulder", "elbow", "wrist")]
    assert np.linalg.norm(found.positions[arms] - true[arms], axis=1).mean() < 0.06


@pytest.mark.parametrize("color", [lambda image: None, np.zeros_like], ids=["missing", "black"])
def test_without_usable_colour_it_tracks_from_depth(weights, film, color):
    takes = film("structured", frames=20)
    results = track(takes, lambda frame: replace(frame, color=color(frame.color)), color=True)
    assert mean_error(results[3:], takes[3:]) == pytest.approx(mean_error(track(takes)[3:], takes[3:]), abs=1e-3)


def test_a_models_folder_with_the_wrong_files_is_refused_by_name(tmp_path):
    (tmp_path / "pose_detection.tflite").write_bytes(b"not a model")
    with pytest.raises(InputError, match=r"pose_detection\.tflite"):
        create_tracker("hybrid", TrackerOptions(models=tmp_path))


def test_offline_it_runs_on_depth_alone_and_says_so(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("posewire.trackers.detect.color_weights.user_cache_path", lambda name: tmp_path)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    assert create_tracker("hybrid", TrackerOptions()).detectors == ("depth",)
    assert "depth alone" in caplog.text


def test_telemetry_is_never_loaded():
    script = "import sys, posewire.trackers.detect.depth as d; d.DepthDetector(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "openvino" in loaded
    assert "telemetry" not in loaded


@pytest.mark.parametrize("color", [True, False])
@pytest.mark.parametrize(("name", "people"), [("none-table", 0), ("sofa-pair", 2), ("turnaround", 1)])
def test_real_people_are_counted(weights, name, people, color):
    results = tracked_clip(f"people-{name}", color)
    assert np.mean([len(result.skeletons) == people for result in results[3:]]) >= 0.95
    assert len({skeleton.id for result in results for skeleton in result.skeletons}) == people


def test_a_real_person_turns_once_round_without_a_flip(weights):
    poses = np.array([result.skeletons[0].pose.positions for result in tracked_clip("people-turnaround", True)[3:]])
    x, _, z = (poses[:, INDEX["left_shoulder"]] - poses[:, INDEX["right_shoulder"]]).T
    heading = np.degrees(np.unwrap(np.arctan2(z, x)))
    assert abs(np.diff(heading)).max() < 45
    assert abs(heading[-1] - heading[0]) == pytest.approx(360, abs=60)

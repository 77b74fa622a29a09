"""`posewire eval` and `posewire train-parts` as users run them."""

import json
import re

import pytest
from posewire.protocol.errors import InputError

from ..command import posewire
from .layouts import write_cad60, write_mhad


def results_in(folder):
    return json.loads((folder / "results.json").read_text())


@pytest.fixture(scope="module")
def cad60(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cad60") / "data1"
    write_cad60(folder, "0512172825", 1, "a06")
    (folder / "activityLabel.txt").write_text("0512172825,<b>waving</b>,\nEND\n")
    return folder


def test_both_experiments_run_on_mhad_with_every_tracker(tmp_path):
    for subject, action in ((9, 4), (9, 5), (1, 4), (1, 5)):
        write_mhad(tmp_path / "mhad", subject, action, frames=3)
    printed = posewire("eval", tmp_path / "mhad", "--no-color", "--out", tmp_path / "out")

    results = results_in(tmp_path / "out")
    assert results["experiments"] == {
        "all subjects, a04": ["s01_a04_r01", "s09_a04_r01"],
        "all actions, s09": ["s09_a04_r01", "s09_a05_r01"],
        "aggregate": ["s01_a04_r01", "s09_a04_r01", "s09_a05_r01"],
    }
    everyone = results["by_experiment"]["aggregate"]
    for name in ("hybrid", "hybrid+rig", "volumetric", "disjoint", "discriminative", "parts", "parts:no-ik"):
        assert name in printed
        assert 0 < everyone[name]["all_joints"]["mean_mm"] < 130
        assert everyone[name]["confident_of_disjoint"]["share"] <= everyone["disjoint"]["confident"]["share"]
        assert len(results["body_sizes"]["errors_cm"][name]) == 9
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "39.7 / 36.7" in report and "measured on other data" in report and "Inverse kinematics" in report
    assert report.count("data:image/jpeg") == 3 * 6 and report.count("data:image/svg") == 1
    assert not re.search(r'(src|href)="(?!data:)', report)
    with pytest.raises(InputError, match="exists; choose another name"):
        posewire("eval", tmp_path / "mhad", "--out", tmp_path / "out")


def test_a_tracked_file_scores_as_its_tracker_does(cad60, tmp_path):
    flags = "--tracker", "discriminative"
    posewire(
        "track",
        cad60 / "0512172825",
        *flags,
        "--smoothing",
        "off",
        "--coordinates",
        "camera",
        "--out",
        tmp_path / "file",
    )
    posewire("eval", cad60, *flags, "--tracker", "volumetric", "--skeletons", tmp_path / "file", "--out", tmp_path)
    everyone = results_in(tmp_path)["by_experiment"]["aggregate"]
    assert list(everyone) == ["file", "discriminative"]
    assert everyone["file"]["all_joints"]["mean_mm"] == pytest.approx(
        everyone["discriminative"]["all_joints"]["mean_mm"], abs=0.1
    )
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;waving" in report and "<b>" not in report


@pytest.mark.parametrize(("bodies", "found"), [([], 0), ([{"joints": {"left_hip": {"position": [0, 0, 3.1]}}}], 25)])
def test_a_file_with_few_joints_or_none_is_scored(cad60, tmp_path, bodies, found):
    (tmp_path / "few.jsonl").write_text(json.dumps({"frame": 1, "bodies": bodies}))
    posewire("eval", cad60, "--skeletons", tmp_path / "few.jsonl", "--out", tmp_path)
    own = results_in(tmp_path)["by_experiment"]["aggregate"]["few.jsonl"]
    assert own["found"] == found
    assert own["all_joints"]["share"] == pytest.approx(found / 12)


def test_the_simulated_suite_needs_no_files(tmp_path):
    printed = posewire("eval", "suite", "--tracker", "discriminative", "--seconds", "0.02", "--out", tmp_path)
    results = results_in(tmp_path)
    assert results["simulated"] and "simulated frames" in printed
    assert results["by_recording"]["empty"]["discriminative"]["all_joints"]["mean_mm"] is None
    assert results["by_recording"]["structured"]["discriminative"]["found"] == 100


def test_a_model_that_is_trained_on_ones_own_data_tracks_someone_else(tmp_path):
    for subject, action in ((1, 4), (2, 5), (3, 6), (4, 5)):
        write_mhad(tmp_path / "train", subject, action, frames=6)
    write_mhad(tmp_path / "test", 5, 5, frames=3)
    model = tmp_path / "own.npz"
    assert "on color and depth" in posewire("train-parts", tmp_path / "train", "--out", model, "--steps", "100")
    posewire("eval", tmp_path / "test", "--tracker", f"parts:model={model}", "--out", tmp_path)
    (own,) = results_in(tmp_path)["by_experiment"]["aggregate"].values()
    assert own["found"] == 100 and own["all_joints"]["mean_mm"] < 110
    with pytest.raises(InputError, match="exists; choose another name"):
        posewire("train-parts", tmp_path / "train", "--out", model)
    with pytest.raises(InputError, match="usable people, and training needs 10"):
        posewire("train-parts", tmp_path / "test", "--out", tmp_path / "other.npz")

import subprocess
import sys

import pytest
from posewire.protocol.errors import InputError
from posewire.service.exports.export import export

from ..outputs.motion import body, frame, posed
from ..skeleton_files import write_frames
from .readers import READERS

POSE = posed()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def source(tmp_path):
    write_frames(tmp_path / "in.jsonl", [frame(step / 30, body(POSE, 1), body(POSE, 4)) for step in range(3)])
    return tmp_path / "in.jsonl"


def test_the_command_reports_its_files_and_its_errors(source, tmp_path):
    def posewire(*arguments):
        main = "from posewire.service.cli import main; main()"
        return subprocess.run([sys.executable, "-c", main, *arguments], cwd=tmp_path, capture_output=True, text=True)

    done = posewire("export", "in.jsonl", "walk.TRC", "--person", "4")
    assert (done.returncode, done.stdout) == (0, "walk.TRC: person 4; 3 frames at 30 fps, from 0.000 s\n")
    again = posewire("export", "in.jsonl", "walk.TRC", "--person", "4")
    assert (again.returncode, again.stderr) == (
        1,
        "posewire: walk.TRC exists; choose another name, or pass --overwrite\n",
    )


def test_no_file_is_replaced_unasked_and_none_is_written_if_one_is_in_the_way(source, tmp_path):
    (tmp_path / "out-4.bvh").write_text("mine")
    with pytest.raises(InputError, match=r"out-4\.bvh exists"):
        export(source, tmp_path / "out.bvh")
    assert names(tmp_path) == ["in.jsonl", "out-4.bvh"] and (tmp_path / "out-4.bvh").read_text() == "mine"
    export(source, tmp_path / "out.bvh", overwrite=True)
    assert (tmp_path / "out-4.bvh").read_text().startswith("HIERARCHY")


def test_overwriting_removes_an_earlier_exports_files_and_no_others(source, tmp_path, caplog):
    (tmp_path / "out-2.bvh").write_text("my second take")
    write_frames(tmp_path / "later.jsonl", [frame(0, body(POSE, 1), body(POSE, 5), body(POSE, 6))])
    export(source, tmp_path / "out.bvh")
    export(tmp_path / "later.jsonl", tmp_path / "out.bvh", overwrite=True)
    assert sorted(path.stem for path in tmp_path.glob("*.bvh")) == ["out-1", "out-2", "out-5", "out-6"]
    assert "out-2.bvh is not from this export" in caplog.text
    (tmp_path / "out-6.bvh").write_text("edited since")
    export(source, tmp_path / "out.bvh", person=4, overwrite=True)
    assert names(tmp_path) == ["in.jsonl", "later.jsonl", "out-2.bvh", "out-6.bvh", "out.bvh"]
    export(source, tmp_path / "out.bvh", overwrite=True)
    assert not (tmp_path / "out.bvh").exists()


@pytest.mark.parametrize("ending", READERS)
def test_a_live_rigs_late_frame_is_no_obstacle(tmp_path, ending):
    frames = [frame(step / 30, body(POSE)) for step in range(10)]
    frames[5].elapsed -= 0.08
    write_frames(tmp_path / "in.jsonl", frames)
    (path,) = export(tmp_path / "in.jsonl", tmp_path / f"out.{ending}")
    times = READERS[ending](path)[0]
    assert list(times) == sorted(times) and times[-1] == pytest.approx(0.3, abs=1e-3)


def test_the_input_is_never_replaced(source):
    misnamed = source.rename(source.with_suffix(".csv"))
    with pytest.raises(InputError, match="is the input"):
        export(misnamed, misnamed, overwrite=True)


@pytest.mark.parametrize("ending", READERS)
def test_a_failed_export_leaves_the_old_file(source, tmp_path, ending):
    source.write_text(source.read_text() + "not a message\n")
    (out := tmp_path / f"out.{ending}").write_text("mine")
    with pytest.raises(InputError, match="line 4"):
        export(source, out, overwrite=True)
    assert out.read_text() == "mine" and names(tmp_path) == ["in.jsonl", out.name]


@pytest.mark.parametrize("ending", READERS)
def test_one_frame_or_a_repeated_one(tmp_path, ending):
    write_frames(tmp_path / "in.jsonl", [frame(2, body(POSE))] * 2)
    (path,) = export(tmp_path / "in.jsonl", tmp_path / "new" / f"out.{ending}")
    assert READERS[ending](path)[1][0] == pytest.approx(POSE[0], abs=1e-4)


def test_a_file_name_cannot_become_a_formula_or_a_new_cell(source, tmp_path):
    (path,) = export(source, tmp_path / "=1+1 ü.trc", person=1)
    assert path.read_text().splitlines()[0].split("\t") == ["PathFileType", "4", "(X/Y/Z)", "_1_1__.trc"]


@pytest.mark.parametrize(
    ("frames", "out", "options", "cause"),
    [
        ([], "out.csv", {}, "has no frames"),
        ([frame(0)], "out.glb", {}, "has no people"),
        ([frame(0, body(POSE, 2), body(POSE, 5))], "out.csv", {"person": 3}, "no person 3; its ids are 2, 5"),
        ([], "out.fbx", {}, r"unknown ending '\.fbx'; choose from \.csv, \.bvh"),
        ([], "out.trc", {"fps": float("nan")}, "choose from 1 to 240"),
        ([], "out.csv", {"fps": 60}, "keeps the recorded times"),
        ([], "out.trc", {"rigid": True}, r"is for \.bvh and \.glb"),
        ([frame(1, body(POSE)), frame(0, body(POSE))], "out.bvh", {}, "goes back at frame 0"),
        ([frame(0, body(POSE)), frame(1e9, body(POSE))], "out.trc", {}, "more than 48 hours"),
        ([frame(0, body(POSE)), frame(1, coordinates="ros")], "out.csv", {}, "changes from world to ros"),
        ([frame(0, body((POSE[0], 0 * POSE[1])))], "out.bvh", {}, "rotation that is all zeros"),
        ([frame(0, body((1e300 * POSE[0], POSE[1])))], "out.glb", {}, "m away"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(tmp_path, frames, out, options, cause):
    write_frames(tmp_path / "in.jsonl", frames)
    with pytest.raises(InputError, match=cause):
        export(tmp_path / "in.jsonl", tmp_path / out, **options)
    assert names(tmp_path) == ["in.jsonl"]

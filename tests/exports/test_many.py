import pytest
from posewire.protocol.errors import InputError
from posewire.service.cli import build_app
from typer.testing import CliRunner

from ..outputs.motion import body, frame, posed
from ..skeleton_files import write_frames


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    for name, ids in (("a", [1]), ("b", [1, 2])):
        write_frames(tmp_path / f"in/{name}.jsonl", [frame(0, *(body(posed(), id) for id in ids))])
    return lambda line: CliRunner().invoke(build_app(), ["export", *line.split()], catch_exceptions=False)


def names(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def test_a_folder_in_several_formats_each_with_its_options(export, tmp_path):
    done = export("in --out out --format csv,trc --format .GLB --fps 60 --rigid")
    assert done.exit_code == 0 and "60 fps" in done.stdout and "humanoid" in done.stdout
    assert names(tmp_path / "out") == "a.csv a.glb a.trc b-1.glb b-1.trc b-2.glb b-2.trc b.csv".split()  # noqa: SIM905


def test_a_bad_file_is_named_once_and_stops_no_other(export, tmp_path):
    (tmp_path / "bad.jsonl").write_text("no\n")
    done = export("bad.jsonl in/a.jsonl --out out --format csv,bvh")
    assert (done.exit_code, done.stderr.count("bad.jsonl, line 1")) == (1, 1)
    assert names(tmp_path / "out") == ["a.bvh", "a.csv"]


@pytest.mark.parametrize("sources", ["in/b.jsonl b-1.jsonl", "b-1.jsonl in/b.jsonl"])
def test_one_export_never_replaces_another_of_the_same_command(export, tmp_path, sources):
    (tmp_path / "in/a.jsonl").rename(tmp_path / "b-1.jsonl")
    done = export(f"{sources} --out out --format bvh --overwrite")
    assert done.exit_code == 1 and "has just been written from another file" in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("in/a.jsonl in/b.jsonl", "--out FOLDER and --format"),
        ("in --out out", "give --format"),
        ("in --out out --format fbx", "unknown format 'fbx'; choose from csv, bvh"),
        ("in --out out --format csv,glb --fps 60", "--fps is for"),
        ("in other/A.jsonl --out out --format csv", "would write the same files"),
        (". --out out --format csv", "has no .jsonl files"),
    ],
)
def test_a_wrong_command_writes_nothing(export, tmp_path, line, cause):
    with pytest.raises(InputError, match=cause):
        export(line)
    assert names(tmp_path) == ["in"]

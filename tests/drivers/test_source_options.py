"""Options reach a reader from flags, rig files and Python."""

import json

import posewire as api
import pytest
from posewire.drivers.driver import SourceError
from posewire.drivers.nominal_lenses import SENSORS
from posewire.drivers.rig_file import encode_rig, read_rig
from posewire.drivers.source_options import OPTION_NAMES, split_options
from posewire.protocol.errors import InputError
from posewire.service.cli import build_app
from posewire.service.settings.source_flags import FLAGS
from typer.main import get_command

from tests.command import posewire

from .ros_bags import DEPTH, Node, write_mcap
from .saved_folders import floats
from .scenes import assert_same, frames_of, moments_of, scene, write_clip, write_rig_json

LENS = "140,140,80,60"


def test_every_command_with_a_source_has_every_flag():
    assert tuple(FLAGS) == OPTION_NAMES and all(name in FLAGS["sensor"][1] for name in SENSORS)
    commands = get_command(build_app()).commands
    having = {name for name, command in commands.items() if {*FLAGS} <= {each.name for each in command.params}}
    assert having >= {"track", "serve", "record", "calibrate", "overlay"} and "export" not in having


def test_flags_and_keywords_reach_the_reader(tmp_path):
    floats(folder := tmp_path / "walk,day=2", frames := scene(2), ".npy")
    posewire("record", folder, "--intrinsics", LENS, "--lossless-color", "--out", tmp_path / "a.mcap")
    assert_same(frames_of(tmp_path / "a.mcap"), frames)
    posewire("track", folder, "--intrinsics", LENS, "--no-color", "--out", tmp_path)
    assert len((tmp_path / "walk,day=2.jsonl").read_text().splitlines()) == 2
    tracked = list(api.track(folder, intrinsics=(140, 140, 80, 60), color=False))
    assert [frame.cameras[0].fx for frame in tracked] == [140, 140]


def test_a_rig_may_take_two_cameras_from_one_bag(tmp_path):
    left, right = scene(3), scene(4)[1:]
    write_mcap(tmp_path / "both", Node().publish(left, prefix="/left") + Node().publish(right, prefix="/right"))
    rig = write_rig_json(tmp_path / "rig.json", [f"both.mcap,depth_topic=/{side}{DEPTH}" for side in ("left", "right")])
    moments = moments_of(rig)
    assert [[frame.view for frame in moment] for moment in moments] == [[0], [0, 1], [0, 1], [1]]
    assert (moments[-1][0].color == right[-1].color).all()
    written = json.loads(encode_rig(read_rig(rig), tmp_path))
    assert written["cameras"] == json.loads(rig.read_text())["cameras"]


def test_a_rigs_flags_go_to_the_cameras_that_lack_them(tmp_path):
    for name in "ab":
        floats(tmp_path / name, scene(1), ".npy")
    rig = write_rig_json(tmp_path / "rig.json", ["a", "b,intrinsics=150,150,80,60"])
    assert [frame.camera.fx for frame in frames_of(f"{rig},intrinsics={LENS}")] == [140, 150]


def test_a_source_with_options_is_not_written_over(tmp_path):
    path = write_mcap(tmp_path / "a", Node().publish(scene(1)))
    with pytest.raises(InputError, match=r"a\.mcap"):
        posewire("record", path, "--depth-topic", DEPTH, "--out", path, "--overwrite")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sensr=d435", "unknown option 'sensr'; choose from sensor"),
        ("fps=fast", "--fps takes a number, not 'fast'"),
        ("fps=0", "fps"),
        ("fps=15,fps=30", "given twice"),
        ("depth_scale=1000", "metres a unit"),
        ("intrinsics=140,140,80", "takes FX,FY,CX,CY"),
        ("intrinsics=140,140,320,240", "160x120 images: .*another resolution"),
        ("intrinsics=nan,140,80,60", "--intrinsics"),
        (f"intrinsics={LENS},sensor=d435", "not both"),
        ("depth_topic=/a", "--depth-topic does not apply to a folder"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, cause):
    with pytest.raises(SourceError, match=f"{tmp_path}.*{cause}"):
        frames_of(f"{write_clip(tmp_path, scene(1))},{options}")


@pytest.mark.parametrize("source", ["demo", "camera", "realsense:12"])
def test_a_camera_takes_none(source):
    with pytest.raises(SourceError, match=f"{source}: --sensor does not apply"):
        frames_of(f"{source},sensor=d435")


def test_a_missing_path_is_named_without_its_options():
    assert split_options("a,b=1/c,fps=15") == ("a,b=1/c", {"fps": "15"})
    with pytest.raises(SourceError, match=r"^gone: no such file"):
        frames_of("gone,fps=15")

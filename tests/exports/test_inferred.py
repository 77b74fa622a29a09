import c3d
import numpy as np
import pytest
from posewire.protocol.inferred import ANGLE_JOINTS
from posewire.protocol.joints import INDEX
from posewire.service.cli import build_app
from posewire.service.exports.markers import MARKERS
from typer.testing import CliRunner

from ..outputs.motion import body, frame
from ..skeleton_files import write_frames
from .readers import READERS, csv_rows, read_trc
from .test_formats import EVEN, dancing, truth, worst_mm

HIDDEN = np.isin(np.arange(10), [4, 5])
WITH_THE_ANKLE = {"left_ankle", "left_knee_lateral", "left_ankle_lateral", "left_foot_lateral"}


def ankle_hidden_for_a_moment():
    return [frame(t, body(dancing(t), 1, ["left_ankle"] * int(hide))) for t, hide in zip(EVEN, HIDDEN, strict=False)]


@pytest.mark.parametrize("ending", ["trc", "c3d"])
def test_an_inferred_joint_is_missing_unless_asked_for(exported, ending):
    _, joints = READERS[ending](exported(ankle_hidden_for_a_moment(), ending))
    missing = np.zeros((10, 23), bool)
    missing[HIDDEN, INDEX["left_ankle"]] = True
    assert (np.isnan(joints) == missing[..., None]).all()
    assert worst_mm(joints[~missing], truth(EVEN[:10])[~missing]) < 0.1
    _, joints = READERS[ending](exported(ankle_hidden_for_a_moment(), ending, inferred=True, overwrite=True))
    assert worst_mm(joints, truth(EVEN[:10])) < 0.1


@pytest.mark.filterwarnings("ignore:No analog data")
def test_virtual_markers_go_with_the_joints_that_place_them(exported):
    with exported(ankle_hidden_for_a_moment(), "c3d").open("rb") as file:
        residuals = np.array([points[:, 3] for _, points, _ in c3d.Reader(file).read_frames()])
    assert ((residuals < 0) == np.outer(HIDDEN, [name in WITH_THE_ANKLE for name in MARKERS])).all()


def test_nothing_is_interpolated_from_a_guess(exported):
    _, ankle = read_trc(exported(ankle_hidden_for_a_moment(), "trc", fps=60), ["left_ankle"])
    assert np.isnan(ankle[:, 0, 0]).nonzero()[0].tolist() == [7, 8, 9, 10, 11]


def test_csv_leaves_inferred_angles_empty_unless_asked(exported):
    frames = ankle_hidden_for_a_moment()
    frames[0].floor = "assumed"

    def empty(**options):
        return [
            {name for name in ANGLE_JOINTS if not row[name]} for row in csv_rows(exported(frames, "csv", **options))
        ]

    leg = {"left_hip_rotation", "left_knee_flexion", "left_ankle_dorsiflexion"}
    assert empty() == [{"trunk_inclination"}] + [leg if hide else set() for hide in HIDDEN[1:]]
    assert not any(empty(inferred=True, overwrite=True))


@pytest.mark.parametrize(("ending", "count"), [("trc", "8 of 370"), ("c3d", "8 of 370"), ("csv", "6 of 270")])
def test_the_command_says_what_it_left_out(tmp_path, ending, count):
    write_frames(tmp_path / "in.jsonl", ankle_hidden_for_a_moment())
    command = ["export", str(tmp_path / "in.jsonl"), str(tmp_path / f"out.{ending}"), "--overwrite"]
    assert count in CliRunner().invoke(build_app(), command).output
    kept = CliRunner().invoke(build_app(), [*command, "--inferred"])
    assert kept.exit_code == 0 and "left out" not in kept.output

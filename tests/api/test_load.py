from pathlib import Path

import numpy as np
import pandas
import posewire
import pytest
from posewire.protocol.anatomy import body_lengths, joint_angles
from posewire.protocol.messages import UNKNOWN_HAND, Hand, Hands, Placement
from posewire.service.exports.export import export

from ..outputs.motion import body, dancing, frame, turn
from ..skeleton_files import write_frames


def full_body(seconds, id):
    pose = dancing(seconds, id)
    one = body(pose, id, inferred=["left_ankle"])
    one.height, one.lengths, one.angles = 1.5 + id / 10, body_lengths(pose[0]), joint_angles(*pose)
    one.hands, one.posture = Hands(Hand("closed", 0.75), UNKNOWN_HAND), "sitting"
    one.gestures, one.zones = ["wave", "jump"] if seconds else [], ["stage"]
    return one


@pytest.fixture
def path(tmp_path):
    frames = [frame(0, full_body(0, 3)), frame(0.1), frame(0.2, full_body(0.2, 3), full_body(0.2, 1))]
    write_frames(tmp_path / "in.jsonl", frames)
    return tmp_path / "in.jsonl"


def test_people_by_id(path):
    loaded = posewire.load(str(path))
    assert (list(loaded.people), loaded.frame.tolist(), loaded.coordinates) == ([1, 3], [0, 3, 6], "world")
    person = loaded.people[3]
    assert (person.frame.tolist(), person.elapsed.tolist(), person.height.tolist()) == ([0, 6], [0, 0.2], [1.8, 1.8])
    assert np.array_equal(person.positions, [dancing(seconds, 3)[0] for seconds in (0, 0.2)])
    assert np.array_equal(person.rotations, [dancing(seconds, 3)[1] for seconds in (0, 0.2)])
    assert np.array(posewire.JOINTS)[~person.tracked[0]].tolist() == ["left_ankle"]
    assert (person.velocity[0].tolist(), person.foot_contact[0].tolist()) == ([0.5, 0, -1], [True, False])
    assert (person.hands[0].tolist(), person.hand_confidence[0].tolist()) == (["closed", "unknown"], [0.75, 0])
    assert (person.posture[0], person.gestures, person.zones[0]) == ("sitting", [(), ("wave", "jump")], ("stage",))


def test_an_inferred_angle_is_nan_unless_asked_for(path):
    angles, with_guesses = (posewire.load(path, inferred=inferred).people[1].angles for inferred in (False, True))
    assert np.isnan(angles["left_knee_flexion"][0]) and angles["right_knee_flexion"][0] > 0
    assert with_guesses["left_knee_flexion"][0] == joint_angles(*dancing(0.2, 1))["left_knee_flexion"]


def test_the_table_agrees_with_the_csv(path, tmp_path):
    export(path, tmp_path / "out.csv")
    written = pandas.read_csv(tmp_path / "out.csv").sort_values(["frame", "person"], ignore_index=True)
    table = posewire.load(path).to_pandas()
    assert set(written) - set(table) == {"coordinates", "simulated", "floor", "world"}
    for name in table:
        if pandas.api.types.is_numeric_dtype(table[name]):
            assert np.allclose(table[name], written[name], atol=0.006, equal_nan=True), name
        else:
            assert table[name].tolist() == written[name].fillna("").tolist(), name


def test_a_jump_of_world_is_taken_out(tmp_path):
    (positions, rotations), tilt = dancing(0), turn("x", 20)
    tilted = tilt.apply(positions) + np.array([0, 0.4, 0]), (tilt * tilt.from_quat(rotations)).as_quat()
    frames = [frame(0, body((positions, rotations))), frame(0.1, body(tilted))]
    frames[0].world, frames[1].world, frames[1].first_world = 0, 1, Placement((0, 0.4, 0), tilt.as_quat().tolist())
    write_frames(tmp_path / "in.jsonl", frames)
    person = posewire.load(tmp_path / "in.jsonl").people[1]
    assert np.allclose(person.positions, tilted[0]) and np.allclose(person.rotations, tilted[1])
    assert np.allclose(person.velocity[0], tilt.apply([0.5, 0, -1]))


def test_an_empty_room_and_an_old_file(tmp_path):
    write_frames(tmp_path / "in.jsonl", [frame(0)])
    loaded = posewire.load(tmp_path / "in.jsonl")
    assert not loaded.people and loaded.to_pandas()["head_y"].empty
    (person, *_) = posewire.load(Path(__file__).parents[1] / "stored/v1/tracked.jsonl").people.values()
    assert set(person.posture) == {"unknown"} and np.isfinite(person.positions).all()

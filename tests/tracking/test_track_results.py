"""What `track` makes of a recording, and says about it."""

import logging
from dataclasses import replace

import numpy as np
import pytest
from posewire.protocol.skeleton_file import read_frames
from posewire.service.cli import build_app
from posewire.trackers.tracker import Pose
from scipy.spatial.transform import RigidTransform, Rotation
from typer.testing import CliRunner

from ..stream.stand_in import ONE_PERSON, skeleton, tracking
from ..stream.support import status, wait_for, write_clip


@pytest.fixture
def track(tmp_path, script, caplog):
    caplog.set_level(logging.INFO, "posewire")
    return lambda *words: CliRunner().invoke(build_app(), ["track", *map(str, words), "--out", str(tmp_path / "out")])


def test_nothing_is_replaced_unasked(track, tmp_path):
    track(write_clip(tmp_path / "anna/take", frames=2))
    ben = write_clip(tmp_path / "ben/take", frames=3)
    assert "take.jsonl exists" in str(track(ben).exception)
    assert len(list(read_frames(tmp_path / "out/take.jsonl"))) == 2
    assert track(ben, "--overwrite").exit_code == 0
    assert len(list(read_frames(tmp_path / "out/take.jsonl"))) == 3


@pytest.mark.parametrize(
    ("answer", "summary"),
    [
        (lambda frames: tracking(), "10 frames, nobody found\n"),
        (lambda frames: ONE_PERSON, "10 frames, 1 person\n"),
        (lambda frames: tracking(skeleton(frames[0].index // 4)), "3 people (1 at most at once)\n"),
        (lambda frames: replace(ONE_PERSON, warnings=("check depth_scale",)), "1 person; this may be wrong"),
    ],
)
def test_the_summary_tells_of_people_and_of_doubts(track, script, clip, caplog, answer, summary):
    script(answer)
    assert track(clip).exit_code == 0
    assert summary in caplog.text


def test_a_damaged_recording_keeps_the_rest_and_fails(track, tmp_path, caplog):
    (write_clip(tmp_path / "take") / "depth/5.png").write_bytes(b"not an image")
    assert track(tmp_path / "take").exit_code == 1
    assert "5.png" in caplog.text
    assert [frame.frame for frame in read_frames(tmp_path / "out/take.jsonl")] == [0, 1, 2, 3, 4, 6, 7, 8, 9]
    assert track(tmp_path / "take", "--overwrite", "--seconds", 0.08).exit_code == 1
    assert "not all of its first 0.08 s could be read" in caplog.text


def test_no_colour_is_decoded_for_a_tracker_that_uses_none(track, script, clip, tmp_path):
    CliRunner().invoke(build_app(), ["record", str(clip), "--out", str(tmp_path / "copy.mcap")])
    for flags in [], ["--no-color"]:
        colors = []
        script(lambda frames, colors=colors: colors.append(frames[0].color is not None) or ONE_PERSON)
        assert track(clip, tmp_path / "copy.mcap", "--overwrite", *flags).exit_code == 0
        assert colors == [not flags] * 20


def test_serve_tells_of_damage_once_and_goes_on(serve, tmp_path, caplog):
    (write_clip(tmp_path / "take") / "depth/5.png").write_bytes(b"not an image")
    service = serve(tmp_path / "take")
    wait_for(lambda: service.pipeline.capture.next_index > 35)
    assert caplog.text.count("5.png") == 1 and status(service)["camera"]["state"] == "running"


def seen_from(world, result):
    def moved(pose):
        return Pose(world.apply(pose.positions), (world.rotation * Rotation.from_quat(pose.rotations)).as_quat())

    (person,) = result.skeletons
    person = replace(person, pose=moved(person.pose), velocity=world.rotation.apply(person.velocity))
    return replace(result, skeletons=[person], camera_to_world={0: world.as_matrix() @ result.camera_to_world[0]})


@pytest.mark.parametrize("coordinates", ["world", "unity", "camera"])
def test_a_file_from_a_recording_has_one_world(track, script, clip, tmp_path, coordinates):
    guesses = [RigidTransform.from_components([seed, 2.5, 0.3], Rotation.random(rng=seed)) for seed in (1, 2)]
    worlds = [guesses[0]] * 3 + [guesses[1]] * 3 + [RigidTransform.identity()] * 4

    def finding_the_floor(frames):
        index = frames[0].index
        change = (worlds[index] * worlds[index - 1].inv()).as_matrix() if index in (3, 6) else None
        return replace(seen_from(worlds[index], ONE_PERSON), floor_found=index >= 6, world_change=change)

    def numbers(body):
        joints = [joint.position + joint.rotation for joint in body.joints.values()]
        turns = Rotation.from_quat(np.array(joints)[:, 3:]).as_matrix()
        return np.concatenate([np.array(joints)[:, :3], turns, body.velocity, [*body.angles.values()]], axis=None)

    script(finding_the_floor)
    assert track(clip, "--coordinates", coordinates).exit_code == 0
    frames = list(read_frames(tmp_path / "out/wall.jsonl"))
    assert [(frame.floor, frame.world, frame.first_world) for frame in frames] == [("found", 0, None)] * 10
    for frame in frames:
        assert numbers(frame.bodies[0]) == pytest.approx(numbers(frames[-1].bodies[0]), abs=0.011)

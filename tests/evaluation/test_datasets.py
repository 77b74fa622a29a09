"""The readers, on simulated sequences in the data sets' layouts."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from posewire.drivers.driver import FramesLost, SourceError
from posewire.evaluation.comparison.experiments import plan
from posewire.evaluation.datasets.bvh import read_positions
from posewire.evaluation.datasets.catalog import find_recordings
from posewire.evaluation.datasets.labels import read_skeletons
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX, JOINTS
from posewire.service.capture.sources import open_source
from posewire.simulation.clips import write_film
from posewire.simulation.film import Film
from posewire.simulation.renderer import to_camera
from posewire.simulation.suite import named_scene

from .layouts import write_cad60, write_mhad

NOT_HANDS = [index for index, name in enumerate(JOINTS) if not name.endswith("hand")]
BVH, FOLDER = "Mocap/SkeletalData/skl_s09_a04_r01.bvh", "Kinect/Kin02/S09/A04/R01"


@pytest.fixture(scope="module")
def mhad(tmp_path_factory):
    root = tmp_path_factory.mktemp("data") / "BerkeleyMHAD"
    return root, *write_mhad(root, 9, 4)


def play(path):
    (recording,) = find_recordings([str(path)])
    return recording, list(recording.play())


def test_mhad_gives_both_kinects_at_one_moment_with_the_truth(mhad):
    root, scene, renders = mhad
    recording, moments = play(root.parent)
    assert (recording.name, recording.subject, recording.action) == ("s09_a04_r01", "s09", "a04")
    for (frames, people), rendered in zip(moments, renders, strict=True):
        for frame, filmed in zip(frames, rendered.frames, strict=True):
            assert np.array_equal(frame.depth, filmed.depth) and np.array_equal(frame.color, filmed.color)
            assert frame.camera_to_world == pytest.approx(filmed.camera_to_world, abs=1e-4)
            assert frame.camera.matrix == pytest.approx(scene.camera.matrix)
        true = to_camera(rendered.truth.positions, scene.viewpoints[0])
        assert people[:, NOT_HANDS] == pytest.approx(true[:, NOT_HANDS], abs=1e-3)


def test_mhad_legs_that_are_named_the_wrong_way_round_are_put_right(mhad, tmp_path):
    write_mhad(tmp_path, 9, 4, frames=1, swap_legs=True)
    assert play(tmp_path)[1][0].people == pytest.approx(play(mhad[0])[1][0].people, abs=1e-3, nan_ok=True)


def test_mhad_is_a_source_of_one_kinect_or_both(mhad):
    root, _, renders = mhad
    one, both = open_source(str(root / FOLDER)), open_source(str(root / BVH))
    assert (one.name, one.length, both.name, both.length) == ("s09_a04_r01", 5, "s09_a04_r01", 4)
    assert np.array_equal(list(one)[1][0].depth, renders[0].frames[1].depth)
    assert [[(frame.index, frame.view) for frame in frames] for frames in both] == [[(i, 0), (i, 1)] for i in range(4)]


@pytest.mark.parametrize(
    "name",
    [
        BVH,
        "Calibration/camcfg_k01.yml",
        "Calibration/RwTw_k02.txt",
        "Kinect/Correspondences/corr_moc_kin01_s09_a04_r01.txt",
    ],
)
@pytest.mark.parametrize("content", ["", "%YAML:1.0\nwords: [1, 2]\n", "\x00: : ["])
def test_a_damaged_mhad_file_is_named(mhad, tmp_path, name, content):
    shutil.copytree(mhad[0], root := tmp_path / "copy")
    (root / name).write_text(content)
    with pytest.raises(SourceError, match=name.rpartition("/")[2]):
        play(root)


def test_bvh_offsets_turn_with_their_parents(tmp_path):
    (path := tmp_path / "arm.bvh").write_text(
        "HIERARCHY ROOT A { OFFSET 0 0 0 CHANNELS 5 Xposition Yposition Zposition Zrotation Xrotation\n"
        "JOINT B { OFFSET 0 2 0 CHANNELS 1 Zrotation End Site { OFFSET 1 0 0 } } }\n"
        "MOTION\nFrames: 1\nFrame Time: 0.1\n10 0 0 90 90 90\n"
    )
    positions = read_positions(path, np.array([0, 1]))
    assert positions["B"][0] == pytest.approx([10, 0, 2])
    assert positions["BEnd"][0] == pytest.approx([10, 0, 3])
    assert np.isnan(positions["B"][1]).all()


@pytest.mark.parametrize(("labels", "mirrored"), [("0512172825,still,\r\nEND\r\n", False), ("0512172825,still", True)])
def test_cad60_gives_its_frames_with_the_truth_and_is_a_source(tmp_path, labels, mirrored):
    true = write_cad60(tmp_path / "data1", "0512172825", 1, "a05", frames=11, mirrored_names=mirrored)
    (tmp_path / "data1/activityLabel.txt").write_text(labels)
    recording, moments = play(tmp_path)
    assert (recording.name, recording.subject, recording.action) == ("0512172825", "data1", "still")
    people = np.concatenate([people for _, people in moments])
    given = [INDEX[name] for name in ("head", "left_elbow", "right_wrist", "right_hip", "left_ankle")]
    assert people[:, given] == pytest.approx(true[:, given], abs=1e-3)
    assert np.isnan(people[:, INDEX["right_ankle"]]).all()
    source = open_source(str(tmp_path / "data1/0512172825"))
    assert (source.name, [frames[0].index for frames in source]) == ("0512172825", list(range(11)))


def test_a_clip_has_the_simulators_truth_or_its_own_labels(tmp_path):
    scene = replace(named_scene("rig"), seconds=0.1, resolution=(320, 240))
    write_film(film := Film(scene), tmp_path / "rig")
    true = to_camera(film.render(2).truth.positions, scene.viewpoints[0])
    frames, people = play(tmp_path)[1][2]
    assert [frame.view for frame in frames] == [0, 1]
    assert people == pytest.approx(true, abs=1e-5)

    head, chest = true[0, INDEX["head"]], true[0, INDEX["chest"]]
    joints = {"head": {"position": head.tolist()}, "chest": {"pixel": scene.camera.project(chest).tolist()}}
    lines = [{"frame": 0, "bodies": []}, {"frame": 2, "bodies": [{"joints": joints}]}]
    (tmp_path / "rig/camera0/labels.jsonl").write_text("\r\n\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig")
    empty, unlabelled, labelled = (people for _, people in play(tmp_path / "rig/camera0")[1])
    assert len(empty) == 0 and unlabelled is None
    assert labelled[0, INDEX["head"]] == pytest.approx(head)
    assert 0.05 < chest[2] - labelled[0, INDEX["chest"], 2] < 0.25


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"frame": 1, "bodies": [{"joints": {"Head": {"position": [0, 0, 1]}}}]}', "unknown joint 'Head'"),
        ('{"frame": 1, "bodies": [{"joints": {"head": {"position": [0, 0, 2500]}}}]}', "in metres"),
        ('{"frame": 1, "bodies": [{"joints": {"head": {}}}]}', "neither a position nor a pixel"),
        ('{"frame": 1, "coordinates": "world", "bodies": []}', "--coordinates camera"),
        ('{"frame": 0, "bodies": []}', "given twice"),
        ("frame,x,y", "malformed"),
    ],
)
def test_a_wrong_line_of_skeletons_is_named(tmp_path, line, message):
    (tmp_path / "a.jsonl").write_text('{"frame": 0, "bodies": []}\n' + line)
    with pytest.raises(InputError, match=f"a.jsonl, line 2: .*{message}"):
        read_skeletons(tmp_path / "a.jsonl")


def test_the_experiments_are_the_papers():
    studio = find_recordings(["studio"])
    sizes = {title: len(own) for title, own in plan(studio).items()}
    assert sizes == {"all subjects, a04": 12, "all actions, s09": 11, "aggregate": 22}
    assert len(plan(studio, everything=True)["aggregate"]) == 132
    with pytest.raises(InputError, match="unknown subject 'S9'; choose from s01"):
        plan(studio, subject="S9")


def test_data_without_truth_is_refused(tmp_path):
    for data, message in ((tmp_path, "holds no recording"), (tmp_path / "absent", "not a folder")):
        with pytest.raises(InputError, match=message):
            find_recordings([str(data)])


def test_an_unreadable_image_costs_a_data_set_that_frame(mhad, tmp_path, caplog):
    shutil.copytree(mhad[0], root := tmp_path / "copy")
    image = sorted((root / FOLDER.replace("Kin02", "Kin01")).glob("*.pgm"))[1]
    image.write_bytes(b"")
    moments, whole = play(root)[1], play(mhad[0])[1]
    assert [frames[0].index for frames, _ in moments] == [0, 2, 3]
    assert moments[1].people == pytest.approx(whole[2].people, nan_ok=True)
    assert image.name in caplog.text
    for source in image.parent, root / BVH:
        with pytest.raises(FramesLost, match=f"3 of 4 frames could be read; .*{image.name}"):
            list(open_source(str(source)))

    image.with_name(image.name.replace("kin_", "kin_other_")).touch()
    with pytest.raises(SourceError, match="same frame number"):
        play(root)

"""`coordinates=image`, `mirror` and `person`."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from posewire.drivers.frame import Camera, Frame
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX, JOINTS
from posewire.protocol.messages import StreamOptions
from posewire.protocol.skeleton_file import encode_line, read_frames
from posewire.service.tracking.moment import TrackedMoment
from posewire.trackers.interaction.nearest import Nearest
from scipy.spatial.transform import Rotation

from .stand_in import CAMERA_TO_WORLD, skeleton, tracking
from .support import call, receive, subscribe, until

LENS = Camera(640, 480, 500, 510, 300, 250, distortion=(-0.3, 0.02, 0.001, 0))


def message(person, **options):
    frame = Frame(np.zeros((480, 640), np.uint16), None, LENS, 0, 0.0)
    return TrackedMoment([frame], tracking(person), 1.0).message(StreamOptions(**options))


def positions(frame):
    return np.array([joint.position for joint in frame.bodies[0].joints.values()])


def test_image_coordinates_are_where_opencv_sees_the_joints():
    person, to_camera = skeleton(knees=30, turn=40), np.linalg.inv(CAMERA_TO_WORLD)
    points = person.pose.positions @ to_camera[:3, :3].T + to_camera[:3, 3]
    pixels = cv2.projectPoints(points, np.zeros(3), np.zeros(3), LENS.matrix, np.array(LENS.distortion))[0][:, 0]
    frame = message(person, coordinates="image")
    assert np.allclose(positions(frame), np.column_stack([(pixels + 0.5) / (640, 480), points[:, 2]]), atol=1e-4)

    later = message(skeleton(knees=30, turn=40, at=(0, 0, -2.5) + 0.1 * person.velocity), coordinates="image")
    assert np.allclose(frame.bodies[0].velocity, (positions(later) - positions(frame))[0] / 0.1, atol=0.003)
    assert message(person, coordinates="image", joints=("head",)).bodies[0].velocity == frame.bodies[0].velocity


@pytest.mark.parametrize("at", [(4, 0, -2), (30, 0, -2), (1, 0, 0), (1, 0, 3)])
def test_someone_beside_or_behind_the_camera_stays_outside_the_picture(at):
    across = positions(message(skeleton(at=at), coordinates="image"))[INDEX["pelvis"], 0]
    assert 0.95 < across < 1000


@pytest.mark.parametrize("coordinates", ["world", "camera", "ros", "unity"])
def test_a_mirrored_skeleton_is_its_rest_pose_turned_by_its_rotations(serve, coordinates):
    service, query = serve(), f"coordinates={coordinates}"
    with subscribe(service, f"{query}&mirror=true") as socket:
        rest = {joint["name"]: np.array(joint["position"]) for joint in receive(socket)["skeleton"]}
        frame = until(socket, "frame")
    plain, flip = call(service, f"/v1/frame?{query}").json(), (1, -1, 1) if coordinates == "ros" else (-1, 1, 1)
    joints = frame["bodies"][0]["joints"]
    for name in JOINTS:
        assert np.allclose(joints[name]["position"], np.multiply(plain["bodies"][0]["joints"][name]["position"], flip))
    for start, end in (("left_elbow", "left_wrist"), ("right_knee", "right_ankle"), ("left_ankle", "left_foot")):
        bone = Rotation.from_quat(joints[start]["rotation"]).apply(rest[end] - rest[start])
        assert np.allclose(bone, np.subtract(joints[end]["position"], joints[start]["position"]), atol=1e-3)
    assert np.allclose(frame["bodies"][0]["velocity"], np.multiply(plain["bodies"][0]["velocity"], flip))
    poses = [each["cameras"][0]["camera_to_world"] for each in (frame, plain)]
    assert np.allclose(poses[0], np.diag([*flip, 1]) @ poses[1])


def test_the_mirrored_picture_and_its_file(tmp_path):
    plain, mirrored = (message(skeleton(turn=20), coordinates="image", mirror=each) for each in (False, True))
    assert np.allclose(positions(mirrored), positions(plain) * (-1, 1, 1) + (1, 0, 0))
    for frame in (plain, message(skeleton(), mirror=True)):
        (tmp_path / "saved.jsonl").write_bytes(encode_line(frame))
        with pytest.raises(InputError, match="for screens"):
            list(read_frames(tmp_path / "saved.jsonl"))


def test_a_hello_has_no_option_that_the_first_client_would_fail_on(serve):
    with subscribe(serve(), "coordinates=ros") as socket:
        options = receive(socket)["options"]
    assert list(options) == ["coordinates", "layout", "joints", "rotations", "pose", "max_fps", "format", "nao"]


def test_the_nearest_does_not_flap_but_gives_way():
    nearest, noise = Nearest(), np.random.default_rng(0).normal(0, 0.1, (300, 2))
    assert len({nearest.update(n / 30, {1: 2 + a, 2: 2 + b}) for n, (a, b) in enumerate(noise)}) == 1
    first = nearest.update(10, {1: 2, 2: 2})
    passing = [nearest.update(10 + n / 30, {1: 2, 2: 2, 3: 1}) for n in range(1, 30)]
    assert passing[:10] == [first] * 10 and passing[-10:] == [3] * 10
    assert [nearest.update(11, {1: 3, 2: 2.9}), nearest.update(11.1, {})] == [2, None]


def test_a_subscriber_to_the_nearest_hears_of_no_one_else(serve, script):
    far, near = skeleton(1, at=(0, 0, -3)), skeleton(2, at=(1, 0, -2))
    script(lambda frames: tracking(far, near))
    with subscribe(serve(), "person=nearest") as socket:
        assert until(socket, "person")["id"] == 2
        assert [body["id"] for body in until(socket, "frame")["bodies"]] == [2]
        script(lambda frames: tracking(replace(skeleton(at=(0, 0, -1)), id=1), near))
        changes = [until(socket, "person") for _ in range(2)]
        assert [(each["event"], each["id"]) for each in changes] == [("left", 2), ("entered", 1)]
        assert [body["id"] for body in until(socket, "frame")["bodies"]] == [1]

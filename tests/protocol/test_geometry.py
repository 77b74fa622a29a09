import numpy as np
import pytest
from posewire.drivers.frame import Camera, Frame
from posewire.protocol import quaternions
from posewire.protocol.coordinates import from_world, to_world
from posewire.protocol.joints import PARENTS, REST_POSE
from posewire.protocol.layouts import LAYOUTS, REST_HEIGHT, rest_skeleton
from posewire.protocol.messages import StreamOptions
from posewire.service.tracking.moment import TrackedMoment
from posewire.trackers.tracker import Pose, Skeleton, Tracking
from scipy.spatial.transform import Rotation

SYSTEMS = ["world", "camera", "ros", "unity"]


def random_moment(seed):
    """A body of the rest pose's own proportions with every bone turned at random, before a camera in a random pose."""
    rng = np.random.default_rng(seed)
    turns, rest = Rotation.random(23, rng), np.array(REST_POSE)
    positions = np.tile(rng.normal(size=3), (23, 1))
    for joint, parent in list(enumerate(PARENTS))[1:]:
        positions[joint] = positions[parent] + turns[parent].apply(rest[joint] - rest[parent])
    camera_to_world = np.eye(4)
    camera_to_world[:3] = np.column_stack([Rotation.random(None, rng).as_matrix(), rng.normal(size=3)])
    pose = Pose(positions, turns.as_quat())
    body = Skeleton(1, 1, pose, pose, np.ones(23), np.ones(23, bool), np.ones(3), REST_HEIGHT, (False, False))
    frame = Frame(np.zeros((2, 2), np.uint16), None, Camera(2, 2, 1, 1, 0, 0), 0, 0.0)
    return TrackedMoment([frame], Tracking([body], {0: camera_to_world}, True), 0.0)


def test_quaternions_agree_with_scipy():
    rng = np.random.default_rng(0)
    half_turns = Rotation.from_rotvec(np.pi * np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0.6, -0.8, 0]]))
    a, b = Rotation.concatenate([Rotation.random(96, rng), half_turns]), Rotation.random(100, rng)
    vectors = rng.normal(size=(100, 3))
    assert np.allclose(quaternions.multiply(a.as_quat(), b.as_quat()), (a * b).as_quat())
    assert np.allclose(quaternions.rotate(a.as_quat(), vectors), a.apply(vectors))
    assert Rotation.from_quat([quaternions.from_matrix(each) for each in a.as_matrix()]).approx_equal(a).all()


def test_ros_and_unity_are_converted_as_from_gltf():
    position, rotation = np.array([1.0, 2, 3]), np.array([1.0, 2, 3, 4])
    for name, expected in {"ros": [3, 1, 2, 3, 1, 2, 4], "unity": [-1, 2, 3, 1, -2, -3, 4]}.items():
        there, back = from_world(name), to_world(name)
        assert [*there.positions(position), *there.rotations(rotation)] == expected
        assert [*back.positions(np.array(expected[:3])), *back.rotations(np.array(expected[3:]))] == [
            1,
            2,
            3,
            1,
            2,
            3,
            4,
        ]


@pytest.mark.parametrize("seed", range(3))
def test_camera_coordinates_undo_the_cameras_pose(seed):
    pose = random_moment(seed).tracking.camera_to_world[0]
    conversion, point = from_world("camera", pose), np.array([0.3, -0.2, 2.0])
    assert np.allclose(conversion.positions((pose @ [*point, 1])[:3]), point)
    assert np.allclose(conversion.inverse().positions(point), (pose @ [*point, 1])[:3])


@pytest.mark.parametrize("coordinates", SYSTEMS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_rotations_turn_the_hellos_rest_pose_into_the_positions(layout, coordinates):
    options = StreamOptions(layout=layout, coordinates=coordinates)
    rest = {joint.name: joint for joint in rest_skeleton(options)}
    moment = random_moment(1)
    joints = moment.message(options).bodies[0].joints
    relative = (
        moment.message(StreamOptions(layout=layout, coordinates=coordinates, rotations="parent")).bodies[0].joints
    )
    for name, joint in joints.items():
        if (parent := rest[name].parent) is None:
            assert relative[name].rotation == pytest.approx(joint.rotation, abs=1e-5)
            continue
        turn = Rotation.from_quat(joints[parent].rotation)
        assert (turn * Rotation.from_quat(relative[name].rotation)).approx_equal(
            Rotation.from_quat(joint.rotation), 1e-4
        )
        if name not in ("ShoulderLeft", "ShoulderRight", "SpineShoulder"):  # Kinect v2 has no joint where these bend.
            bone = (turn * Rotation.from_quat(rest[parent].rotation).inv()).apply(
                np.subtract(rest[name].position, rest[parent].position)
            )
            assert np.allclose(np.subtract(joint.position, joints[parent].position), bone, atol=1e-4), name


def test_the_vendors_layouts_have_their_order_and_mark_guesses():
    kinect, azure = LAYOUTS["kinect2"], LAYOUTS["azure"]
    assert kinect.parents.tolist() == [-1, 0, 20, 2, 20, 4, 5, 6, 20, 8, 9, 10, 0, 12, 13, 14, 0, 16, 17, 18, 1, 7, 6, 11, 10]  # fmt: skip # noqa: E501
    assert azure.parents.tolist() == [-1, 0, 1, 2, 2, 4, 5, 6, 7, 8, 7, 2, 11, 12, 13, 14, 15, 14, 0, 18, 19, 20, 0, 22, 23, 24, 3, *[26] * 5]  # fmt: skip # noqa: E501
    assert [kinect.names[index] for index in (6, 19, 22)] == ["WristLeft", "FootRight", "ThumbLeft"]
    assert [azure.names[index] for index in (7, 25, 30)] == ["WRIST_LEFT", "FOOT_RIGHT", "EYE_RIGHT"]
    joints = random_moment(0).message(StreamOptions(layout="azure")).bodies[0].joints
    assert [joints[name].state for name in ("HEAD", "NOSE", "THUMB_LEFT")] == ["tracked", "inferred", "inferred"]


def test_azure_joints_have_azures_axes():
    """Someone who faces a level camera has their left along its +x, up along -y, and forward along -z."""
    left, up, forward = np.diag([1, -1, -1])
    rest = {joint.name: joint for joint in rest_skeleton(StreamOptions(layout="azure", coordinates="camera"))}
    for name, axes in {
        "PELVIS": (up, forward, left),
        "KNEE_RIGHT": (-up, -forward, left),
        "ELBOW_LEFT": (left, forward, -up),
        "THUMB_RIGHT": (left, -forward, up),
        "HANDTIP_LEFT": (left, up, forward),
        "WRIST_RIGHT": (left, -up, -forward),
        "FOOT_LEFT": (forward, -up, left),
        "FOOT_RIGHT": (-forward, up, left),
    }.items():
        assert np.allclose(Rotation.from_quat(rest[name].rotation).as_matrix().T, axes, atol=1e-5), name

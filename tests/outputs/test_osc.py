"""Each protocol goes over a real UDP socket, is parsed by python-osc, and is rebuilt as its consumer would."""

import numpy as np
import pytest
from posewire.protocol.errors import InputError
from posewire.protocol.joints import INDEX, JOINTS
from posewire.service.outputs.running import Outputs
from posewire.service.outputs.slots import Slots
from posewire.service.outputs.udp import resolve
from posewire.service.settings.outputs import OutputSettings
from scipy.spatial.transform import Rotation

from .motion import body, dancing, frame, posed, turn

MIRROR = np.diag([-1.0, 1.0, 1.0])


@pytest.fixture
def opened():
    outputs = []

    def open_one(**settings):
        outputs.extend(Outputs(OutputSettings(**settings)).running.values())
        return outputs[-1]

    yield open_one
    for output in outputs:
        output.close()


def test_nothing_is_sent_unless_asked():
    assert Outputs(OutputSettings()).running == {}


def test_plain_osc_carries_everyone_to_every_receiver(receivers, opened):
    poses = [dancing(1.0, 0), dancing(1.0, 1)]
    output = opened(osc=(receivers[0].port, f"localhost:{receivers[1].port}"), osc_slots=3)
    output.send(frame(0, body(poses[0], 7, inferred=["left_hand"]), body(poses[1], 9)))
    for receiver in receivers:
        receiver.until("/posewire/2/active", 1)
        got = receiver.latest
        for slot, (positions, rotations) in enumerate(poses, 1):
            assert np.allclose([got[f"/posewire/{slot}/{name}/position"] for name in JOINTS], positions, atol=1e-6)
            assert np.allclose([got[f"/posewire/{slot}/{name}/rotation"] for name in JOINTS], rotations, atol=1e-6)
        assert [got["/posewire/1/id"], got["/posewire/2/id"]] == [[7], [9]]
        assert [got["/posewire/1/left_hand/tracked"], got["/posewire/1/right_hand/tracked"]] == [[0], [1]]
        assert got["/posewire/1/foot_contact"] == [1, 0]
        receiver.until("/posewire/heartbeat")
        assert got["/posewire/3/active"] == [0]
        assert got["/posewire/simulated"] == [1]


def test_plain_osc_tells_of_the_floor_and_of_a_jump_of_world(receivers, opened):
    output, someone = opened(osc=receivers[0].port), frame(0, body(posed()))
    for someone.world, someone.floor, found in ((1, "found", 1), (2, "assumed", 0)):
        output.send(someone)
        receivers[0].until("/posewire/world", someone.world)
        assert receivers[0].until("/posewire/floor_found")["/posewire/floor_found"] == [found]


def test_no_one_is_left_frozen(receivers, opened):
    receiver = receivers[0]
    output = opened(osc=receiver.port)
    someone = frame(0, body(posed()))

    output.send(someone)
    receiver.until("/posewire/1/active", 1)
    output.camera_state("missing")  # and frames stop
    receiver.until("/posewire/camera", "missing")
    receiver.until("/posewire/live", 0)
    assert receiver.latest["/posewire/1/active"] == [0]
    (earlier,) = receiver.until("/posewire/heartbeat")["/posewire/heartbeat"]
    assert receiver.until("/posewire/heartbeat")["/posewire/heartbeat"][0] > earlier

    output.send(someone)
    receiver.until("/posewire/1/active", 1)
    output.send(frame(0.03))
    assert receiver.until("/posewire/1/active", 0)["/posewire/live"] == [1]

    output.send(someone)
    output.close()
    assert receiver.until("/posewire/camera", "stopped")["/posewire/1/active"] == [0]


def test_slots_stay_with_their_person():
    slots, pose = Slots(2), posed()

    def at(seconds, *ids):
        return [found and found.id for found in slots.fill(frame(seconds, *(body(pose, id) for id in ids)))]

    assert at(0, 4) == [4, None]
    assert at(1, 5, 4, 6) == [4, 5]
    assert at(2, 5, 6) == [None, 5]  # kept for 4
    assert at(2.5, 6, 5, 4) == [4, 5]
    assert at(20, 5) == [None, 5]
    assert at(21, 5, 6) == [6, 5]
    assert at(22, 4, 5, 6) == [6, 5]


def vmc_humanoid(got):
    """Global matrices and positions by joint, composed down Unity's humanoid hierarchy."""
    chains = [("root", ["Hips", "Spine", "Chest", "Neck", "Head"], ["pelvis", "spine", "chest", "neck", "head"])]
    for side in ("Left", "Right"):
        for parent, bones, joints in (
            ("Chest", "Shoulder UpperArm LowerArm Hand", "clavicle shoulder elbow wrist"),
            ("Hips", "UpperLeg LowerLeg Foot Toes", "hip knee ankle foot"),
        ):
            chains.append((parent, [side + b for b in bones.split()], [f"{side.lower()}_{j}" for j in joints.split()]))
    placed = {"root": (Rotation.from_quat(got["root"][3:]).as_matrix(), np.array(got["root"][:3]))}
    by_joint = {}
    for parent, bones, joints in chains:
        matrix, position = placed[parent]
        for bone, joint in zip(bones, joints, strict=True):
            position = position + matrix @ got[bone][:3]
            matrix = matrix @ Rotation.from_quat(got[bone][3:]).as_matrix()
            placed[bone] = by_joint[joint] = matrix, position
    return by_joint


def test_vmc_gives_each_receiver_one_avatar(receivers, opened):
    poses = [dancing(1.0, 0), dancing(1.0, 1)]
    opened(vmc=tuple(receiver.port for receiver in receivers)).send(frame(0, body(poses[0], 1), body(poses[1], 2)))
    for receiver, (positions, rotations) in zip(receivers, poses, strict=True):
        humanoid = vmc_humanoid(receiver.until("/VMC/Ext/OK", 1, 3, 0, 1))
        assert len(humanoid) == 21
        for joint, (matrix, position) in humanoid.items():
            assert np.allclose(MIRROR @ position, positions[INDEX[joint]], atol=1e-5)
            assert np.allclose(
                MIRROR @ matrix @ MIRROR, Rotation.from_quat(rotations[INDEX[joint]]).as_matrix(), atol=1e-5
            )


def test_a_raised_left_arm_is_the_avatars_left_arm(receivers, opened):
    output = opened(vmc=receivers[0].port)
    output.send(frame(0, body(posed({"left_shoulder": turn("z", 45)}))))
    got = receivers[0].until("/VMC/Ext/OK", 1, 3, 0, 1)
    # A Unity avatar faces +z with its left arm along -x.
    assert np.allclose(Rotation.from_quat(got["LeftUpperArm"][3:]).apply([-1, 0, 0]), [-0.7071, 0.7071, 0], atol=1e-4)
    assert np.allclose(got["RightUpperArm"][3:], [0, 0, 0, 1])
    assert got["LeftLowerArm"][0] < 0 < got["RightLowerArm"][0]
    output.send(frame(0.03))
    receivers[0].until("/VMC/Ext/OK", 1, 3, 0, 0)


@pytest.mark.filterwarnings("ignore:Gimbal lock")
@pytest.mark.parametrize("pose", [dancing(2.0), posed({"pelvis": turn("y", 30), "left_hip": turn("x", -90)})])
def test_vrchat_trackers_rebuild_the_pose(receivers, opened, pose):
    opened(vrchat=receivers[0].port).send(frame(0, body(pose)))
    got = receivers[0].until("/tracking/trackers/8/rotation")
    places = ["pelvis", "left_ankle", "right_ankle", "left_knee", "right_knee", "chest", "left_elbow", "right_elbow"]
    bones = [
        "pelvis",
        "left_ankle",
        "right_ankle",
        "left_hip",
        "right_hip",
        "chest",
        "left_shoulder",
        "right_shoulder",
        "head",
    ]
    for number, joint in enumerate(places, 1):
        assert np.allclose(MIRROR @ got[f"/tracking/trackers/{number}/position"], pose[0][INDEX[joint]], atol=1e-5)
    for number, joint in zip([*range(1, 9), "head"], bones, strict=True):
        x, y, z = got[f"/tracking/trackers/{number}/rotation"]
        unity = (turn("y", y) * turn("x", x) * turn("z", z)).as_matrix()  # Unity turns about z, then x, then y.
        assert np.allclose(MIRROR @ unity @ MIRROR, Rotation.from_quat(pose[1][INDEX[joint]]).as_matrix(), atol=1e-5)
    assert np.linalg.norm(MIRROR @ got["/tracking/trackers/head/position"] - pose[0][INDEX["head"]]) < 0.1


def test_vrchat_feet_are_not_shaken_by_the_heads_noise_nor_left_behind_by_a_walk(receivers, opened):
    """VRChat shifts every tracker by the way from our head to the headset."""
    output, noise, shifts = opened(vrchat=receivers[0].port, vrchat_trackers=("feet",)), np.random.default_rng(0), []
    for step in range(90):
        pose = posed(place=(max(0, step - 60) / 30, 0, 0))
        headset = pose[0][[INDEX["head"], INDEX["neck"]]].mean(axis=0)
        pose[0][[INDEX["head"], INDEX["neck"]]] += noise.normal(0, 0.005, 3)
        output.send(frame(step / 30, body(pose)))
        got = receivers[0].until("/tracking/trackers/3/rotation")
        shifts.append(headset - MIRROR @ got["/tracking/trackers/head/position"])
    assert np.diff(shifts[:60], axis=0).std() < 0.001
    assert np.linalg.norm(shifts, axis=1).max() < 0.03


def test_vrchat_sends_only_the_chosen_trackers(receivers, opened):
    opened(vrchat=receivers[0].port, vrchat_trackers=("hip", "feet")).send(frame(0, body(posed())))
    got = receivers[0].until("/tracking/trackers/3/rotation")
    assert {address.split("/")[3] for address in got} == {"head", "1", "2", "3"}


def test_a_receiver_that_has_gone_does_not_disturb_the_others(receivers, opened):
    output = opened(osc=tuple(receiver.port for receiver in receivers))
    receivers[0].socket.close()
    for step in range(3):
        output.send(frame(step, body(posed(place=(step, 0, 0)))))
    assert receivers[1].until("/posewire/1/pelvis/position", 2.0, pytest.approx(posed()[0][0, 1]), 0.0)


@pytest.mark.parametrize(
    ("text", "target"),
    [(7000, ("127.0.0.1", 7000)), (" 127.0.0.1:7000 ", ("127.0.0.1", 7000)), ("localhost", ("127.0.0.1", 39539))],
)
def test_destinations(text, target):
    assert resolve("vmc", text)[0].target == target


@pytest.mark.parametrize("text", ["", "localhost", "localhost:x", 0, -1, 70000, ":7000", "udp://localhost:7000", "[:1"])
def test_a_bad_destination_is_named(text):
    with pytest.raises(InputError, match=r"osc destination .*HOST:PORT"):
        Outputs(OutputSettings(osc=text))

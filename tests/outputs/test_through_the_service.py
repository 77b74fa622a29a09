"""The outputs and the robot examples on a running service, whose tracker reports one known pose."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from posewire.protocol.client import Client
from posewire.protocol.joints import INDEX, JOINTS
from posewire.protocol.messages import StreamOptions
from posewire.service.server.serving import serving
from posewire.service.settings.store import SettingsStore
from posewire.trackers.registry import TRACKERS
from posewire.trackers.tracker import Pose, Skeleton, Tracking
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_typestore
from scipy.spatial.transform import Rotation

from .motion import posed, turn

EXAMPLES = Path(__file__).parents[2] / "examples"
# The left arm is raised forward by 45°, and the right one hangs.
POSE = posed({"left_shoulder": turn("XY", -45, -90), "right_shoulder": turn("z", 90)}, place=(0.5, 0, -2))


class OnePose:
    detectors = ("depth",)

    def update(self, frames):
        pose, tracked = Pose(*POSE), np.array([name != "right_foot" for name in JOINTS])
        skeleton = Skeleton(7, 0.9, pose, pose, np.full(23, 0.8), tracked, np.zeros(3), 1.7, (True, True))
        return Tracking([skeleton], {0: np.eye(4)}, True, ())


def create(options):
    return OnePose()


@pytest.fixture
def url(tmp_path, monkeypatch, receivers):
    (tmp_path / "depth").mkdir()
    for index in range(3):
        cv2.imwrite(str(tmp_path / "depth" / f"{index}.png"), np.full((48, 64), 2000, np.uint16))
    camera = {"width": 64, "height": 48, "fx": 50, "fy": 50, "cx": 32, "cy": 24, "depth_scale": 0.001, "fps": 30}
    (tmp_path / "camera.json").write_text(json.dumps(camera))
    (config := tmp_path / "posewire.toml").write_text(
        f"source = '{tmp_path}'\n[tracker]\nname = 'one-pose'\n[server]\nport = 0\nrecordings = 'recordings'\n"
        f"[outputs]\nosc = {receivers[0].port}\nvmc = ['localhost:{receivers[1].port}']\n"
    )
    monkeypatch.setitem(TRACKERS, "one-pose", __name__)
    with serving(SettingsStore(config, environment={})) as service:
        yield service.url


def test_a_settings_file_starts_the_outputs(url, receivers):
    got = receivers[0].until("/posewire/1/active", 1)
    assert got["/posewire/1/left_wrist/position"] == pytest.approx(POSE[0][INDEX["left_wrist"]], abs=1e-3)
    receivers[0].until("/posewire/camera", "running")
    assert receivers[1].until("/VMC/Ext/OK", 1, 3, 0, 1)["root"][:3] == pytest.approx([-0.5, 0, -2], abs=1e-3)


def test_the_nao_figure_raises_the_same_arm(url, tmp_path):
    example = runpy.run_path(str(EXAMPLES / "nao_figure.py"))
    with Client(url, StreamOptions(nao=True), timeout=30) as client:
        angles = [angles for _, angles in zip(range(25), example["robot_angles"](client), strict=False)][-1]
    _, left, right = example["limbs"](angles)
    assert left[-1] - left[0] == pytest.approx([0.155, 0, 0.155], abs=0.025)
    assert right[-1] - right[0] == pytest.approx([0, 0, -0.22], abs=0.025)

    picture = tmp_path / "nao.png"
    subprocess.run([sys.executable, EXAMPLES / "nao_figure.py", url, "--picture", picture], check=True, timeout=120)
    pixels = cv2.imread(str(picture))
    assert (pixels == (14, 127, 255)).all(axis=-1).sum() > 1000  # the left arm's orange


def ros_message(store, name, fields):
    """Builds a message by its real definition. Unknown fields and wrong types fail; those left out are zero."""

    def value(description, given):
        kind, detail = description
        if kind == Nodetype.NAME:
            return ros_message(store, detail, given or {})
        if kind == Nodetype.SEQUENCE:
            items = [value(detail[0], item) for item in given or ()]
            return np.array(items, np.uint8) if detail[0][0] == Nodetype.BASE else items
        python = {"string": str, "bool": bool, "float32": float, "float64": float}.get(detail[0], int)
        assert given is None or type(given) is python
        return python() if given is None else given

    definitions = dict(store.fielddefs[name][1])
    assert set(fields) <= set(definitions)
    return store.types[name](**{field: value(kind, fields.get(field)) for field, kind in definitions.items()})


@pytest.mark.parametrize("release", [Stores.ROS2_HUMBLE, Stores.ROS2_JAZZY])
def test_the_ros_example_against_the_real_message_definitions(url, release):
    example, store = runpy.run_path(str(EXAMPLES / "ros2_bridge.py")), get_typestore(release)
    with Client(url, example["OPTIONS"], timeout=30) as client:
        frame = next(client.frames())

    def over_the_wire(name, convert):
        message = ros_message(store, name, convert(frame, 1_700_000_000_250_000_000))
        return store.deserialize_cdr(store.serialize_cdr(message, name), name)

    def xyz(point):
        return [point.x, point.y, point.z]

    expected = POSE[0][:, [2, 0, 1]]  # REP-103: x forward, y left, z up
    tf = {one.child_frame_id: one for one in over_the_wire("tf2_msgs/msg/TFMessage", example["transforms"]).transforms}
    assert np.allclose([xyz(tf[f"{name}_7"].transform.translation) for name in JOINTS], expected, atol=1e-3)
    hips = expected[[INDEX["left_hip"], INDEX["right_hip"]]].mean(axis=0)
    assert xyz(tf["body_7"].transform.translation) == pytest.approx(hips, abs=1e-3)
    shoulder = tf["left_shoulder_7"]
    rotation = Rotation.from_quat([*xyz(shoulder.transform.rotation), shoulder.transform.rotation.w])
    assert rotation.apply([0, 1, 0]) == pytest.approx([0.7071, 0, 0.7071], abs=1e-3)  # from left to forward and up
    assert (shoulder.header.stamp.sec, shoulder.header.stamp.nanosec) == (1_700_000_000, 250_000_000)

    clear, bones, joints = over_the_wire("visualization_msgs/msg/MarkerArray", example["markers"]).markers
    assert (clear.action, bones.action) == (clear.DELETEALL, bones.ADD)
    assert (bones.type, joints.type) == (bones.LINE_LIST, joints.SPHERE_LIST)
    assert len(bones.points) == 44 and bones.header.frame_id == shoulder.header.frame_id
    assert np.allclose([xyz(point) for point in joints.points], np.delete(expected, INDEX["right_foot"], 0), atol=1e-3)

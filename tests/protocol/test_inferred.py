from dataclasses import replace

import msgspec
import numpy as np
import pytest
from posewire.protocol.anatomy import joint_angles
from posewire.protocol.inferred import ANGLE_JOINTS
from posewire.protocol.joints import INDEX, JOINTS
from posewire.protocol.messages import FrameMessage, StreamOptions
from posewire.service.tracking.moment import TrackedMoment

from ..outputs.motion import dancing
from ..stream.stand_in import skeleton, tracking
from ..stream.test_failures import FRAME


def message(hidden, floor_found=True, **options):
    person = replace(skeleton(), tracked=~np.isin(JOINTS, hidden))
    return TrackedMoment([FRAME], tracking(person, floor_found=floor_found), 1.0).message(StreamOptions(**options))


def test_every_angle_names_each_joint_that_goes_into_it():
    angles = joint_angles(*dancing(0.0))
    assert list(ANGLE_JOINTS) == list(angles)
    for joint in JOINTS:
        pose = dancing(0.0)
        for part, other in zip(pose, dancing(1.0, 1), strict=True):
            part[INDEX[joint]] = other[INDEX[joint]]
        changed = {name for name, degrees in joint_angles(*pose).items() if degrees != angles[name]}
        assert changed <= {name for name, joints in ANGLE_JOINTS.items() if joint in joints}


@pytest.mark.parametrize("options", [{}, {"layout": "azure"}, {"joints": ("head",)}])
def test_the_stream_keeps_all_angles_and_says_which_are_inferred(options):
    (body,) = message(["left_ankle"], **options).bodies
    assert body.inferred_angles == ["left_hip_rotation", "left_knee_flexion", "left_ankle_dorsiflexion"]
    assert body.angles.keys() == ANGLE_JOINTS.keys()
    assert b'"inferred_angles":[]' in msgspec.json.encode(message([], **options))


def test_a_file_that_does_not_say_gives_the_same():
    frame = message(["right_wrist"], floor_found=False)
    old = msgspec.to_builtins(frame)
    said = old["bodies"][0].pop("inferred_angles")
    assert said == ["trunk_inclination", "right_shoulder_rotation", "right_elbow_flexion"]
    assert msgspec.json.decode(msgspec.json.encode(old), type=FrameMessage) == frame

"""Where hidden feet are put."""

import numpy as np
from posewire.protocol.joints import REST_POSE
from posewire.trackers.body.skeleton import KEYPOINT
from posewire.trackers.fit.evidence import FloorPlane
from posewire.trackers.people.standing import standing_targets

FLOOR, HEIGHT = FloorPlane(np.array([0, 1, 0], np.float32), 0.0), 1.75
UNSEEN = np.zeros(len(KEYPOINT))


def person(hip_height):
    keypoints = np.array([*REST_POSE, REST_POSE[KEYPOINT["head"]]], np.float32)
    return keypoints + np.array([1, hip_height - keypoints[KEYPOINT["left_hip"], 1], -2], np.float32)


def test_only_a_hidden_ankle_is_put_on_the_floor_under_its_hip():
    keypoints, support = person(0.9), UNSEEN.copy()
    support[KEYPOINT["right_ankle"]] = 100
    ((which, places, *_),) = standing_targets(keypoints, support, HEIGHT, FLOOR)
    x, _, z = keypoints[KEYPOINT["left_hip"]]
    assert which.tolist() == [KEYPOINT["left_ankle"]]
    np.testing.assert_allclose(places, [(x, 0.08, z)], atol=0.03)


def test_the_feet_of_someone_who_sits_or_is_aloft_are_left_alone():
    assert not standing_targets(person(0.5), UNSEEN, HEIGHT, FLOOR)
    assert not standing_targets(person(1.4), UNSEEN, HEIGHT, FLOOR)

"""Hands with fingers, and the crops that the hand network learns from."""

from itertools import islice

import numpy as np
from posewire.simulation.figure import random_body, typical_body
from posewire.simulation.hands import add_fingers, curled, pose_fingers, split_hands
from posewire.simulation.mesh import face_normals
from posewire.simulation.posing import t_poses
from posewire.trackers.body.skeleton import KEYPOINT
from posewire.trackers.detect.crop import NEARNESS
from posewire.trackers.detect.hand import SIZE
from posewire.training.hand_shots import HandStage, hand_batch


def test_a_flat_hand_is_as_long_as_the_bodys_own_and_a_fist_curls_under_the_palm():
    rng = np.random.default_rng(0)
    for body in (random_body(rng) for _ in range(10)):
        own = body.posed(t_poses(1)[0])
        left, right, _ = split_hands(pose_fingers(add_fingers(body), curled(0), curled(1)).posed(t_poses(1)[0]).mesh)
        wrist = own.keypoints[KEYPOINT["left_wrist"]]
        length = own.mesh.vertices[:, 0].max() - wrist[0]
        assert 0.9 < (left.vertices[:, 0].max() - wrist[0]) / length < 1.2
        assert (-right.vertices[:, 0].min() - wrist[0]) / length < 0.7
        assert right.vertices[:, 1].min() < wrist[1] - 0.3 * length
        assert right.vertices[:, 1].max() < wrist[1] + 0.2 * length


def test_the_hands_are_mirror_images_that_face_outwards():
    left, right, _ = split_hands(add_fingers(typical_body()).posed(t_poses(1)[0]).mesh)
    np.testing.assert_allclose(left.vertices * (-1, 1, 1), right.vertices, atol=1e-3)
    for hand in (left, right):
        assert (face_normals(hand) * (hand.vertices[hand.faces[:, 0]] - hand.vertices.mean(0))).sum() > 0


def training_crops(seed):
    rng = np.random.default_rng(seed)
    return hand_batch(list(islice(HandStage(t_poses(1), rng, figures=4).shots(), 80)), rng)


def test_training_crops_follow_their_seed_and_show_the_hand_where_they_say():
    crops = training_crops(0)
    np.testing.assert_array_equal(crops.channels, training_crops(0).channels)
    assert (crops.targets.sum(0) > 4).all() and np.allclose(crops.targets.sum(1), 1)
    clear, hits = crops.targets[:, -1] == 0, []
    for near, (x, y, z) in zip(crops.channels[clear, NEARNESS], crops.places[clear], strict=True):
        row, column = int((y + 1) * SIZE / 2), int((x + 1) * SIZE / 2)
        hits.append((abs(near[row - 2 : row + 3, column - 2 : column + 3] - (1 - z)) < 0.4).any())
    assert np.mean(hits) > 0.85

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.protocol.joints import INDEX
from posewire.simulation.furniture import SEAT_HEIGHT
from posewire.simulation.motion import actions
from posewire.simulation.motion.keyframes import Keyframes
from posewire.simulation.motion.walking import turn, walk
from posewire.simulation.scene import ADULT, CHILD, new_actor

FEET = [INDEX["left_foot"], INDEX["right_foot"]]


def joints(actor, restlessness=1.0):
    motion = actor.motion(restlessness)
    return np.array([motion.pose(actor.figure, time).keypoints for time in np.arange(0, motion.seconds, 1 / 60)])


def someone(seed=0, heading=0.0, heights=ADULT):
    return new_actor(np.random.default_rng(seed), (0, 0), heading, heights)


def test_a_channel_holds_until_its_move_starts_and_never_overshoots():
    keyframes = Keyframes(height=0)
    keyframes.ease(1, 2, height=1)
    keyframes.ease(2, 2.1, height=5)
    heights = keyframes.sample(np.linspace(0, 4, 401))["height"]
    assert np.allclose(heights[:101], 0) and np.allclose(heights[210:], 5)
    assert np.diff(heights).min() > -1e-9


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.floats(-3, 3), st.floats(0.6, 1.3), st.sampled_from([ADULT, CHILD]))
def test_a_walk_arrives_without_sliding_sinking_or_jumping(seed, heading, speed, heights):
    actor = someone(seed, heading, heights)
    walk(actor, (0.5, 1.5), (2, 2.5), speed=speed, facing=-1.0)
    track = joints(actor)
    balls = track[:, FEET]
    height = balls[..., 1] - balls[0, :, 1]
    planted = (abs(height[1:]) < 2e-5) & (abs(height[:-1]) < 2e-5)
    assert planted.mean() > 0.4
    assert np.linalg.norm(np.diff(balls, axis=0), axis=-1)[planted].max() < 1e-3
    assert height.min() > -0.005
    assert np.linalg.norm(np.diff(track, axis=0), axis=-1).max() < 5.5 / 60
    assert track[-1, 0, ::2] == pytest.approx((2, 2.5), abs=0.04)
    assert np.cos(actor.heading + 1.0) == pytest.approx(1)


def test_the_body_keeps_its_pace_between_steps():
    actor = someone()
    walk(actor, (0, 6), speed=1.2)
    speeds = np.diff(joints(actor, 0)[100:-100, 0, 2]) * 60
    assert speeds.min() > 1.0 and speeds.max() < 1.5


def test_turning_takes_the_shorter_way_and_stays_on_the_spot():
    actor = someone(heading=3.0)
    turn(actor, -2.0)
    assert actor.heading == pytest.approx(2 * np.pi - 2)
    assert abs(joints(actor)[:, 0, ::2]).max() < 0.1


@pytest.mark.parametrize(
    ("action", "joint", "rise"),
    [
        (actions.wave, "right_wrist", 0.55),
        (actions.reach, "right_wrist", 0.7),
        (actions.squat, "pelvis", -0.3),
        (actions.bend, "head", -0.5),
        (actions.jumping_jacks, "left_wrist", 0.85),
    ],
)
def test_an_action_moves_its_joint_and_returns_to_rest(action, joint, rise):
    actor = someone()
    actor.wait(0.3)
    action(actor)
    actor.wait(0.3)
    track = joints(actor, 0)
    heights = track[:, INDEX[joint], 1]
    assert ((heights - heights[0]) / rise).max() > 1
    assert abs(track[-1] - track[0]).max() < 0.005
    if action is not actions.jumping_jacks:
        assert np.ptp(track[:, FEET], axis=0).max() < 1e-4


@pytest.mark.parametrize("seed", range(3))
def test_sitting_rests_the_body_on_the_seat(seed):
    actor = someone(seed)
    actions.sit_down(actor)
    actor.wait(0.3)
    seated = actor.motion().pose(actor.figure, actor.now)
    seat = actions.Seat(tuple(seated.keypoints[0, ::2]), 0.0)
    assert seat.spot(actor.size) == pytest.approx((0, 0), abs=0.03)
    vertices = seated.mesh.vertices
    over_seat = vertices[vertices[:, 2] < seat.place[1] + 0.1]
    assert over_seat[:, 1].min() == pytest.approx(SEAT_HEIGHT, abs=0.06)

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from posewire.protocol.joints import JOINTS
from posewire.simulation.motion import actions, gestures
from posewire.simulation.motion.walking import turn, walk
from posewire.simulation.scene import ADULT, CHILD

from .acting import actor, postures, starts, watch

GESTURES = [
    ("swipe_left", gestures.swipe),
    ("swipe_right", partial(gestures.swipe, towards="right")),
    ("swipe_left", partial(gestures.swipe, side="left")),
    ("clap", partial(gestures.clap, times=1)),
    ("push", gestures.push),
    ("jump", gestures.jump),
    ("left_hand_raised", gestures.raise_hand),
    ("right_hand_raised", partial(gestures.raise_hand, side="right")),
]


@pytest.mark.parametrize(("heights", "heading", "fps"), [(ADULT, 0, 30), (CHILD, 1.6, 60), (ADULT, 3, 10)])
def test_each_gesture_is_noticed_once_and_in_time(heights, heading, fps):
    someone = actor(heights, heading)
    ends = [perform(someone) for _, perform in GESTURES]
    noticed = starts(watch(someone, fps))
    assert [name for name, _ in noticed] == [name for name, _ in GESTURES]
    assert all(-0.4 < time - end < 0.2 + 1 / fps for (_, time), end in zip(noticed, ends, strict=True))


def test_a_wave_holds_while_it_lasts_and_is_no_swipe():
    someone = actor()
    actions.wave(someone, times=6)
    seen = watch(someone)
    waving = [time for time, skeleton in seen if "wave" in skeleton.gestures]
    assert [name for name, _ in starts(seen) if name != "right_hand_raised"] == ["wave"]
    assert 2 < waving[-1] - waving[0] < 3.3 and not seen[-1][1].gestures


def test_each_clap_of_quick_applause_is_an_event():
    someone = actor()
    gestures.clap(someone, times=5, seconds=0.09)
    assert [name for name, _ in starts(watch(someone))] == ["clap"] * 5


def test_ordinary_life_is_no_gesture():
    someone = actor()
    walk(someone, (1, -4), (-1, -3), speed=1.5)
    turn(someone, 3)
    actions.jumping_jacks(someone, 3)
    actions.squat(someone, 1)
    actions.bend(someone)
    actions.reach(someone, "left", (0, 0, 1))
    for _ in range(8):
        gestures.fidget(someone)
    assert starts(watch(someone)) == []


def test_guessed_hands_make_no_gesture():
    someone = actor()
    for perform in (gestures.swipe, gestures.clap, gestures.push, gestures.raise_hand, actions.wave):
        perform(someone)
    assert starts(watch(someone, tracked=np.array([not name.endswith(("hand", "wrist")) for name in JOINTS]))) == []


@pytest.mark.parametrize("told", [True, False])
def test_a_world_that_jumps_up_and_down_is_no_jump(told):
    def lift(time, tracking):
        (skeleton,) = tracking.skeletons
        pose = replace(skeleton.pose, positions=np.add(skeleton.pose.positions, (0, 0.3 * (0.29 < time < 0.39), 0)))
        change = np.eye(4) if told and round(30 * time) in (9, 12) else None
        return replace(tracking, skeletons=[replace(skeleton, pose=pose)], world_change=change)

    assert len(starts(watch(actor(), change=lift))) == (not told)


@pytest.mark.parametrize(("heights", "heading", "fps"), [(ADULT, 0, 30), (CHILD, 1.6, 10)])
def test_postures_need_no_floor_and_pass_through_no_others(heights, heading, fps):
    someone = actor(heights, heading)
    actions.bend(someone)
    actions.squat(someone, 1)
    if heights == ADULT:  # The seat is too high for a child's feet.
        actions.sit_down(someone)
        someone.wait(0.5)
        actions.stand_up(someone)
    before = len(postures(watch(someone, fps)))
    gestures.lie_down(someone)
    seen = postures(watch(someone, fps))
    assert seen[:before] == ["standing", "crouching", "standing", *["sitting", "standing"] * (heights == ADULT)]
    assert "lying" in seen[before:] and seen[-1] == "standing"


@pytest.mark.parametrize(("floor_found", "expected"), [(True, ["standing", "sitting"]), (False, ["unknown"])])
def test_with_hidden_legs_the_floor_tells_the_posture(floor_found, expected):
    someone = actor()
    actions.sit_down(someone)
    legless = np.array([not name.endswith(("knee", "ankle", "foot")) for name in JOINTS])
    assert postures(watch(someone, tracked=legless, floor_found=floor_found)) == expected

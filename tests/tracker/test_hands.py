"""Each hand's state: from simulated and real hands through the tracker, and from looks through the filter."""

import json
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from posewire.drivers.registry import open_path
from posewire.protocol.messages import UNKNOWN_HAND, UNKNOWN_HANDS
from posewire.simulation.film import Film
from posewire.simulation.hands import add_fingers, curled
from posewire.simulation.living_room import living_room
from posewire.simulation.mesh import box
from posewire.simulation.renderer import look_at
from posewire.simulation.scene import ADULT, CHILD, Prop, Scene, cast, new_actor
from posewire.trackers.body.skeleton import KEYPOINT
from posewire.trackers.detect.hand import HandDetector
from posewire.trackers.people.hands import HandFilter
from posewire.trackers.registry import create_tracker
from posewire.trackers.tracker import TrackerOptions

from ..needs import shared
from .conftest import track

FLAT, FIST = curled(0.05), curled(1)
OPEN, CLOSED, UNSURE, NOTHING = (0.97, 0.02, 0.01), (0.02, 0.97, 0.01), (0.45, 0.45, 0.1), (0.02, 0.02, 0.96)


def hands_up(hands, distance=2.0, heights=ADULT, seconds=0.4, **changes):
    actor = new_actor(np.random.default_rng(3), (0, -distance), heights=heights)
    actor.figure = add_fingers(actor.figure)
    actor.move(0.3, arm=(0.7, 0.3, 0.6, 95), wrist=(60, 0, 0))
    actor.wait(0.3 + seconds)
    person = cast(actor)
    person = person._replace(motion=person.motion.after(0.5), hands=hands)
    return replace(
        Scene((person,), living_room(), (look_at((0, 1.3, 0), (0, 1.1, -distance)),), seconds, "tof"), **changes
    )


def states(scene):
    """Frame by frame, left and right."""
    hands = [result.skeletons[0].hands for result in track(Film(scene)) if result.skeletons]
    return [(both.left.state, both.right.state) for both in hands]


@pytest.mark.parametrize("changes", [{}, {"heights": CHILD}, {"sensor": "structured"}])
def test_each_hand_has_its_own_state(changes):
    assert states(hands_up(lambda time: (FLAT, FIST), **changes))[-1] == ("open", "closed")


def test_a_hand_that_stereo_smears_is_not_given_the_wrong_state():
    seen = states(hands_up(lambda time: (FLAT, FIST), distance=1.5, sensor="stereo"))
    assert seen[-1][1] == "closed" and not any(left == "closed" or right == "open" for left, right in seen)


@pytest.mark.parametrize("fps", [10, 30])
def test_a_grab_is_one_change_with_nothing_between(fps):
    seen = states(hands_up(lambda time: (FLAT, curled(np.interp(time, (0.5, 0.65), (0, 1)))), seconds=1.1, fps=fps))
    changes = [both for both, _ in groupby(seen) if both[0] != "unknown"]
    assert changes[-2:] == [("open", "open"), ("open", "closed")] and changes[:-2] in ([], [("open", "unknown")])


def boxed(scene, offset, size):
    hand = scene.people[0].at(0).keypoints[KEYPOINT["left_hand"]]
    return replace(scene, props=(*scene.props, Prop(box(hand + offset, size), (200, 200, 200))))


def test_a_hidden_hand_is_unknown():
    scene = boxed(hands_up(lambda time: (FIST, FIST)), (-0.02, 0, 0.2), (0.25, 0.25, 0.02))
    seen = states(scene)
    assert {left for left, _ in seen} == {"unknown"} and seen[-1][1] == "closed"


def test_a_second_camera_tells_what_the_first_cannot_see():
    scene = boxed(hands_up(lambda time: (FIST, FIST), seconds=0.5), (-0.02, 0, 0.25), (0.22, 0.22, 0.02))
    beside = look_at((2.2, 1.3, -1.0), (0, 1.1, -2))
    assert states(replace(scene, viewpoints=(*scene.viewpoints, beside)))[-1][0] == "closed"


def test_a_hand_that_holds_something_is_unknown():
    scene = boxed(hands_up(lambda time: (curled(0.6), FIST)), (0, 0.01, 0.04), (0.22, 0.08, 0.07))
    assert states(scene)[-1] == ("unknown", "closed")


def test_hands_are_looked_at_only_now_and_then_and_never_when_too_small(monkeypatch):
    looks, detect = [], HandDetector.detect
    monkeypatch.setattr(HandDetector, "detect", lambda *args: looks.append(args[1].index) or detect(*args))
    states(hands_up(lambda time: (FLAT, FIST), seconds=0.8))
    assert 2 <= sum(index >= 12 for index in looks) <= 6
    far = hands_up(lambda time: (FLAT, FIST), distance=4, resolution=(320, 240))
    tracker = create_tracker("hybrid", TrackerOptions(color=False))
    looks.clear()
    results = [tracker.update(frames) for frames, _ in Film(far)]
    assert results[-1].skeletons[0].hands == UNKNOWN_HANDS and not looks


@pytest.mark.parametrize("name", ["hands-0211", "hands-0262", "hands-0513", "hands-0562"])
def test_real_hands(name):
    frame = open_path(str(shared(f"stills/{name}"))).read()
    tracker = create_tracker("hybrid", TrackerOptions(color=False))
    results = [tracker.update([replace(frame, index=index, elapsed=index / 30)]) for index in range(10)]
    hand = results[-1].skeletons[0].hands.left
    assert hand.state == json.loads(shared(f"stills/{name}.truth.json").read_text())["left_hand"]
    assert 0.6 < hand.confidence <= 1


def filtered(*looks):
    hand_filter, hands = HandFilter(), []
    for index, look in enumerate(looks):
        if look:
            hand_filter.update(index / 8, look)
        hands.append(hand_filter.hand(index / 8))
    return hands


def test_one_stray_look_changes_nothing():
    for stray in (CLOSED, UNSURE, NOTHING, None):
        assert {hand.state for hand in filtered(OPEN, OPEN, OPEN, stray, OPEN, stray, OPEN)[1:]} == {"open"}


def test_looks_that_disagree_or_doubt_give_no_state():
    assert set(filtered(*[UNSURE] * 20)) == set(filtered(*[CLOSED, NOTHING, OPEN] * 7)) == {UNKNOWN_HAND}


@pytest.mark.parametrize("look", [NOTHING, None])
def test_a_state_ends_soon_after_its_evidence_and_one_look_does_not_revive_it(look):
    hands = filtered(CLOSED, CLOSED, CLOSED, *[look] * 9, CLOSED)
    assert hands[4].state == "closed" and set(hands[7:]) == {UNKNOWN_HAND}

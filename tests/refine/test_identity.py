"""One id for each person, and never one for two."""

from dataclasses import replace

import numpy as np
import pytest
from posewire.trackers.people.appearance import Appearance
from posewire.trackers.refine.identity import Person, Signature, returning
from posewire.trackers.refine.journal import Visit, Waypoint

from .conftest import ids, live_and_refined, retimed, takes_of

RED, BLUE, JEANS, UNSEEN = (170, 40, 40), (40, 60, 170), (40, 45, 70), (np.nan,) * 3


def looks(top=RED, legs=JEANS, build=0.0, light=1.0):
    appearance = Appearance()
    appearance.colors, appearance.shape = light * np.array([top, top, legs, legs]), np.zeros(43)
    return Signature(appearance, np.array([build]), 100)


def who(new, seconds, *known):
    people = [Person(id, [Visit(id, Waypoint(0.0, np.zeros(3)))], each) for id, each in enumerate(known, start=1)]
    person = returning(Waypoint(seconds, np.zeros(3)), new, people)
    return person and person.id


@pytest.mark.parametrize(
    ("new", "seconds", "known", "expected"),
    [
        (looks(), 3000, [looks(BLUE), looks()], 2),
        (looks(light=1.3, legs=UNSEEN), 3000, [looks()], 1),
        (looks(BLUE), 3000, [looks()], None),
        (looks(legs=RED), 3000, [looks()], None),
        (looks(build=0.03), 3000, [looks()], None),
        (looks(), 3000, [looks(), looks()], None),  # uniforms
        (looks(UNSEEN, UNSEEN), 3000, [looks(UNSEEN, UNSEEN)], None),
        (looks(UNSEEN, UNSEEN), 5, [looks(UNSEEN, UNSEEN)], 1),
        (looks(UNSEEN, UNSEEN, build=0.05), 5, [looks(UNSEEN, UNSEEN)], None),
        (looks(), -1, [looks()], None),  # a twin, who is still there
        (looks(), 0, [looks()], None),
    ],
)
def test_who_returns(new, seconds, known, expected):
    assert who(new, seconds, *known) == expected


def test_someone_back_after_minutes_keeps_their_id_and_their_body():
    anna, ben, nobody = takes_of("stereo", 10, 55), takes_of("stereo", 10, 18, seed=1), takes_of("empty", 0, 10)[:2]
    away = [nobody, 60, nobody]
    live, refined = live_and_refined(retimed(anna[:8], *away, ben, *away, anna[-8:]))
    assert ids(live)[-1] == [3]
    assert ids(refined) == [[1]] * 8 + [[]] * 4 + [[2]] * 8 + [[]] * 4 + [[1]] * 8
    heights = [refined[index].skeletons[0].height for index in (0, 12, -1)]
    assert heights[0] == heights[2] != heights[1]


def test_two_who_cross_keep_their_ids():
    takes = takes_of("crossing", 30, 66)[::2]
    _, refined = live_and_refined([[replace(frame, color=None) for frame in take.frames] for take in takes])
    pairs = {
        (skeleton.id, int(np.linalg.norm(take.truth.positions - skeleton.pose.positions, axis=2).mean(1).argmin()))
        for result, take in zip(refined, takes, strict=True)
        for skeleton in result.skeletons
    }
    assert len(pairs) == len({id for id, _ in pairs}) == len({person for _, person in pairs}) == 2

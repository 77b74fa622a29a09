"""What the whole recording adds to each frame's pose."""

from dataclasses import replace

import numpy as np
import pytest
from posewire.protocol.joints import INDEX
from posewire.trackers import tuning

from ..tracker.conftest import mean_error
from .conftest import ids, live_and_refined, retimed, takes_of

WAVE = "stereo", 10, 55


def positions(results):
    return np.array([result.skeletons[0].pose.positions for result in results])


@pytest.fixture(scope="module")
def wave():
    takes = takes_of(*WAVE)
    return takes, *live_and_refined(retimed(takes))


def test_it_is_more_exact_and_steadier_than_live(wave):
    takes, live, refined = (each[3:] for each in wave)
    assert mean_error(refined, takes) < 0.9 * mean_error(live, takes)
    truth = np.array([take.truth.positions[0] for take in takes])
    before, after = (np.abs(np.diff(positions(each) - truth, axis=0)).mean() for each in (live, refined))
    assert after < 0.6 * before


def test_it_does_not_lag(wave):
    takes, _, refined = wave
    truth, wrists = np.array([take.truth.positions[0] for take in takes]), [INDEX["left_wrist"], INDEX["right_wrist"]]
    steps, errors = np.gradient(truth, axis=0)[:, wrists], (positions(refined) - truth)[:, wrists]
    assert np.abs(steps).max() > 0.03
    assert abs(((errors - errors.mean(0)) * steps).sum() / (steps**2).sum()) < 0.3  # frames


def test_one_body_from_the_first_frame(wave):
    _, live, refined = wave
    assert ids(live)[0] == [] and ids(refined) == [[1]] * len(refined)
    joints = positions(refined)
    assert np.ptp(np.linalg.norm(joints[:, INDEX["left_hip"]] - joints[:, INDEX["left_knee"]], axis=1)) < 1e-5
    assert len({result.skeletons[0].height for result in refined}) == 1


def test_windows_leave_no_seam(wave, monkeypatch):
    takes, _, whole = wave
    monkeypatch.setattr(tuning.refine, "WINDOW", 0.5)
    monkeypatch.setattr(tuning.refine, "LOOK_AHEAD", 0.3)
    both = np.array([positions(whole), positions(live_and_refined(retimed(takes))[1])])
    assert 0 < np.abs(both[1] - both[0]).mean() < 0.002
    jolts = np.linalg.norm(np.diff(both - [take.truth.positions[0] for take in takes], 2, axis=1), axis=3).mean(2)
    assert (jolts[1] < jolts[0] + 0.002).all()


def test_a_blackout_is_bridged_from_both_sides(monkeypatch):
    monkeypatch.setattr(tuning.refine, "WINDOW", 0.45)  # ends in the dark
    takes, dark = takes_of(*WAVE)[:30], range(10, 18)
    moments = retimed(takes)
    for index in dark:
        moments[index] = [replace(frame, depth=0 * frame.depth) for frame in moments[index]]
    live, refined = live_and_refined(moments)
    assert ids(refined) == [[1]] * 30
    assert [index for index, result in enumerate(refined) if not result.skeletons[0].tracked.any()] == list(dark)
    before, after = (
        mean_error(each[dark.start : dark.stop], takes[dark.start : dark.stop]) for each in (live, refined)
    )
    assert after < 0.8 * before


def test_someone_found_late_is_followed_back_to_where_they_came(monkeypatch):
    monkeypatch.setattr(tuning.search, "SOONEST", 0.5)
    live, refined = live_and_refined(retimed(takes_of("empty", 0, 10), takes_of(*WAVE)[:16]))
    assert ids(live)[:19] == [[]] * 19
    assert ids(refined) == [[]] * 10 + [[1]] * 16
    assert mean_error(refined[10:], takes_of(*WAVE)[:16]) < 0.05


def test_a_rig_stays_in_its_own_world():
    takes = takes_of("rig", 20, 32)
    live, refined = live_and_refined(retimed(takes))
    assert mean_error(refined, takes) < 1.1 * mean_error(live[3:], takes[3:]) < 0.03

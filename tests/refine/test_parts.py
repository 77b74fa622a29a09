"""The solvers against plain ones, and the bounds on memory."""

from itertools import pairwise, product

import numpy as np
import pytest
from posewire.trackers import tuning
from posewire.trackers.refine.journal import Page, Visit, Waypoint
from posewire.trackers.refine.passes import cheapest_path
from posewire.trackers.refine.refiner import _windows
from posewire.trackers.refine.smoother import solve_blocks


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_the_banded_solve_is_the_dense_one(count):
    rng, size = np.random.default_rng(count), 4
    moment = np.arange(count * size) // size
    dense = rng.normal(size=(count * size,) * 2) * (abs(moment[:, None] - moment) <= 2)
    dense = dense + dense.T + 30 * np.eye(count * size)
    blocks, right = np.zeros((count, size, 4, size)), rng.normal(size=(count, size))
    for first, apart in product(range(count), range(3)):
        if first + apart < count:
            blocks[first, :, apart] = dense[moment == first][:, moment == first + apart]
    assert np.allclose(solve_blocks(blocks, right).ravel(), np.linalg.solve(dense, right.ravel()))


@pytest.mark.parametrize("count", [1, 2, 5, 8])
def test_the_cheapest_path_is_the_cheapest(count):
    rng = np.random.default_rng(count)
    costs, transitions = rng.random((count, 2)), rng.random((count - 1, 2, 2))

    def total(path):
        return costs[range(count), path].sum() + sum(transitions[t, a, b] for t, (a, b) in enumerate(pairwise(path)))

    assert tuple(cheapest_path(costs, transitions)) == min(product((0, 1), repeat=count), key=total)


@pytest.mark.parametrize("steps", [[1 / 30], [0], [0.001], [5], [1 / 30] * 50 + [100]])
def test_windows_finish_every_moment_once_and_stay_small(steps):
    times, finished = np.cumsum(np.resize(steps, 3000)), []
    for window, count in _windows((Page(time, [], True, {}), index) for index, time in enumerate(times)):
        assert 0 < count <= len(window) <= 2 * tuning.refine.MOST_MOMENTS
        finished += [index for _, index in window[:count]]
    assert finished == list(range(3000))


def test_an_hour_leaves_few_keyframes_spread_evenly():
    visit = Visit(0, waypoint := Waypoint(0.0, np.zeros(3)))
    for place in range(108_000):
        visit.add(waypoint, place)
    assert 32 <= len(visit.keyframes) <= 64
    assert len(set(np.diff(visit.keyframes))) == 1 and visit.keyframes[-1] > 100_000

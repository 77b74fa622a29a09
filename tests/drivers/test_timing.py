from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from posewire.drivers.clock import ArrivalClock, SensorClock
from posewire.drivers.gravity import GravityFilter
from posewire.drivers.pairing import Pairer


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(0, 1e9), st.integers(0, 2**32)), min_size=2, max_size=30))
def test_a_sensor_clock_rises_whatever_the_sensor_says(stamps):
    clock = SensorClock()
    placed = [clock.place(*stamp) for stamp in stamps]
    assert placed[0] == (0, 0)
    assert all(after[0] > before[0] and 0 <= after[1] - before[1] <= 60 for before, after in pairwise(placed))


@pytest.mark.parametrize("step", [3600, -3600, -4294.967296])
def test_a_stepped_clock_costs_no_time_and_a_dropped_frame_leaves_a_gap(step):
    clock = SensorClock()
    placed = [clock.place(5000 + number / 30 + step * (number > 1), number) for number in (0, 1, 2, 4)]
    assert placed == [(number, pytest.approx(number / 30)) for number in (0, 1, 2, 4)]


@pytest.mark.parametrize("drift", [1e-4, -1e-4])
def test_capture_times_lose_the_jitter_of_arrival_and_follow_the_host(drift):
    taken = np.arange(20_000) / 30
    arrivals = taken + np.random.default_rng(0).uniform(0, 0.02, len(taken))
    clock = ArrivalClock()
    stamps = np.array([clock.stamp(at * (1 + drift), arrival) for at, arrival in zip(taken, arrivals, strict=True)])
    assert (stamps <= arrivals).all()
    assert np.abs(stamps - taken)[200:].max() < 0.006


@settings(deadline=None, derandomize=True)
@given(st.floats(-0.016, 0.016), st.floats(-0.05, 0.1))
def test_each_depth_gets_the_nearest_colour_even_when_a_file_is_out_of_step(phase, lateness):
    pairer, pairs = Pairer(30, patience=5), []
    events = [(n / 30, "depth", n / 30, n) for n in range(20)]
    events += [(n / 30 + lateness, "color", n / 30 + phase, n) for n in range(20)]
    for _, kind, seconds, number in sorted(events):
        getattr(pairer, f"add_{kind}")(seconds, number)
        pairs += iter(pairer.pop, None)
    assert [pair[1:] for pair in pairs] == [(n, n) for n in range(20)]


def test_gravity_is_smoothed_and_withheld_in_free_fall():
    gravity = GravityFilter(np.eye(3))
    for step in range(400):
        gravity.add(step / 100, (3.0 * (-1) ** step, -9.8, 0))
    assert gravity.down() == pytest.approx([0, 1, 0], abs=0.01)
    gravity.add(10, (0, 0, 0))
    assert gravity.down() is None

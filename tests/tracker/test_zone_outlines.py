import numpy as np
import pytest
from posewire.trackers.polygons import outline_fault

SQUARE = [(0, 0), (3, 0), (3, 3), (0, 3)]
OUTLINES = {
    "closed": ([*SQUARE, (0, 0)], None),
    "concave, with a corner in a straight side": ([(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)], None),
    "reaching in to a hole": ([*SQUARE, (0, 0), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1)], None),
    "bow tie": ([(0, 0), (3, 0), (0, 3), (3, 3)], "crosses itself"),
    "with a corner at the crossing": ([(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)], "crosses itself"),
    "with two corners at the crossing": ([(0, 0), (2, 0), (1, 1), (0, 2), (2, 2), (1, 1)], "crosses itself"),
    "twice round": (SQUARE * 2, "crosses itself"),
    "line": ([(0, 0), (1, 2), (3, 6), (2, 4)], "has no area"),
    "there and back": ([(0, 0), (1, 0), (1, 1), (1, 0)], "has no area"),
    "point": ([(1, 1)] * 3, "has no area"),
}


@pytest.mark.parametrize(("corners", "fault"), OUTLINES.values(), ids=OUTLINES)
def test_the_verdict_holds_wherever_the_zone_lies_and_its_list_starts(corners, fault):
    rng = np.random.default_rng(0)
    for trial in range(40):
        turn = np.exp(1j * rng.uniform(0, 7)) * rng.uniform(0.05, 50) if trial else 1
        points = np.roll(np.array(corners) @ (1, 1j), trial)[:: (-1) ** (trial // 20)] * turn + rng.uniform(-500, 500)
        found = outline_fault([(point.real, point.imag) for point in points])
        assert (found and found.partition(":")[0]) == fault


def test_corners_on_a_circle_are_accepted_in_order_only():
    rng = np.random.default_rng(1)
    for count in (4, 5, 9, 256):
        angles = np.sort(rng.uniform(0, 2 * np.pi, count))
        corners = np.column_stack([np.cos(angles), np.sin(angles)])
        assert outline_fault(corners) is None
        corners[[1, 2]] = corners[[2, 1]]
        assert "crosses itself" in outline_fault(corners)

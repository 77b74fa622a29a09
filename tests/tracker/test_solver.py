"""The solver's row buffer, and its kernels against NumPy."""

import numpy as np
import pytest
from posewire.trackers.body.model import ANGLE_COUNT, PARAMETER_COUNT, pose_body
from posewire.trackers.fit.evidence import NO_VIEWS
from posewire.trackers.fit.keypoints import keypoint_term
from posewire.trackers.fit.nearest import nearest
from posewire.trackers.fit.pose_prior import best_component
from posewire.trackers.fit.rows import Rows, empty_rows, jacobian
from posewire.trackers.fit.solver import geometric_terms
from posewire.trackers.fit.system import System, solve
from posewire.trackers.tuning.iteration import Iteration

from .problems import CONSTANTS, MARKERS, MODEL, PRIOR, random_problem


def test_a_term_cannot_write_past_the_end_of_its_rows():
    (state, evidence), memory = random_problem(0), empty_rows(200)
    for column in memory[:-1]:
        column[:] = 7
    rows, body = Rows(*(column[:10] for column in memory[:-1]), memory.added), pose_body(MODEL, state, MARKERS)
    keypoint_term(rows, body, evidence.targets, CONSTANTS, 1.0)
    assert (rows.residuals != 7).all()
    assert all((column[10:] == 7).all() for column in memory[:-1])
    with pytest.raises(IndexError):
        jacobian(MODEL, state, body, rows)


def test_the_solver_makes_room_for_any_number_of_rows():
    state, evidence = random_problem(0, targets=5000)
    evidence, expected = evidence._replace(views=NO_VIEWS), empty_rows(15_000)
    energy, body, rows, _ = geometric_terms(MODEL, state, evidence, CONSTANTS, Iteration(0, 0, 1.0))
    assert energy == pytest.approx(keypoint_term(expected, body, evidence.targets, CONSTANTS, 1.0))
    assert rows.added[0] == 15_000
    np.testing.assert_allclose(rows.residuals, expected.residuals, atol=1e-5)


def test_solve_agrees_with_numpy():
    rng = np.random.default_rng(2)
    root = rng.normal(size=(300, PARAMETER_COUNT)).astype(np.float32)
    system = System(root.T @ root, rng.normal(size=PARAMETER_COUNT).astype(np.float32))
    np.testing.assert_allclose(
        solve(system, PARAMETER_COUNT)[0], np.linalg.solve(system.hessian, -system.gradient), atol=1e-5
    )


def test_nearest_agrees_with_numpy():
    rng = np.random.default_rng(3)
    cloud = rng.normal(0, 0.2, (3, 777)).astype(np.float32)
    for point in rng.normal(0, 0.2, (200, 3)).astype(np.float32):
        squares = ((cloud[:, :700].T - point) ** 2).sum(1)
        assert squares[nearest(cloud, 700, tuple(point))] < squares.min() + 2e-6


def test_the_best_component_is_the_likeliest():
    for angles in np.random.default_rng(4).normal(0, 0.5, (20, ANGLE_COUNT)).astype(np.float32):
        offsets = angles - PRIOR.means
        costs = PRIOR.offsets + np.einsum("ci,cij,cj->c", offsets, PRIOR.precisions, offsets) / 2
        assert best_component(PRIOR, angles) == costs.argmin()

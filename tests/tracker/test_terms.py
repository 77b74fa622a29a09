"""Every entry of every term's derivatives against central differences.

A term has kinks, where a correspondence changes or a row comes or goes. Problems that lie within a step of one are
passed over, which is told from the rows alone and never from the derivatives.
"""

from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
import pytest
from posewire.trackers.body.model import (
    FIRST_ANGLE,
    FIRST_SHAPE,
    FIRST_TURN,
    PARAMETER_COUNT,
    pose_body,
    stepped,
)
from posewire.trackers.fit import solver
from posewire.trackers.fit.collision import collision_term
from posewire.trackers.fit.floor import floor_term
from posewire.trackers.fit.free_space import free_space_term
from posewire.trackers.fit.keypoints import keypoint_term
from posewire.trackers.fit.limits import limit_term
from posewire.trackers.fit.motion import motion_term
from posewire.trackers.fit.points import point_term
from posewire.trackers.fit.pose_prior import pose_prior_term
from posewire.trackers.fit.rows import NONE, Rows, empty_rows, jacobian
from posewire.trackers.fit.shape import shape_term
from posewire.trackers.fit.system import System

from .problems import CONSTANTS, MARKERS, MODEL, PRIOR, random_problem, single, unit

RIGID = MODEL._replace(skin=MODEL.skin._replace(weights=single([(1, 0, 0)] * len(MODEL.radii))))
"""One bone carries each sample. Only then do levers, which the terms with spheres have, turn exactly."""
ROUND = CONSTANTS._replace(most_noise_across=1.0)
"""The noise is the same in all directions, which levers need too."""

GEOMETRIC = {
    point_term: (RIGID, lambda rows, model, body, e: point_term(rows, model, body, e.views, ROUND, 500, 1.0)[0]),
    free_space_term: (MODEL, lambda rows, model, body, e: free_space_term(rows, body, e.views, CONSTANTS)),
    keypoint_term: (MODEL, lambda rows, model, body, e: keypoint_term(rows, body, e.targets, CONSTANTS, 1.0)),
    collision_term: (RIGID, lambda rows, model, body, e: collision_term(rows, model, body, CONSTANTS)),
    floor_term: (MODEL, lambda rows, model, body, e: floor_term(rows, body, e.floor, CONSTANTS)),
}
PRIORS = {
    pose_prior_term: lambda system, state, e: pose_prior_term(system, PRIOR, 3, state.angles, CONSTANTS),
    limit_term: lambda system, state, e: limit_term(system, PRIOR, state.angles, CONSTANTS),
    motion_term: lambda system, state, e: motion_term(system, PRIOR, state.angles, e.history, CONSTANTS),
    shape_term: lambda system, state, e: shape_term(system, state.shape, e.history, CONSTANTS),
}
SIZES = np.where(np.arange(PARAMETER_COUNT) < FIRST_SHAPE, 5e-4, 4e-3)
"""Of the steps: metres, radians and shape coefficients, which all move the body by up to a millimetre."""
TOLERANCE = 1e-6
"""Metres of a residual's change over a step; a few roundings of float32."""


def each(terms):
    return pytest.mark.parametrize("term", terms, ids=lambda term: term.__name__)


def neighbours(state):
    """A step ahead along each parameter, then a step back along each."""
    return (stepped(state, sign * step) for sign in (1, -1) for step in single(np.diag(SIZES)))


def central(values):
    """(..., parameters) the change over a step, from values at the `neighbours`."""
    ahead, behind = np.split(np.array(values, float), 2)
    return (ahead - behind).T / 2


class Changes(NamedTuple):
    """Over one step along each parameter."""

    claimed: np.ndarray
    """(rows, parameters) of each residual in metres, by the Jacobian."""
    residuals: np.ndarray
    """(rows, parameters) the same, measured."""
    energy: np.ndarray
    """(parameters,) measured."""
    forces: np.ndarray
    """(rows,) energy for each metre of a residual, by the rows' weights."""


def changes_in(term, model, seed):
    """None unless the term has rows here, and is smooth."""
    state, evidence = random_problem(seed, model)

    def evaluate(state):
        rows, body = empty_rows(500), pose_body(model, state, MARKERS)
        energy = GEOMETRIC[term][1](rows, model, body, evidence)
        return energy, Rows(*(column[: rows.added[0]] for column in rows[:-1]), rows.added), body

    _, rows, body = evaluate(state)
    if len(rows.residuals) < 2:
        return None
    energies, residuals = [], []
    for energy, near, _ in map(evaluate, neighbours(state)):
        if (
            not np.array_equal(near.markers, rows.markers)
            or abs(unit(near.directions) - unit(rows.directions)).max() > 0.03
        ):
            return None
        energies.append(energy)
        residuals.append(near.residuals / np.linalg.norm(near.directions, axis=1))  # a step holds the weights still
    roots = np.linalg.norm(rows.directions, axis=1)
    claimed = jacobian(model, state, body, rows) * SIZES / roots[:, None]
    return Changes(claimed, central(residuals), central(energies), rows.residuals * roots)


@cache
def smooth_changes(term, skinned=False):
    found = (changes_in(term, MODEL if skinned else GEOMETRIC[term][0], seed) for seed in range(300))
    changes = list(islice(filter(None, found), 3))
    assert len(changes) == 3
    return changes


def wrong_jacobian_entries(changes):
    return abs(changes.claimed - changes.residuals) > TOLERANCE


def wrong_gradient_entries(changes):
    allowed = TOLERANCE * np.linalg.norm(changes.forces)
    return abs(changes.forces @ changes.claimed - changes.energy) > allowed


def test_every_term_of_the_solver_is_checked():
    assert {term for name, term in vars(solver).items() if name.endswith("_term")} == {*GEOMETRIC, *PRIORS}


@each(GEOMETRIC)
def test_a_geometric_term_has_the_jacobian_of_its_residuals_and_the_gradient_of_its_energy(term):
    for changes in smooth_changes(term):
        assert np.argwhere(wrong_jacobian_entries(changes)).tolist() == []
        assert np.argwhere(wrong_gradient_entries(changes)).tolist() == []


@each(GEOMETRIC)
@pytest.mark.parametrize("factor", [-1, 1.1])
def test_that_check_notices_wrong_derivatives(term, factor):
    """Of the translation. Collisions do not depend on that, so theirs is the joint angles."""
    wrong = slice(FIRST_ANGLE, FIRST_SHAPE) if term is collision_term else slice(FIRST_TURN)
    for changes in smooth_changes(term):
        claimed = changes.claimed.copy()
        claimed[:, wrong] *= factor
        assert wrong_jacobian_entries(changes._replace(claimed=claimed)).any()
        assert wrong_gradient_entries(changes._replace(claimed=claimed)).any()


@each([point_term, collision_term])
def test_levers_turn_nearly_right_where_several_bones_carry_a_sample(term):
    for changes in smooth_changes(term, skinned=True):
        assert abs((changes.claimed - changes.residuals) / SIZES).max() < 0.03  # metres a radian


def test_points_with_more_noise_along_the_axis_have_the_gradient_of_their_energy(monkeypatch):
    def squeezed(rows, model, body, evidence):
        return point_term(rows, model, body, evidence.views, CONSTANTS._replace(most_noise_across=0.01), 500, 1.0)[0]

    monkeypatch.setitem(GEOMETRIC, point_term, (RIGID, squeezed))
    changes = next(filter(None, (changes_in(point_term, RIGID, seed) for seed in range(300))))
    # Squeezed directions are not of unit length, which the check of single rows takes them to be.
    assert not wrong_gradient_entries(changes)[:FIRST_TURN].any()
    assert np.linalg.norm(changes.forces @ changes.claimed - changes.energy) < 0.05 * np.linalg.norm(changes.energy)


def test_the_jacobian_is_the_derivative_of_the_markers():
    (state, _), rng, count = random_problem(0), np.random.default_rng(1), len(MODEL.radii)
    rows = empty_rows(count)
    markers, others = rows.markers.T
    markers[:], others[:], others[::2] = np.arange(count), rng.integers(count, size=count), NONE
    rows.directions[:], rows.levers[:], rows.added[0] = unit(rng.normal(size=(count, 3))), 0, count

    def residuals(state):
        places = np.vstack([pose_body(MODEL, state, count).markers, np.zeros(3)])
        return ((places[markers] - places[others]) * rows.directions).sum(1)

    claimed = jacobian(MODEL, state, pose_body(MODEL, state, count), rows) * SIZES
    np.testing.assert_allclose(claimed, central([residuals(near) for near in neighbours(state)]), atol=TOLERANCE)


@each(PRIORS)
def test_a_prior_has_the_gradient_and_the_hessian_of_its_energy(term):
    state, evidence = random_problem(0)

    def evaluate(state):
        system = System(np.zeros((PARAMETER_COUNT,) * 2, np.float32), np.zeros(PARAMETER_COUNT, np.float32))
        return PRIORS[term](system, state, evidence), system

    energy, system = evaluate(state)
    energies, systems = zip(*map(evaluate, neighbours(state)), strict=True)
    assert energy > 0
    assert all(np.array_equal(near.hessian, system.hessian) for near in systems), "within a step of a kink"
    np.testing.assert_allclose(system.gradient * SIZES, central(energies), rtol=1e-3, atol=2e-7 * energy)
    gradients, rounding = central([near.gradient for near in systems]), 1e-6 * abs(system.gradient).max()
    np.testing.assert_allclose(system.hessian * SIZES, gradients, rtol=1e-3, atol=rounding)
    assert np.linalg.eigvalsh(system.hessian.astype(float)).min() > -1e-2

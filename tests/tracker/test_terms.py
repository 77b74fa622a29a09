"""Every term's derivatives against finite differences, on a person whom the fit has not quite found yet."""

import numpy as np
import pytest
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene
from posewire.trackers.body.model import (
    ANGLE_COUNT,
    FIRST_ANGLE,
    PARAMETER_COUNT,
    SHAPE_COUNT,
    load_body_model,
    pose_body,
    stepped,
)
from posewire.trackers.body.prior import load_prior
from posewire.trackers.body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE
from posewire.trackers.detect.depth import DepthDetector
from posewire.trackers.detect.readings import read
from posewire.trackers.fit.assemble import Observation, depth_views, targets_of
from posewire.trackers.fit.collision import collision_term
from posewire.trackers.fit.evidence import Evidence, History
from posewire.trackers.fit.floor import floor_term
from posewire.trackers.fit.free_space import free_space_term
from posewire.trackers.fit.keypoints import keypoint_term
from posewire.trackers.fit.limits import limit_term
from posewire.trackers.fit.motion import motion_term
from posewire.trackers.fit.nearest import nearest
from posewire.trackers.fit.points import point_term
from posewire.trackers.fit.posture import best_component, posture_term
from posewire.trackers.fit.rows import empty_rows, jacobian
from posewire.trackers.fit.shape import shape_term
from posewire.trackers.fit.start import start_from
from posewire.trackers.fit.system import System, solve
from posewire.trackers.fit.tuning import Tuning
from posewire.trackers.scene.room import Room

MODEL, (PRIOR, EXAMPLES), TUNING = load_body_model(), load_prior(), Tuning()

GEOMETRIC = {
    "points": lambda rows, body, e: point_term(rows, MODEL, body, e.views, TUNING, 500, 1.0)[0],
    "free_space": lambda rows, body, e: free_space_term(rows, body, e.views, TUNING),
    "keypoints": lambda rows, body, e: keypoint_term(rows, body, e.targets, TUNING, 1.0),
    "collision": lambda rows, body, e: collision_term(rows, MODEL, body, TUNING),
    "floor": lambda rows, body, e: floor_term(rows, body, e.floor, TUNING),
}
DIRECT = {
    "posture": lambda system, state, e: posture_term(system, PRIOR, 3, state.angles, TUNING),
    "limits": lambda system, state, e: limit_term(system, PRIOR, state.angles, TUNING),
    "motion": lambda system, state, e: motion_term(system, PRIOR, state.angles, e.history, TUNING),
    "shape": lambda system, state, e: shape_term(system, state.shape, e.history, TUNING),
}


def angle(bone, axis):
    return FIRST_ANGLE + int(np.flatnonzero((BONE[bone] == ANGLE_BONES) & (axis == ANGLE_AXES))[0])


@pytest.fixture(scope="module")
def problem():
    room, detector, rng = Room(), DepthDetector(), np.random.default_rng(0)
    (view,) = room.look(Film(named_scene("still")).render(0).frames)
    sighting = detector.sight(view.frame, detector.find(view.frame)[0][1])
    seen = Observation(
        view, sighting.detection, sighting.crop.window, read(view.frame, sighting, view.camera_to_tracking)
    )
    start = start_from(MODEL, EXAMPLES, sighting.detection.positions)
    upset = rng.normal(0, 0.03, PARAMETER_COUNT)
    upset[:3], upset[-SHAPE_COUNT:] = (0.03, 0.07, -0.03), rng.normal(0, 0.5, SHAPE_COUNT)
    upset[[angle("left_shoulder", 2), angle("right_shoulder", 2), angle("left_knee", 0)]] = -0.45, -0.6, -0.5
    root = rng.normal(size=(SHAPE_COUNT, SHAPE_COUNT)).astype(np.float32)
    history = History(start, 1.0, root @ root.T)
    evidence = Evidence(
        depth_views([seen], [0.015]), targets_of(view, seen.detection), room.floor - np.float32([0, 0, 0, 0.2]), history
    )
    return stepped(start, upset.astype(np.float32)), evidence


def slopes(energy, state, size):
    """Forward and backward differences along each parameter."""
    steps = size * np.eye(PARAMETER_COUNT, dtype=np.float32)
    steps[-SHAPE_COUNT:] *= 20
    ahead, behind = (np.array([energy(stepped(state, sign * step)) for step in steps]) for sign in (1, -1))
    return (ahead - energy(state)) / steps.diagonal(), (energy(state) - behind) / steps.diagonal()


@pytest.mark.parametrize("name", GEOMETRIC)
def test_a_geometric_term_has_the_gradient_of_its_energy(problem, name):
    state, evidence = problem

    def evaluate(state):
        rows, body = empty_rows(8000), pose_body(MODEL, state, len(MODEL.radii))
        return GEOMETRIC[name](rows, body, evidence), rows, body

    _, rows, body = evaluate(state)
    assert rows.used[0] > 0
    gradient = rows.residuals[: rows.used[0]] @ jacobian(MODEL, state, body, rows)
    # A step may change which sphere is nearest, which the energy jumps at; one of several steps will not.
    numeric = np.concatenate([slopes(lambda s: evaluate(s)[0], state, size) for size in (1e-4, 3e-4, 1e-3)])
    error = abs(numeric - gradient).min(0)
    assert (error < 0.05 * abs(gradient) + 0.002 * abs(gradient).max()).mean() > 0.95


def test_the_jacobian_is_the_derivative_of_the_markers(problem):
    state, rng, count = problem[0], np.random.default_rng(1), len(MODEL.radii)
    rows = empty_rows(count)
    rows.markers[:, 0], rows.markers[:, 1] = np.arange(count), rng.integers(-1, count, count)
    rows.markers[::2, 1], rows.directions[:], rows.used[0] = -1, rng.normal(size=(count, 3)), count

    def residuals(step):
        markers = np.vstack([pose_body(MODEL, stepped(state, step), count).markers, np.zeros(3)])
        return ((markers[rows.markers[:, 0]] - markers[rows.markers[:, 1]]) * rows.directions).sum(1)

    numeric = [(residuals(step) - residuals(-step)) / 0.02 for step in 0.01 * np.eye(PARAMETER_COUNT, dtype=np.float32)]
    analytic = jacobian(MODEL, state, pose_body(MODEL, state, count), rows)
    np.testing.assert_allclose(analytic, np.transpose(numeric), atol=3e-4)


def empty_system():
    return System(np.zeros((PARAMETER_COUNT,) * 2, np.float32), np.zeros(PARAMETER_COUNT, np.float32))


@pytest.mark.parametrize("name", DIRECT)
def test_a_prior_term_has_the_gradient_of_its_energy(problem, name):
    (state, evidence), system = problem, empty_system()
    assert DIRECT[name](system, state, evidence) > 0
    numeric = np.mean(slopes(lambda s: DIRECT[name](empty_system(), s, evidence), state, 1e-2), axis=0)
    np.testing.assert_allclose(system.gradient, numeric, atol=0.01 * abs(numeric).max())
    assert np.linalg.eigvalsh(system.hessian.astype(float)).min() > -1e-2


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

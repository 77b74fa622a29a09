"""Made-up problems for the fit, in which every term has something to say. Near the origin, where float32 is finest."""

import numpy as np
from posewire.trackers.body.model import ANGLE_COUNT, KEYPOINT_COUNT, SHAPE_COUNT, BodyState, load_body_model, pose_body
from posewire.trackers.body.prior import load_prior
from posewire.trackers.body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE
from posewire.trackers.fit.constants import Constants
from posewire.trackers.fit.evidence import DepthViews, Evidence, FloorPlane, History, Targets
from scipy.spatial.transform import Rotation

MODEL, (PRIOR, _), CONSTANTS = load_body_model(), load_prior(), Constants.current()
MARKERS = KEYPOINT_COUNT + 120
_ARMS_IN_THE_TRUNK = {("left_shoulder", "z"): -1.9, ("right_shoulder", "z"): 1.9, ("left_hip", "z"): -0.3}


def single(values):
    return np.ascontiguousarray(values, np.float32)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def random_state(rng):
    angles = rng.normal(0, 0.25, ANGLE_COUNT)
    for (bone, axis), angle in _ARMS_IN_THE_TRUNK.items():
        angles[(BONE[bone] == ANGLE_BONES) & ("xyz".index(axis) == ANGLE_AXES)] = angle
    root = Rotation.from_rotvec(rng.normal(0, 0.3, 3)).as_matrix()
    return BodyState(*map(single, (rng.normal(0, 0.05, 3), root, angles, rng.normal(0, 0.5, SHAPE_COUNT))))


def random_problem(seed, model=MODEL, targets=30):
    """Two cameras see through the whole body, and a few points near it; its feet are under the floor."""
    rng = np.random.default_rng(seed)
    state = random_state(rng)
    markers = pose_body(model, state, MARKERS).markers
    points = markers[rng.integers(KEYPOINT_COUNT, MARKERS, 16)] + rng.normal(0, 0.025, (16, 3))
    views = DepthViews(
        origins=single([(0, 0, -3), (0, 0, 3)]),
        axes=single([np.eye(3), np.diag([-1, 1, -1])]),
        focals=single([100, 100]),
        free_depth=np.full((2, 96, 96), 9, np.float32),
        noise=single([0.015, 0.025]),
        points=single(points),
        weights=single(rng.uniform(0.3, 1, 16)),
        starts=np.array([0, 8, 16]),
    )
    keypoints = rng.integers(KEYPOINT_COUNT, size=targets, dtype=np.int32)
    places, rays = markers[keypoints] + rng.normal(0, 0.05, (targets, 3)), unit(rng.normal(size=(targets, 3)))
    wanted = Targets(keypoints, single(places), single(rays), *single(rng.uniform(0.01, 0.06, (2, targets))))
    up = single(unit(np.array([0.2, 1, -0.15])))
    root = single(rng.normal(size=(SHAPE_COUNT, SHAPE_COUNT)))
    history = History(random_state(rng), 1.0, root @ root.T)
    return state, Evidence(views, wanted, FloorPlane(up, np.float32(-np.quantile(markers @ up, 0.1))), history)

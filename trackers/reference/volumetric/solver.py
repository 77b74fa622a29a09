"""One person's pose in `volumetric`: swarms around the last pose, with the discriminative pose among the particles."""

from functools import cache

import numpy as np
from scipy.spatial.transform import Rotation

from ... import tuning
from ...body.joints import JOINT_COUNT, joint_rotations
from ...body.kinematics import Skin, skin_points
from ...body.model import KEYPOINT_COUNT, BodyState, PosedBody, load_body_model, pose_body
from ...fit.support import point_support
from ...people.observation import Observation
from ...people.skeleton_builder import Estimate
from ...tracker import Tracker, TrackerOptions
from ..network_method import NetworkMethod
from ..sized_body import SizedBody
from ..tracker import ReferenceTracker
from .objective import COST, BindSkeleton, BindSpheres, Problem, discrepancy, point_cost, point_gaps, posed
from .parameters import FROM_ANGLES, GROUPS, SPREADS, TURN, Group
from .swarm import search
from .volume import carve

PARTICLES, GENERATIONS = 16, 18
"""For each group of parameters."""
_POINTS_A_VIEW = 450
_WITHIN_REACH = 0.12
"""Metres from a group's surface, in either hypothesis, beyond which a point is none of its concern."""


@cache
def _markers(number: int) -> tuple[np.ndarray, np.ndarray]:
    """A group's spheres, and all others."""
    group = GROUPS[number]
    spheres = np.arange(KEYPOINT_COUNT, KEYPOINT_COUNT + group.spheres)
    own = np.isin(load_body_model().skin.bones[spheres, 0], group.bones)
    return spheres[own], spheres[~own]


class VolumeSolver:
    def __init__(self) -> None:
        self._body, self._rng = SizedBody(), np.random.default_rng(0)
        self._last: tuple[np.ndarray, np.ndarray] | None = None
        """The parameters, and the pelvis's rotation."""
        self._motion = np.zeros_like(SPREADS)
        unbounded = np.full(6, np.inf)
        lowest, highest = FROM_ANGLES @ self._body.prior.lowest, FROM_ANGLES @ self._body.prior.highest
        self._limits = np.array([[*-unbounded, *lowest], [*unbounded, *highest]], np.float32)

    def update(self, time: float, observations: list[Observation]) -> Estimate:
        model, (state, _) = self._body.model, self._body.update(observations[0])
        body = pose_body(model, state, KEYPOINT_COUNT + max(group.spheres for group in GROUPS))
        skeleton = BindSkeleton(model.head_mean + model.head_basis @ state.shape, model.bind_to_rest, state.root)
        detected, last = self._hypotheses(state)
        clouds = [observation.point_cloud() for observation in observations]
        points = np.concatenate([cloud.points[cloud.weights > 0.5][:_POINTS_A_VIEW] for cloud in clouds])
        points = np.insert(points, COST, 1, axis=1)  # what each costs when nothing explains it
        volume = carve([observation.view for observation in observations], body.markers[:KEYPOINT_COUNT])

        whole = Problem(skeleton, self._surface(body, np.concatenate(_markers(0))), volume, points)
        if discrepancy(whole, detected) < discrepancy(whole, last):
            last, self._motion = detected, np.zeros_like(SPREADS)

        pose = detected
        for number, group in enumerate(GROUPS):
            own, others = _markers(number)
            surface, before = self._surface(body, own), pose.copy()
            before[group.parameters] = last[group.parameters]
            gaps = np.minimum(*(point_gaps(skeleton, surface, hypothesis, points) for hypothesis in (pose, before)))
            near = points[gaps < _WITHIN_REACH]
            near[:, COST] = point_cost(point_gaps(skeleton, self._surface(body, others), pose, near))
            pose = self._search(Problem(skeleton, surface, volume, near[near[:, COST] > 0.1]), group, pose, last)

        bones = posed(skeleton, pose)
        self._motion = (pose - last).clip(-4 * SPREADS, 4 * SPREADS)
        self._last = pose, bones.rotations[0]
        keypoints = skin_points(bones, self._skin(np.arange(KEYPOINT_COUNT)), body.bind_markers[:KEYPOINT_COUNT])
        weights = np.concatenate([cloud.weights for cloud in clouds])
        support = point_support(keypoints, np.concatenate([cloud.points for cloud in clouds]), weights)[:JOINT_COUNT]
        confidence = support / (support + tuning.output.LEAST_SUPPORT)
        return Estimate(keypoints[:JOINT_COUNT], joint_rotations(bones), confidence, confidence > 0.5)

    def _hypotheses(self, state: BodyState) -> tuple[np.ndarray, np.ndarray]:
        """The discriminative pose and the last one, both with the pelvis's turn measured from the former's."""
        detected = np.concatenate([state.position, np.zeros(3, np.float32), FROM_ANGLES @ state.angles])
        if self._last is None:
            return detected, detected
        last, root = self._last
        last[TURN] = Rotation.from_matrix(state.root.T @ root).as_rotvec()
        return detected, last

    def _search(self, problem: Problem, group: Group, pose: np.ndarray, last: np.ndarray) -> np.ndarray:
        free, shape = group.parameters, (PARTICLES, len(group.parameters))
        onward = self._motion[free] * np.linspace(0, 1, PARTICLES, dtype=np.float32)[:, None]
        starts = last[free] + onward + SPREADS[free] * self._rng.standard_normal(shape, np.float32)
        starts[:3] = last[free], pose[free], last[free] + self._motion[free]
        return search(problem, pose, free, starts, self._limits, self._rng.random((GENERATIONS, *shape, 2), np.float32))

    def _skin(self, markers: np.ndarray) -> Skin:
        return Skin(*(field[markers] for field in self._body.model.skin))

    def _surface(self, body: PosedBody, markers: np.ndarray) -> BindSpheres:
        model = self._body.model
        return BindSpheres(
            body.bind_markers[markers], model.normals[markers], model.radii[markers], self._skin(markers)
        )


def create(options: TrackerOptions) -> Tracker:
    return ReferenceTracker(NetworkMethod(VolumeSolver, all_views=True, remembers=True, zooms=(1.0,)), options)

"""`disjoint`, in the role of FHBT: tracking by detection, with each part fitted by itself and then assembled.

The depth network proposes where the parts are. No pose passes from one frame to the next, only the body's size.
"""

import numpy as np

from .. import tuning
from ..body.joints import JOINT_COUNT
from ..body.model import KEYPOINT_COUNT, pose_body
from ..body.skeleton import BONES, KEYPOINT, SIDES
from ..fit.evidence import Targets
from ..people.observation import Observation
from ..people.skeleton_builder import Estimate
from ..tracker import Tracker, TrackerOptions
from .network_method import NetworkMethod, network_confidence
from .orientation import rotations_of
from .rigid_part import fit_part
from .sized_body import SizedBody
from .surface import Spheres, surface_gaps
from .tracker import ReferenceTracker

# A part: the bones whose surface it has, and the keypoints that it carries.
_TRUNK = (
    ("pelvis waist", "pelvis spine left_hip right_hip"),
    (
        "spine chest left_clavicle right_clavicle",
        "spine chest neck left_clavicle right_clavicle left_shoulder right_shoulder",
    ),
    ("neck skull", "neck head nose"),
)
_SIDE = (
    ("shoulder", "shoulder elbow"),
    ("elbow wrist", "elbow wrist hand"),
    ("hip", "hip knee"),
    ("knee", "knee ankle"),
    ("ankle", "ankle foot"),
)
_NAMES = [[names.split() for names in part] for part in _TRUNK] + [
    [[f"{side}_{name}" for name in names.split()] for names in part] for side in SIDES for part in _SIDE
]
_PART_KEYPOINTS = [np.array([KEYPOINT[name] for name in keypoints]) for _, keypoints in _NAMES]
_PART_OF_BONE = np.array([next(i for i, (bones, _) in enumerate(_NAMES) if bone in bones) for bone in BONES])
_SEEN_FROM = 4.0
"""Depth points, of 6 cm² each, at which a part is as likely to be seen as not."""


class _Assembler:
    def __init__(self) -> None:
        self._body = SizedBody()

    def update(self, time: float, observations: list[Observation]) -> Estimate:
        (observation,) = observations
        state, targets = self._body.update(observation)
        model, cloud = self._body.model, observation.point_cloud()
        body = pose_body(model, state, len(model.radii))
        centres = body.markers - body.normals * model.radii[:, None]
        rays = body.markers - observation.view.camera_to_tracking[:3, 3]
        facing = (rays * body.normals).sum(1) < tuning.terms.POINT_FACING * np.linalg.norm(rays, axis=1)
        facing &= model.radii > 0
        parts = _PART_OF_BONE[model.skin.bones[:, 0]]

        def spheres(chosen: np.ndarray) -> Spheres:
            return Spheres(centres[chosen], model.radii[chosen], body.markers[chosen])

        owners = parts[facing][surface_gaps(spheres(facing), cloud.points)[0]]
        sums, weights, support = np.zeros((KEYPOINT_COUNT, 3)), np.zeros(KEYPOINT_COUNT), np.zeros(KEYPOINT_COUNT)
        for part, keypoints in enumerate(_PART_KEYPOINTS):
            own = Targets(*(field[keypoints] for field in targets))
            points, point_weights = cloud.points[owners == part], cloud.weights[owners == part]
            surface = spheres(facing & (parts == part))
            joints, inliers = fit_part(surface, body.markers[keypoints], own, points, point_weights)
            seen = inliers**2 / (inliers**2 + _SEEN_FROM**2)
            sums[keypoints] += (seen + 0.1) * joints
            weights[keypoints] += seen + 0.1
            support[keypoints] = np.maximum(support[keypoints], seen)
        assembled = sums / weights[:, None]
        confidence = support[:JOINT_COUNT] * network_confidence(observation)
        return Estimate(assembled[:JOINT_COUNT], rotations_of(assembled), confidence, confidence > 0.5)


def create(options: TrackerOptions) -> Tracker:
    return ReferenceTracker(NetworkMethod(_Assembler, all_views=False, remembers=True, zooms=(1.0,)), options)

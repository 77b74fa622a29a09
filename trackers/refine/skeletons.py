"""From a stretch of refined poses to the skeletons that users get."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...protocol.messages import UNKNOWN_HANDS
from .. import tuning
from ..body.joints import JOINT_COUNT, in_world, joint_rotations
from ..body.model import KEYPOINT_COUNT, pose_body
from ..body.skeleton import KEYPOINT
from ..fit.evidence import FloorPlane
from ..fit.support import disagreement, point_support
from ..people.body_fitter import height_of_shape
from ..people.confidence import joint_confidence
from ..people.feet import Feet
from ..tracker import Pose, Skeleton
from .journal import Page
from .measured_pose import MeasuredPose
from .own_body import OwnBody
from .smoother import frame_steps
from .trajectory import Stretch


class Moment(NamedTuple):
    """A page of the journal, and what the whole recording showed of the room."""

    page: Page
    to_world: np.ndarray
    """(4, 4) float32, from the tracking frame."""
    floor_found: bool

    @property
    def floor_known(self) -> bool:
        return self.floor_found or self.page.floor_known

    @property
    def floor(self) -> FloorPlane:
        return FloorPlane(self.to_world[1, :3], self.to_world[1, 3])


def skeletons(
    id: int, body: OwnBody, stretch: Stretch, moments: Sequence[Moment], measured_poses: Mapping[int, MeasuredPose]
) -> Iterator[Skeleton]:
    """One for each of the stretch's moments. Where there is no measured pose, all joints are inferred."""
    posed = [pose_body(body.model, state, KEYPOINT_COUNT) for state in stretch.states]
    joints = np.array([each.markers[:JOINT_COUNT] for each in posed])
    clock = np.cumsum([0, *frame_steps(np.array([moments[index].page.time for index in stretch.moments]))]) / 30
    velocities = np.gradient(joints, clock, axis=0) if len(clock) > 1 else np.zeros_like(joints)
    height, feet, confidence = height_of_shape(body.shape), Feet(), np.ones(JOINT_COUNT)
    for index, (bones, _, keypoints, _), velocity in zip(stretch.moments, posed, velocities, strict=True):
        moment, measured_pose = moments[index], measured_poses.get(index)
        if measured_pose is None:
            shown, tracked = tuning.output.COASTING_CONFIDENCE * confidence, np.zeros(JOINT_COUNT, bool)
        else:
            views, targets = measured_pose.measurement.views, measured_pose.measurement.targets
            support = point_support(keypoints, views.points, views.weights)
            _, confidence, tracked = joint_confidence(disagreement(keypoints, targets).errors, support)
            shown = confidence
        feet.update(keypoints[:JOINT_COUNT], velocity, moment.floor)
        pose = Pose(*in_world(keypoints[:JOINT_COUNT], joint_rotations(bones), moment.to_world))
        yield Skeleton(
            id=id,
            confidence=float(shown.mean()),
            pose=pose,
            raw_pose=pose,
            joint_confidence=shown,
            tracked=tracked,
            velocity=moment.to_world[:3, :3] @ velocity[KEYPOINT["pelvis"]],
            height=height,
            foot_contact=feet.contact(tracked & moment.floor_known, moment.page.views),
            hands=measured_pose.hands if measured_pose else UNKNOWN_HANDS,
        )

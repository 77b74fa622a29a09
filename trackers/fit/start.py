"""A pose to start from, made from keypoints alone."""

import numpy as np

from ..body.model import KEYPOINT_COUNT, SHAPE_COUNT, BodyModel, BodyState, pose_body
from ..body.prior import HIPS, LIMB_ANGLES, LimbExamples, girdle_frames, limb_directions
from ..body.skeleton import KEYPOINT

_STRAIGHT = np.eye(3, dtype=np.float32)


def with_limbs_from(examples: LimbExamples, keypoints: np.ndarray, angles: np.ndarray, limbs: np.ndarray) -> np.ndarray:
    """`angles` with each of the chosen `limbs` (4,) as in the example that points most like it."""
    likeness = (examples.directions @ limb_directions(keypoints)[:, :, None]).squeeze(2)  # (4, examples)
    best, own_angles = likeness[limbs].argmax(1), LIMB_ANGLES[limbs]
    return np.where(own_angles.any(0), (examples.angles[best] * own_angles).sum(0), angles)


def start_from(
    model: BodyModel, examples: LimbExamples, keypoints: np.ndarray, shape: np.ndarray | None = None
) -> BodyState:
    """Example limbs on hips that are placed and turned like those given."""
    angles = with_limbs_from(examples, keypoints, examples.angles[0], np.ones(len(LIMB_ANGLES), bool))
    position = np.ascontiguousarray(keypoints[KEYPOINT["pelvis"]], np.float32)
    state = BodyState(position, _STRAIGHT, angles, np.zeros(SHAPE_COUNT, np.float32) if shape is None else shape)
    own = girdle_frames(pose_body(model, state, KEYPOINT_COUNT).markers)[HIPS]
    return state._replace(root=(girdle_frames(keypoints)[HIPS].T @ own).astype(np.float32))

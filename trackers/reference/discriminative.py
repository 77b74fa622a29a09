"""`discriminative`, in the role of OpenNI: the depth networks alone, on each frame by itself."""

from ..body.joints import JOINT_COUNT
from ..people.observation import Observation
from ..people.skeleton_builder import Estimate
from ..tracker import Tracker, TrackerOptions
from .network_method import NetworkMethod, network_confidence
from .orientation import rotations_of
from .tracker import ReferenceTracker

_ZOOMS = (1.0, 0.92, 0.92)


class _AsDetected:
    def update(self, time: float, observations: list[Observation]) -> Estimate:
        keypoints, confidence = observations[0].keypoints, network_confidence(observations[0])
        return Estimate(keypoints[:JOINT_COUNT], rotations_of(keypoints), confidence, confidence > 0.5)


def create(options: TrackerOptions) -> Tracker:
    return ReferenceTracker(NetworkMethod(_AsDetected, all_views=False, remembers=False, zooms=_ZOOMS), options)

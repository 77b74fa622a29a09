"""VRChat's OSC trackers, numbered as SlimeVR numbers them."""

import warnings
from collections.abc import Iterable

import numpy as np
from scipy.spatial.transform import Rotation

from ...protocol.joints import INDEX
from ...protocol.messages import Body
from ..settings.outputs import TrackerGroup
from .output import OutputStatus
from .udp import message
from .unity import unity_pose

_TRACKERS: dict[TrackerGroup, list[tuple[str, str, str]]] = {
    "hip": [("1", "pelvis", "pelvis")],
    "feet": [("2", "left_ankle", "left_ankle"), ("3", "right_ankle", "right_ankle")],
    "knees": [("4", "left_knee", "left_hip"), ("5", "right_knee", "right_hip")],
    "chest": [("6", "chest", "chest")],
    "elbows": [("7", "left_elbow", "left_shoulder"), ("8", "right_elbow", "right_shoulder")],
}
"""Its number, the joint that it sits at, and the joint that turns it: knees and elbows are worn above the joint."""

STILL_HEAD_WEIGHT = 0.06
"""Of each new measurement, in the running mean of a head that is still."""
MOVING_HEAD_METRES = 0.04
"""A head this far from that mean has moved, and is followed at once."""

# A level thigh is such a pose. SciPy's angles still give the right rotation.
warnings.filterwarnings("ignore", "Gimbal lock detected")


class VrChat:
    one_person = True

    def __init__(self, groups: Iterable[TrackerGroup]) -> None:
        trackers = [("head", "head", "head"), *(tracker for group in groups for tracker in _TRACKERS[group])]
        self._addresses = [f"/tracking/trackers/{number}" for number, _, _ in trackers]
        self._placed_by = [INDEX[joint] for _, joint, _ in trackers]
        self._turned_by = [INDEX[joint] for _, _, joint in trackers]
        self._heads: dict[int, np.ndarray] = {}

    def pose(self, slot: int, body: Body) -> list[bytes]:
        positions, rotations = unity_pose(body)
        # VRChat aligns the spaces at the root of the head, which lies between our neck and the head's centre.
        positions[INDEX["head"]] = self._steadied(slot, (positions[INDEX["head"]] + positions[INDEX["neck"]]) / 2)
        places = positions[self._placed_by].tolist()
        angles = Rotation.from_quat(rotations[self._turned_by]).as_euler("YXZ", degrees=True).tolist()
        messages = []
        for address, place, (y, x, z) in zip(self._addresses, places, angles, strict=True):
            messages += message(f"{address}/position", "fff", *place), message(f"{address}/rotation", "fff", x, y, z)
        return messages

    def status(self, status: OutputStatus) -> list[bytes]:
        return []  # The protocol has no such message: an absent person's trackers fall silent.

    def _steadied(self, slot: int, head: np.ndarray) -> np.ndarray:
        """VRChat shifts all trackers by the head's on every frame, so its noise would shake the feet, as lag would."""
        mean = self._heads.get(slot, head)
        moved = float(np.linalg.norm(head - mean)) / MOVING_HEAD_METRES
        self._heads[slot] = head if not moved < 1 else mean + max(STILL_HEAD_WEIGHT, moved**4) * (head - mean)
        return self._heads[slot]

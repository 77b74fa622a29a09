"""A humanoid's finger bones for VMC, curled by each hand's state."""

from functools import cache

from scipy.spatial.transform import Rotation

from ...protocol.messages import Hands
from .udp import message

_FIST = 6
_CURLS = {"open": 0, "unknown": 2, "closed": _FIST}
"""In steps from flat to a fist. A hand whose state is unknown is relaxed."""
_STEPS_A_FRAME = 2
_BONES = ("Proximal", "Intermediate", "Distal")
# Each bone of a typical adult's left hand in Unity's axes: metres from its parent, and its rotation vector in a fist.
_BENDS = ((0, 0, 80), (0, 0, 95), (0, 0, 65))
_FINGERS = {
    "Thumb": (((-0.02, -0.01, 0.02), (-0.03, 0, 0.03), (-0.023, 0, 0.023)), ((35, -10, 20), (0, -35, 0), (0, -55, 0))),
    "Index": (((-0.088, 0, 0.027), (-0.043, 0, 0), (-0.024, 0, 0)), _BENDS),
    "Middle": (((-0.09, 0, 0.006), (-0.047, 0, 0), (-0.028, 0, 0)), _BENDS),
    "Ring": (((-0.085, 0, -0.013), (-0.044, 0, 0), (-0.027, 0, 0)), _BENDS),
    "Little": (((-0.077, 0, -0.03), (-0.035, 0, 0), (-0.019, 0, 0)), _BENDS),
}


class Fingers:
    """One avatar's. They take three frames from flat to a fist, so that they do not snap."""

    def __init__(self) -> None:
        self._curls = {"Left": _CURLS["unknown"], "Right": _CURLS["unknown"]}

    def pose(self, hands: Hands) -> list[bytes]:
        for side, hand in (("Left", hands.left), ("Right", hands.right)):
            curl = self._curls[side]
            self._curls[side] = min(max(_CURLS[hand.state], curl - _STEPS_A_FRAME), curl + _STEPS_A_FRAME)
        return [packed for side, curl in self._curls.items() for packed in _hand(side, curl)]


@cache
def _hand(side: str, curl: int) -> tuple[bytes, ...]:
    mirror, messages = 1 if side == "Left" else -1, []
    for finger, (offsets, fist) in _FINGERS.items():
        turns = Rotation.from_rotvec([(x, mirror * y, mirror * z) for x, y, z in fist], degrees=True) ** (curl / _FIST)
        for bone, (x, y, z), turn in zip(_BONES, offsets, turns.as_quat().tolist(), strict=True):
            messages.append(message("/VMC/Ext/Bone/Pos", "fffffff", mirror * x, y, z, *turn, text=side + finger + bone))
    return tuple(messages)

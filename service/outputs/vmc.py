"""The Virtual Motion Capture protocol, as a Performer: one humanoid's bones, each relative to its parent."""

from collections import defaultdict

from ...protocol.humanoid import LIMB_BONES
from ...protocol.joints import INDEX, PARENTS
from ...protocol.messages import Body
from ...protocol.transforms import parent_relative_positions, parent_relative_rotations
from .output import OutputStatus
from .udp import message
from .unity import unity_pose
from .vmc_fingers import Fingers

_BONES = {"spine": "Spine", "chest": "Chest", "neck": "Neck", "head": "Head"} | LIMB_BONES
"""Unity's HumanBodyBones by the joint that each starts at, but for Hips."""
_JOINTS = [INDEX[joint] for joint in _BONES]
_LOADED, _CALIBRATED, _NORMAL_MODE = 1, 3, 0


class Vmc:
    one_person = True

    def __init__(self) -> None:
        self._fingers: defaultdict[int, Fingers] = defaultdict(Fingers)

    def pose(self, slot: int, body: Body) -> list[bytes]:
        positions, rotations = unity_pose(body)
        offsets = parent_relative_positions(positions, rotations, PARENTS)[_JOINTS].tolist()
        turns = parent_relative_rotations(rotations, PARENTS)[_JOINTS].tolist()
        # The root carries the walk over the floor, so a receiver that ignores it keeps the avatar on the spot.
        x, y, z = positions[INDEX["pelvis"]].tolist()
        return [
            message("/VMC/Ext/Root/Pos", "fffffff", x, 0, z, 0, 0, 0, 1, text="root"),
            message("/VMC/Ext/Bone/Pos", "fffffff", 0, y, 0, *rotations[INDEX["pelvis"]].tolist(), text="Hips"),
            *(
                message("/VMC/Ext/Bone/Pos", "fffffff", *offset, *turn, text=bone)
                for bone, offset, turn in zip(_BONES.values(), offsets, turns, strict=True)
            ),
            *(self._fingers[slot].pose(body.hands) if body.hands else ()),
        ]

    def status(self, status: OutputStatus) -> list[bytes]:
        return [
            message("/VMC/Ext/OK", "iiii", _LOADED, _CALIBRATED, _NORMAL_MODE, status.active[0]),
            message("/VMC/Ext/T", "f", status.seconds),
        ]

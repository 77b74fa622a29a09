"""The paper's 35 parameters on the shared body model, and the groups in which the swarm searches them.

The first six are the pelvis's position, and its turn from a reference rotation. The rest are `PARAMETERS`' angles.
"""

from typing import NamedTuple

import numpy as np

from ...body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE, BONES, SIDES
from ..paper_body import PARAMETERS

TURN = slice(3, 6)
_SHARED_BY = {"torso": ("waist", "spine", "chest"), "head": ("neck", "skull")}


def _pose_map() -> np.ndarray:
    turns = np.zeros((len(PARAMETERS), len(BONES), 3), np.float32)
    turns[TURN, BONE["pelvis"]] = np.eye(3)
    for index, name in list(enumerate(PARAMETERS))[6:]:
        joint, _, axis = name.rpartition("_")
        bones = [BONE[bone] for bone in _SHARED_BY.get(joint, (joint,))]
        turns[index, bones, "xyz".index(axis)] = 1 / len(bones)
    return turns


POSE_MAP = _pose_map()
"""(35, bones, 3) the rotation vectors that a unit of each parameter adds."""
FROM_ANGLES = (POSE_MAP[6:, ANGLE_BONES, ANGLE_AXES] > 0).astype(np.float32)
"""(29, angles) takes the body model's joint angles to the paper's."""


class Group(NamedTuple):
    parameters: np.ndarray
    bones: np.ndarray
    """Those whose surface is judged."""
    spheres: int
    """How many of the model's spheres, over the whole body, it is judged with."""


def _group(parameters: tuple[str, ...], bones: tuple[str, ...], spheres: int) -> Group:
    chosen = [index for index, name in enumerate(PARAMETERS) if name in parameters or name[:-2] in parameters]
    return Group(np.array(chosen), np.array([BONE[bone] for bone in bones]), spheres)


def _sided(side: str, *names: str) -> tuple[str, ...]:
    return tuple(f"{side}_{name}" for name in names)


_TRUNK = ("pelvis", "waist", "spine", "chest", "left_clavicle", "right_clavicle", "neck", "skull")
GROUPS = (
    _group((*PARAMETERS[:6], "torso"), (*_TRUNK, "left_hip", "right_hip"), 400),
    _group(("head",), ("neck", "skull"), 700),
    *(
        _group(
            _sided(side, "clavicle", "shoulder", "elbow"), _sided(side, "clavicle", "shoulder", "elbow", "wrist"), 500
        )
        for side in SIDES
    ),
    *(_group(_sided(side, "hip", "knee", "ankle"), _sided(side, "hip", "knee", "ankle"), 500) for side in SIDES),
)
"""From the trunk outwards. One swarm for all 35 would need far more particles than a CPU has time for."""

SPREADS = np.array(
    [0.009] * 3 + [0.03] * 3 + [0.1 if "elbow" in n or "shoulder" in n else 0.045 for n in PARAMETERS[6:]], np.float32
)
"""Metres and radians by which particles start around the last pose."""

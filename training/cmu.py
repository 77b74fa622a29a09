"""Reads CMU motion capture (ASF skeletons, AMC motions) as poses of our skeleton."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ..protocol.errors import InputError
from ..trackers.body.skeleton import ANGLE_AXES, ANGLE_BONES, BONE_PARENTS, BONES, SIDES

FRAME_STEP = 4
"""CMU's frames are numbered at 120 Hz; we take them at 30."""

_SIDE_SOURCES = {
    "clavicle": "clavicle",
    "shoulder": "humerus",
    "elbow": "radius",
    "wrist": "hand",
    "hip": "femur",
    "knee": "tibia",
    "ankle": "foot",
}
_SOURCES = {
    "pelvis": "root",
    "waist": "lowerback",
    "spine": "upperback",
    "chest": "thorax",
    "neck": "upperneck",
    "skull": "head",
} | {f"{side}_{bone}": side[0] + source for side in SIDES for bone, source in _SIDE_SOURCES.items()}


class Segment(NamedTuple):
    parent: str
    axes: Rotation
    """The frame in which its angles are given."""
    freedoms: list[int]


def read_skeleton(path: Path) -> dict[str, Segment]:
    """The segments below the root, parents first."""
    bones, _, hierarchy = path.read_text().partition(":hierarchy")
    blocks = {}
    for block in re.findall(r"begin(.*?)end", bones, re.DOTALL):
        fields = {words[0]: words[1:] for words in map(str.split, block.splitlines()) if words}
        axes = Rotation.from_euler("xyz", [float(word) for word in fields["axis"][:3]], degrees=True)
        blocks[fields["name"][0]] = axes, ["xyz".index(word[1]) for word in fields.get("dof", [])]
    families = [words for words in map(str.split, hierarchy.splitlines()) if len(words) > 1]
    return {child: Segment(parent, *blocks[child]) for parent, *children in families for child in children}


def _read_channels(path: Path) -> dict[str, np.ndarray]:
    channels: dict[str, list[list[str]]] = {}
    wanted = False
    for name, *values in filter(None, map(str.split, path.read_text().splitlines())):
        if name.isdigit():
            wanted = int(name) % FRAME_STEP == 1
        elif wanted:
            channels.setdefault(name, []).append(values)
    return {name: np.array(rows, float) for name, rows in channels.items()}


def _rest_alignment(bone: str, skeleton: dict[str, Segment]) -> Rotation:
    """From our T-pose to CMU's, in which the legs are spread and the elbows' hinges are tilted."""
    side, _, name = bone.partition("_")
    if name in ("hip", "knee", "ankle"):
        return skeleton[f"{side[0]}tibia"].axes
    if name in ("shoulder", "elbow", "wrist"):
        hinge = skeleton[f"{side[0]}radius"].axes.apply([1, 0, 0])
        return Rotation.from_rotvec([np.arctan(hinge[2] / hinge[1]), 0, 0])
    return Rotation.identity()


def read_motion(path: Path, skeleton: dict[str, Segment]) -> np.ndarray:
    """Poses (frames, bones, 3)."""
    channels = _read_channels(path)
    turned = {"root": Rotation.from_euler("xyz", channels["root"][:, 3:], degrees=True)}
    for name, (parent, axes, freedoms) in skeleton.items():
        angles = np.zeros((len(channels["root"]), 3))
        angles[:, freedoms] = channels.get(name, 0)
        turned[name] = turned[parent] * axes * Rotation.from_euler("xyz", angles, degrees=True) * axes.inv()
    turned["upperneck"] *= Rotation.from_rotvec(0.6 * (turned["upperneck"].inv() * turned["lowerneck"]).as_rotvec())
    ours: list[Any] = [turned[_SOURCES[bone]] * _rest_alignment(bone, skeleton) for bone in BONES]
    local = [own if up < 0 else ours[up].inv() * own for own, up in zip(ours, BONE_PARENTS, strict=True)]
    free = np.zeros((len(BONES), 3))
    free[0] = free[ANGLE_BONES, ANGLE_AXES] = 1
    return (np.stack([rotation.as_rotvec() for rotation in local], axis=1) * free).astype(np.float32)


def read_path(path: Path) -> np.ndarray:
    """The root's positions (frames, 3) in metres."""
    return _read_channels(path)["root"][:, :3] * 0.0254 / 0.45


def read_folder(folder: Path) -> list[np.ndarray]:
    """Every SUBJECT_TRIAL.amc of a folder, each beside its SUBJECT.asf."""
    paths = sorted(folder.glob("*.amc"))
    if not paths:
        raise InputError(f"{folder} holds no .amc motion files")
    return [read_motion(path, read_skeleton(path.with_name(path.name.split("_")[0] + ".asf"))) for path in paths]

"""The labels of Berkeley MHAD (Ofli et al., 2013): its motion capture."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from ...drivers.datasets.mhad import KINECTS, KinectPair, MhadTake, mhad_take, mocap_frames, open_kinect, read_pose
from ...drivers.driver import SourceError
from ...drivers.losses import despite_losses
from ...protocol.joints import INDEX, JOINTS
from ...simulation.renderer import to_camera
from ...trackers.body.skeleton import SIDES, mirror_order
from .bvh import read_positions
from .labelled import LabelledMoment, LabelledRecording, as_joints

_SIDE = {"clavicle": "Shoulder", "shoulder": "Arm", "elbow": "ForeArm", "wrist": "Hand"}
_LEG = {"hip": "UpLeg", "knee": "Leg", "ankle": "Foot", "foot": "ToeBase"}
BVH_NAMES = {"pelvis": "Hips", "spine": "spine1", "chest": "spine2", "neck": "Neck"} | {
    f"{side}_{ours}": side.title() + theirs for side in SIDES for ours, theirs in (_SIDE | _LEG).items()
}


def read_truth(take: MhadTake, kinect: str) -> np.ndarray:
    """(frames, 23, 3) in that Kinect's frame."""
    path = take.root / f"Mocap/SkeletalData/skl_{take.stem}.bvh"
    theirs = read_positions(path, mocap_frames(take, kinect))
    if missing := sorted({*BVH_NAMES.values(), "Head"} - theirs.keys()):
        raise SourceError(f"{path}: has no joint named {', '.join(missing)}")
    head = (theirs["Head"] + theirs.get("HeadEnd", theirs["Head"])) / 2
    joints = as_joints({ours: theirs[name] for ours, name in BVH_NAMES.items()} | {"head": head}) / 100
    # Published loaders disagree on which leg is which. A body's hips and shoulders point the same way.
    hips, shoulders = (joints[:, INDEX[f"left_{n}"]] - joints[:, INDEX[f"right_{n}"]] for n in ("hip", "shoulder"))
    if np.nansum(hips * shoulders) < 0:
        legs = [index for index, name in enumerate(JOINTS) if name.endswith(tuple(_LEG))]
        joints[:, legs] = joints[:, mirror_order(JOINTS)[legs]]
    return to_camera(joints, read_pose(take.root, kinect))


def _play(take: MhadTake) -> Iterator[LabelledMoment]:
    kinect = take.kinect or KINECTS[0]
    truth = read_truth(take, kinect)
    if take.kinect is None and take.folder(KINECTS[1]).is_dir():
        moments = KinectPair(take).moments()
    else:
        moments = ([frame] for frame in iter(open_kinect(take, kinect).read, None))
    for frames in despite_losses(moments):
        people = truth[frames[0].index : frames[0].index + 1]
        yield LabelledMoment(frames, people if np.isfinite(people).any() else None)


def recording_of(take: MhadTake) -> LabelledRecording:
    return LabelledRecording(take.stem, partial(_play, take), f"s{take.subject}", f"a{take.action}")


def recordings(root: Path) -> list[LabelledRecording]:
    """Every take that has its motion capture and the first Kinect's images."""
    takes = (mhad_take(path) for path in sorted(root.glob("Mocap/SkeletalData/*.bvh")))
    return [recording_of(take) for take in takes if take and take.folder(KINECTS[0]).is_dir()]

"""Berkeley MHAD (Ofli et al., 2013) as its authors distribute it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from ...drivers.driver import SourceError
from ...drivers.frame import Camera, Frame
from ...drivers.json_file import rigid_pose
from ...drivers.losses import Losses
from ...protocol.joints import INDEX, JOINTS
from ...simulation.renderer import to_camera
from ...trackers.body.skeleton import SIDES, mirror_order
from .bvh import read_positions
from .files import ImagePairs, despite_losses, parsing
from .layouts import MhadTake, mhad_take
from .recording import Labelled, Recording, as_joints

KINECTS = ("01", "02")
_SIDE = {"clavicle": "Shoulder", "shoulder": "Arm", "elbow": "ForeArm", "wrist": "Hand"}
_LEG = {"hip": "UpLeg", "knee": "Leg", "ankle": "Foot", "foot": "ToeBase"}
BVH_NAMES = {"pelvis": "Hips", "spine": "spine1", "chest": "spine2", "neck": "Neck"} | {
    f"{side}_{ours}": side.title() + theirs for side in SIDES for ours, theirs in (_SIDE | _LEG).items()
}


def read_camera(root: Path, kinect: str) -> Camera:
    with parsing(root / f"Calibration/camcfg_k{kinect}.yml", "OpenCV's YAML with Camera_1: K and Dist") as text:
        storage = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        lens = storage.getNode("Camera_1")

        def numbers(key: str) -> list[float]:
            node = lens.getNode(key)
            return [node.at(i).real() for i in range(node.size())] if node.isSeq() else np.ravel(node.mat()).tolist()

        (fx, _, cx, _, fy, cy, *_), (k1, k2, p1, p2, *_) = numbers("K"), numbers("Dist")
        width, height = (int(lens.getNode(key).real()) for key in ("imgWidth", "imgHeight"))
        if not min(fx, fy, width, height) > 0:
            raise ValueError
        return Camera(width, height, fx, fy, cx, cy, 0.001, (k1, k2, p1, p2))


def read_pose(root: Path, kinect: str) -> np.ndarray:
    """camera_to_world in metres."""
    path = root / f"Calibration/RwTw_k{kinect}.txt"
    with parsing(path, "Rw= with 9 numbers and Tw= with 3") as text:
        values = np.array(re.findall(r"[-+]?[\d.]+(?:[eE][-+]?\d+)?", text), float).reshape(4, 3)
    world_to_camera = np.vstack([np.column_stack([values[:3], values[3] / 1000]), (0, 0, 0, 1)])
    return np.linalg.inv(rigid_pose(world_to_camera.tolist(), str(path)))


def _mocap_frames(take: MhadTake, kinect: str) -> np.ndarray:
    """For each of a Kinect's frames, the frame of the motion capture that shows the same moment."""
    path = take.root / f"Kinect/Correspondences/corr_moc_kin{kinect}_{take.stem}.txt"
    with parsing(path, "a row for each image, with the motion capture's frame in its third column") as text:
        frames = np.array([int(float(line.split()[2])) for line in text.splitlines() if line.strip()])
        if not len(frames):
            raise ValueError
        return frames


def open_kinect(take: MhadTake, kinect: str) -> ImagePairs:
    folder = take.folder(kinect)
    if not folder.is_dir():
        raise SourceError(f"{folder}: no such folder")
    camera = read_camera(take.root, kinect)
    return ImagePairs(folder, camera, r"(kin_\w+)_depth_(\d+)\.pgm", r"\1_color_\2.ppm", first=0)


class KinectPair:
    """Both Kinects as a recording of a rig: each frame of the first, then the second's that is nearest in time."""

    live = False

    def __init__(self, take: MhadTake) -> None:
        self._take = take
        self._kinects = [open_kinect(take, kinect) for kinect in KINECTS]
        self._poses = [read_pose(take.root, kinect) for kinect in KINECTS]
        self._clocks = [_mocap_frames(take, kinect) for kinect in KINECTS]
        self.length = self._kinects[0].length
        self._frames = chain.from_iterable(self.moments())

    def moments(self) -> Iterator[list[Frame]]:
        (first, second), (clock, other_clock) = self._kinects, self._clocks
        partners = np.array([index for index in second.indices if index < len(other_clock)], int)
        a_frame = np.ptp(clock) / max(len(clock) - 1, 1)
        losses, count = Losses(), 0
        for index in first.indices:
            if not (own := first.frame(index, losses)):
                continue
            frames, count = [own], count + 1
            if index < len(clock) and len(partners):
                gaps = abs(other_clock[partners] - clock[index])
                if gaps.min() <= a_frame and (partner := second.frame(int(partners[gaps.argmin()]), losses)):
                    frames.append(partner)
            yield [
                replace(frame, index=index, elapsed=frames[0].elapsed, view=view, camera_to_world=self._poses[view])
                for view, frame in enumerate(frames)
            ]
        losses.report(self._take.stem, count, self.length)

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def close(self) -> None:
        pass


def read_truth(take: MhadTake, kinect: str) -> np.ndarray:
    """(frames, 23, 3) in that Kinect's frame."""
    path = take.root / f"Mocap/SkeletalData/skl_{take.stem}.bvh"
    theirs = read_positions(path, _mocap_frames(take, kinect))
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


def _play(take: MhadTake) -> Iterator[Labelled]:
    kinect = take.kinect or KINECTS[0]
    truth = read_truth(take, kinect)
    if take.kinect is None and take.folder(KINECTS[1]).is_dir():
        moments = KinectPair(take).moments()
    else:
        moments = ([frame] for frame in iter(open_kinect(take, kinect).read, None))
    for frames in despite_losses(moments):
        people = truth[frames[0].index : frames[0].index + 1]
        yield Labelled(frames, people if np.isfinite(people).any() else None)


def recording_of(take: MhadTake) -> Recording:
    return Recording(take.stem, partial(_play, take), f"s{take.subject}", f"a{take.action}")


def recordings(root: Path) -> list[Recording]:
    """Every take that has its motion capture and the first Kinect's images."""
    takes = (mhad_take(path) for path in sorted(root.glob("Mocap/SkeletalData/*.bvh")))
    return [recording_of(take) for take in takes if take and take.folder(KINECTS[0]).is_dir()]

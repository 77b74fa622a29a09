"""The two Kinects of Berkeley MHAD (Ofli et al., 2013), as its authors distribute it."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ..driver import SourceError
from ..frame import Camera, Frame
from ..json_file import rigid_pose
from ..losses import Losses
from .image_pairs import ImagePairs
from .text_file import parsing

KINECTS = ("01", "02")
_KINECT_FOLDER = re.compile(r"Kinect/Kin(\d\d)/S(\d\d)/A(\d\d)/R(\d\d)")
_MOTION_FILE = re.compile(r"Mocap/SkeletalData/skl_s(\d\d)_a(\d\d)_r(\d\d)\.bvh")


class MhadTake(NamedTuple):
    """Numbers are two digits, as in the files' names."""

    root: Path
    subject: str
    action: str
    repetition: str
    kinect: str | None = None
    """None for both."""

    @property
    def stem(self) -> str:
        return f"s{self.subject}_a{self.action}_r{self.repetition}"

    def folder(self, kinect: str) -> Path:
        return self.root / f"Kinect/Kin{kinect}/S{self.subject}/A{self.action}/R{self.repetition}"


def mhad_take(path: Path) -> MhadTake | None:
    """For one Kinect's folder of images, or for a take's BVH file, which stands for both Kinects."""
    path = Path(os.path.abspath(path))
    if os.path.isdir(path) and (match := _KINECT_FOLDER.fullmatch("/".join(path.parts[-5:]))):
        return MhadTake(path.parents[4], match[2], match[3], match[4], match[1])
    if os.path.isfile(path) and (match := _MOTION_FILE.fullmatch("/".join(path.parts[-3:]))):
        return MhadTake(path.parents[2], *match.groups())
    return None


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


def mocap_frames(take: MhadTake, kinect: str) -> np.ndarray:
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
        self._clocks = [mocap_frames(take, kinect) for kinect in KINECTS]
        self.length, self.losses = self._kinects[0].length, Losses()
        self._frames = chain.from_iterable(self.moments())

    def moments(self) -> Iterator[list[Frame]]:
        (first, second), (clock, other_clock) = self._kinects, self._clocks
        partners = np.array([index for index in second.indices if index < len(other_clock)], int)
        a_frame = np.ptp(clock) / max(len(clock) - 1, 1)
        losses, count = self.losses, 0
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

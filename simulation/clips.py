"""Writes a film as clip folders with their truth: python -m posewire.simulation.clips FOLDER [SCENE...]"""

from pathlib import Path
from typing import Annotated

import cv2
import msgspec
import numpy as np
import typer

from ..drivers.camera_file import CameraFile
from ..drivers.rig_file import RigCamera, encode_rig
from ..protocol.joints import JOINTS
from .film import Film, Truth
from .suite import SCENES, named_scene

TRUTH_FILE = "ground_truth.npz"
"""`version`, `joints` (names), `camera_to_world` (views, 4, 4), and each field of `Truth` with frames in front."""


def write_film(film: Film, folder: Path) -> Path:
    """Fill a new folder, and give the SOURCE that plays it: the folder itself, or for several cameras a rig file."""
    viewpoints, camera = film.scene.viewpoints, film.camera
    clips = [folder] if len(viewpoints) == 1 else [folder / f"camera{view}" for view in range(len(viewpoints))]
    lens = {name: getattr(camera, name) for name in ("width", "height", "fx", "fy", "cx", "cy", "depth_scale")}
    folder.mkdir(parents=True)
    for clip in clips:
        (clip / "depth").mkdir(parents=True)
        (clip / "color").mkdir()
        (clip / "camera.json").write_bytes(msgspec.json.encode(CameraFile(**lens, fps=film.scene.fps)))
    truths = []
    for frames, truth in film:
        truths.append(truth)
        for clip, frame in zip(clips, frames, strict=True):
            assert frame.color is not None
            cv2.imencode(".png", frame.depth)[1].tofile(clip / "depth" / f"{frame.index:06}.png")
            cv2.imencode(".jpg", frame.color[..., ::-1])[1].tofile(clip / "color" / f"{frame.index:06}.jpg")
    fields = {name: np.array([getattr(truth, name) for truth in truths]) for name in Truth._fields}
    np.savez_compressed(
        folder / TRUTH_FILE, allow_pickle=False, version=1, joints=JOINTS, camera_to_world=viewpoints, **fields
    )
    if len(clips) == 1:
        return folder
    rig = folder / f"{folder.name}.json"
    cameras = [RigCamera(str(clip), pose) for clip, pose in zip(clips, viewpoints, strict=True)]
    rig.write_bytes(encode_rig(cameras, folder))
    return rig


def read_truth(folder: Path) -> list[Truth]:
    with np.load(folder / TRUTH_FILE) as stored:
        return [Truth(*fields) for fields in zip(*(stored[name] for name in Truth._fields), strict=True)]


def main(folder: Path, scenes: Annotated[list[str] | None, typer.Argument()] = None, seed: int = 0) -> None:
    """Write the named scenes, or all of them, each into FOLDER/SCENE."""
    for name in scenes or SCENES:
        if name not in SCENES:
            raise typer.BadParameter(f"unknown scene {name!r}; choose from {', '.join(SCENES)}")
        if (folder / name).exists():
            raise typer.BadParameter(f"{folder / name} exists already")
        print(write_film(Film(named_scene(name, seed)), folder / name))


if __name__ == "__main__":
    typer.run(main)

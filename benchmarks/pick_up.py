"""How often a person is picked up within three frames, by stance: python -m benchmarks.pick_up CMU_FOLDER

Each trial is one frozen person in a furnished room, seen from depth alone by a random sensor 2 to 4 m away.
"""

from pathlib import Path

import numpy as np
import typer
from posewire.drivers.frame import Camera, Frame
from posewire.simulation import furniture
from posewire.simulation.figure import random_body
from posewire.simulation.garments import outfit
from posewire.simulation.mesh import join
from posewire.simulation.renderer import blank, draw, look_at, to_camera
from posewire.simulation.sensor import measure, random_sensor
from posewire.trackers.hybrid import HybridTracker, create
from posewire.trackers.tracker import TrackerOptions
from posewire.training.cmu import read_folder
from posewire.training.poses import make_bank

CAMERA = Camera(640, 480, 525.0, 525.0, 319.5, 239.5)
OPTIONS = TrackerOptions(color=False)


def trial(pose: np.ndarray, rng: np.random.Generator) -> float:
    """The mean joint error in the third frame; NaN if nobody is reported there."""
    person, _ = outfit(random_body(rng), rng).posed(pose, (0, 0, 0), rng.uniform(0, 2 * np.pi), 0, rng)
    props = [furniture.KINDS[kind](rng).placed((x, 0, -1.6)) for kind, x in (("chair", -1.2), ("table", 1.3))]
    viewpoint = look_at((0, rng.uniform(0.8, 2.4), rng.uniform(2, 4)), person.keypoints[1])
    canvas, sensor, tracker = blank(CAMERA), random_sensor(rng), HybridTracker(OPTIONS, None)
    draw(canvas, join([person.mesh, furniture.room((-3, -2.5), (3, 5), 3), *props]), CAMERA, viewpoint)
    frames = (Frame(measure(canvas.nearness, CAMERA.fx, sensor, rng), None, CAMERA, i, i / 30) for i in range(3))
    result = [tracker.update([frame]) for frame in frames][-1]
    true = to_camera(person.keypoints[:-1], viewpoint)
    found = (to_camera(skeleton.pose.positions, result.camera_to_world[0]) for skeleton in result.skeletons)
    error = min((np.linalg.norm(joints - true, axis=1).mean() for joints in found), default=np.inf)
    return error if error < 0.5 else np.nan


def main(motion: Path, trials: int = 60, seed: int = 1) -> None:
    create(OPTIONS)
    rng = np.random.default_rng(seed)
    bank = make_bank(read_folder(motion), 100 * trials, rng)
    print("| Stance | Picked up % | Median error mm |\n|---|---|---|")
    for stance in np.unique(bank.stances):
        errors = np.array([trial(pose, rng) for pose in bank.poses[bank.stances == stance][:trials]])
        print(f"| {stance} | {100 * np.isfinite(errors).mean():.0f} | {1000 * np.nanmedian(errors):.0f} |")


if __name__ == "__main__":
    typer.run(main)

"""How far `posewire calibrate` is from the truth, as the pose of each further camera relative to the first.

python -m benchmarks.calibration RIG.json...      # rigs of recordings, whose poses are the true ones
python -m benchmarks.calibration                  # the simulated `rig` scene: each sensor kind, three people
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from posewire.drivers.rig_file import read_rig
from posewire.evaluation.markdown import markdown_table
from posewire.protocol.errors import InputError
from posewire.service.calibration.session import watch
from posewire.service.calibration.solve import place_cameras
from posewire.simulation.clips import write_film
from posewire.simulation.film import Film
from posewire.simulation.sensor import SENSORS
from posewire.simulation.suite import named_scene
from posewire.trackers.tracker import TrackerOptions
from scipy.spatial.transform import Rotation


def simulated_rigs() -> Iterator[Path]:
    for sensor in SENSORS:
        for seed in range(3):
            with TemporaryDirectory() as folder:
                scene = replace(named_scene("rig", seed), sensor=sensor)
                yield write_film(Film(scene), Path(folder) / f"{sensor}-{seed}")


def errors(rig: Path) -> Iterator[dict[str, object]]:
    cameras = read_rig(rig)
    try:
        camera_logs, _ = watch([camera.source for camera in cameras], TrackerOptions(smoothing=False))
        estimates = place_cameras(camera_logs)
    except InputError as error:
        yield {"rig": rig.stem, "refused": str(error).partition(": ")[2].partition(";")[0]}
        return
    true = [np.asarray(camera.camera_to_world) for camera in cameras]
    for view, estimate in list(enumerate(estimates))[1:]:
        found = true[0] @ np.linalg.inv(estimates[0].camera_to_world) @ estimate.camera_to_world
        turn = Rotation.from_matrix(found[:3, :3] @ true[view][:3, :3].T)
        yield {
            "rig": rig.stem,
            "mm": f"{1000 * np.linalg.norm((found - true[view])[:3, 3]):.1f}",
            "degrees": f"{np.degrees(turn.magnitude()):.2f}",
            "residual mm": f"{1000 * (estimate.residual or 0):.0f}",
            "from": ", ".join(estimate.evidence),
        }


if __name__ == "__main__":
    rigs = map(Path, sys.argv[1:]) if sys.argv[1:] else simulated_rigs()
    print(markdown_table([row for rig in rigs for row in errors(rig)]))

"""Scales a model and solves a skeleton file in OpenSim with examples/opensim, and compares its angles with ours.

    python benchmarks/opensim_angles.py MODEL.osim SKELETONS.jsonl...

Needs `pip install opensim`, and a full-body model with Rajagopal's names. Takes the first person of each file.
"""

import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import opensim
import posewire
from posewire.service.exports.export import export

SETUP = Path(__file__).parents[1] / "examples/opensim"
ANGLES = {
    "hip_flexion": "hip_flexion",
    "knee_flexion": "knee_angle",
    "ankle_dorsiflexion": "ankle_angle",
    "elbow_flexion": "elbow_flex",
}


def solve(model: Path, skeletons: Path, folder: Path) -> tuple[float, list[float]]:
    """The markers' mean RMS error in mm, and each angle's mean difference in degrees."""
    person = next(iter(posewire.load(skeletons).people.values()))
    shutil.copytree(SETUP, folder, dirs_exist_ok=True)
    shutil.copy(model, folder / "model.osim")
    export(skeletons, folder / "motion.trc", person=person.id, inferred=True)
    with chdir(folder):
        opensim.ScaleTool("scale.xml").run()
        opensim.InverseKinematicsTool("ik.xml").run()
    motion, errors = (opensim.TimeSeriesTable(str(next(folder.glob(name)))) for name in ("*.mot", "*errors.sto"))
    times, differences = np.array(motion.getIndependentColumn()), []
    for ours, theirs in ANGLES.items():
        solved = [motion.getDependentColumn(f"{theirs}_{side}").to_numpy() for side in "lr"]
        at_our_frames = [np.interp(person.elapsed - person.elapsed[0], times - times[0], each) for each in solved]
        tracked = [person.angles[f"{side}_{ours}"] for side in ("left", "right")]
        differences.append(float(np.nanmean(abs(np.subtract(at_our_frames, tracked)))))
    return 1000 * errors.getDependentColumn("marker_error_RMS").to_numpy().mean(), differences


def main(model: str, *files: str) -> None:
    opensim.Logger.removeFileSink()
    opensim.Logger.setLevelString("error")
    print("file  marker_mm", *ANGLES, sep="  ")
    for file in map(Path, files):
        with TemporaryDirectory() as folder:
            error, differences = solve(Path(model), file, Path(folder))
        print(file.stem, f"{error:.1f}", *(f"{each:.1f}" for each in differences), sep="  ")


if __name__ == "__main__":
    main(*sys.argv[1:])

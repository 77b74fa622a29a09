"""How far exported joints are from tracked ones, when other people's libraries read the files back.

    python -m benchmarks.export_accuracy SKELETONS.jsonl...      # from `posewire track`, in `world` coordinates

Every person in every frame counts, except frames that lie between two of a resampled file's.
"""

import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from posewire.protocol.joints import JOINTS
from posewire.protocol.skeleton_file import read_frames
from posewire.service.exports.export import export

from tests.exports.readers import READERS


def tracked_people(source: Path) -> dict[int, dict[float, list[tuple[float, float, float]]]]:
    people = defaultdict(dict)
    for frame in read_frames(source):
        for body in frame.bodies:
            people[body.id][frame.elapsed] = [body.joints[name].position for name in JOINTS]
    return people


def errors_mm(source: Path, out: Path, rigid: bool) -> list[np.ndarray]:
    """For each person, (frames, joints)."""
    errors = []
    for person, poses in tracked_people(source).items():
        export(source, out, person=person, rigid=rigid, inferred=True, overwrite=True)
        read_times, read_joints = READERS[out.suffix[1:]](out)
        times = np.array(list(poses)) - min(poses) + read_times[0]
        tracked, read = np.nonzero(abs(times[:, None] - read_times) < 0.001)
        errors.append(1000 * np.linalg.norm(np.array(list(poses.values()))[tracked] - read_joints[read], axis=-1))
    return errors


def main(*sources: str) -> None:
    print("format       people  frames  mean_mm  p99_mm  worst_mm  people_within_10_mm")
    with TemporaryDirectory() as folder:
        for ending, rigid in [*((ending, False) for ending in READERS), ("bvh", True)]:
            out = Path(folder) / f"out.{ending}"
            people = [errors for source in sources for errors in errors_mm(Path(source), out, rigid)]
            errors, within = np.concatenate(people), sum(errors.max() <= 10 for errors in people)
            figures = f"{errors.mean():8.3f} {np.percentile(errors, 99):7.3f} {errors.max():9.3f}"
            print(f"{ending + ' --rigid' * rigid:12} {len(people):6} {len(errors):7} {figures} {within:20}")


if __name__ == "__main__":
    main(*sys.argv[1:])

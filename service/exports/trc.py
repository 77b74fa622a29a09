"""TRC, for OpenSim: one person's markers in metres, x forward, y up, z to the right."""

import re

import numpy as np

from .job import Job
from .markers import MARKERS, MarkerSampler
from .tracks import chunks

_WORLD_TO_OPENSIM = np.array([[0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]])


def write_trc(job: Job) -> str | None:
    (person,) = job.people
    ticks, fps = job.resampler.ticks(job.people), job.resampler.fps
    facts = {
        "DataRate": fps,
        "CameraRate": fps,
        "NumFrames": len(ticks),
        "NumMarkers": len(MARKERS),
        "Units": "m",
        "OrigDataRate": fps,
        "OrigDataStartFrame": ticks.start + 1,
        "OrigNumFrames": len(ticks),
    }
    # TRC files are opened in spreadsheets too: the name must stay one cell, and not become a formula.
    name = re.sub(r"^-|[^\w.-]", "_", job.path.name, flags=re.ASCII)
    if person.floor == "assumed":
        name += "(floor:assumed)"  # Readers insist on every other cell of the header.
    header = (
        ("PathFileType", 4, "(X/Y/Z)", name),
        facts.keys(),
        facts.values(),
        ("Frame#", "Time", *(f"{marker}\t\t" for marker in MARKERS)),
        ("", "", *(f"{axis}{number}" for number in range(1, len(MARKERS) + 1) for axis in "XYZ")),
        (),
    )
    row = "%d\t%.6f" + "\t%.5f" * (3 * len(MARKERS)) + "\n"
    markers = MarkerSampler(job)
    with job.path.open("w", encoding="ascii") as file:
        file.writelines("\t".join(map(str, cells)) + "\n" for cells in header)
        for chunk in chunks(ticks):
            points = markers.sample(person, chunk) @ _WORLD_TO_OPENSIM.T
            table = np.column_stack([chunk + 1, chunk / fps, points.reshape(len(chunk), -1)])
            file.write((row * len(chunk) % tuple(table.ravel().tolist())).replace("nan", "NaN"))
    return markers.remark()

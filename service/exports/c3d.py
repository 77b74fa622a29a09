"""C3D: markers in millimetres, x forward, y left, z up.

Written here because ezc3d holds a whole file in memory, and its files end after 65,535 frames (36 minutes).
"""

import struct
from collections.abc import Sequence

import numpy as np

from ...protocol.coordinates import from_world
from .job import Job
from .markers import MARKERS, MarkerSampler
from .tracks import chunks

MAX_PEOPLE = 255 // len(MARKERS)
"""A parameter lists at most 255 labels."""
_BLOCK = 512
_MAX_WORD = 0xFFFF
_KEY, _INTEL = 0x50, 84
_FLOATS = -1.0
"""A negative scale says that points are stored as floats."""

_Value = str | Sequence[str] | np.ndarray | np.generic


def write_c3d(job: Job) -> str | None:
    ticks, markers = job.resampler.ticks(job.people), MarkerSampler(job)
    with job.path.open("wb") as file:
        file.write(_head(job, ticks))
        for chunk in chunks(ticks):
            points = np.zeros((len(chunk), len(job.people), len(MARKERS), 4), "<f4")
            for index, person in enumerate(job.people):
                points[:, index, :, :3] = 1000 * from_world("ros").positions(markers.sample(person, chunk))
            points[np.isnan(points[..., 0])] = 0, 0, 0, -1  # A negative residual marks a point as missing.
            file.write(points.tobytes())
        file.write(bytes(-file.tell() % _BLOCK))
    return markers.remark()


def _head(job: Job, ticks: range) -> bytes:
    """The header block and the parameter blocks."""
    subjects = [f"person{person.id}" for person in job.people]
    prefixes = [f"{subject}:" for subject in subjects] if len(subjects) > 1 else [""]
    labels = [prefix + marker for prefix in prefixes for marker in MARKERS]
    # Frame numbers show when a person came, but only while they fit the header's 16 bits.
    first = ticks.start + 1 if ticks.stop < _MAX_WORD else 1
    last = first + len(ticks) - 1

    def parameters(data_block: int) -> bytes:
        return _parameters(
            {
                "POINT": {
                    "USED": np.uint16(len(labels)),
                    "SCALE": np.float32(_FLOATS),
                    "RATE": np.float32(job.resampler.fps),
                    "DATA_START": np.uint16(data_block),
                    "FRAMES": np.uint16(min(len(ticks), _MAX_WORD)),
                    "LONG_FRAMES": np.float32(len(ticks)),
                    "LABELS": labels,
                    "DESCRIPTIONS": ["simulated" if job.simulated else " "] * len(labels),
                    "UNITS": "mm",
                    "X_SCREEN": "+Y",
                    "Y_SCREEN": "+Z",
                },
                "ANALOG": {"USED": np.uint16(0), "RATE": np.float32(0), "GEN_SCALE": np.float32(1)},
                "FORCE_PLATFORM": {"USED": np.uint16(0)},
                "TRIAL": {
                    "ACTUAL_START_FIELD": np.array([first], "<u4").view("<u2"),
                    "ACTUAL_END_FIELD": np.array([last], "<u4").view("<u2"),
                },
                "SUBJECTS": {
                    "USED": np.uint16(len(subjects)),
                    "NAMES": subjects,
                    "USES_PREFIXES": np.uint16(len(subjects) > 1),
                    "LABEL_PREFIXES": [prefix or " " for prefix in prefixes],
                },
                "MANUFACTURER": {"SOFTWARE": "Posewire"},
                "POSEWIRE": {"FLOOR": job.people[0].floor or "unknown"},
            }
        )

    data_block = 2 + len(parameters(0)) // _BLOCK
    header = struct.pack(
        "<BBHHHHHfHHf",
        2,
        _KEY,
        len(labels),
        0,
        first,
        min(last, _MAX_WORD),
        0,
        _FLOATS,
        data_block,
        0,
        job.resampler.fps,
    )
    return header.ljust(_BLOCK, b"\0") + parameters(data_block)


def _parameters(groups: dict[str, dict[str, _Value]]) -> bytes:
    def record(name: str, group: int, content: bytes) -> bytes:
        content += b"\0"  # an empty description
        return struct.pack("<bb", len(name), group) + name.encode() + struct.pack("<h", 2 + len(content)) + content

    records = b""
    for number, (group, members) in enumerate(groups.items(), 1):
        records += record(group, -number, b"")
        records += b"".join(record(name, number, _typed(value)) for name, value in members.items())
    blocks = (4 + len(records)) // _BLOCK + 1
    return (bytes([1, _KEY, blocks, _INTEL]) + records).ljust(blocks * _BLOCK, b"\0")


def _typed(value: _Value) -> bytes:
    """A parameter's element size (-1 for text), dimensions and data."""
    if isinstance(value, np.ndarray | np.generic):
        size, shape, data = value.itemsize, value.shape, value.tobytes()
    elif isinstance(value, str):
        size, shape, data = -1, (len(value),), value.encode()
    else:
        width = max(map(len, value))
        size, shape, data = -1, (width, len(value)), "".join(text.ljust(width) for text in value).encode()
    return struct.pack("<bB", size, len(shape)) + bytes(shape) + data

"""CSV: a row for each person in each frame, at the recorded times and in the file's own coordinates."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ...protocol.anatomy import joint_angle_series
from ...protocol.coordinates import to_world
from ...protocol.joints import JOINTS
from ...protocol.messages import Coordinates
from .recording import CHUNK
from .source import chosen_frames
from .worlds import Worlds

_LEADING = (
    *("frame", "seconds", "time", "person", "confidence", "coordinates", "simulated"),
    *("left_foot_contact", "right_foot_contact"),
)
_PER_JOINT = ("x", "y", "z", "qx", "qy", "qz", "qw", "confidence", "state")
_TRAILING = ("floor", "world")


def write_csv(source: Path, person: int | None, path: Path) -> None:
    rows = _rows(source, person)
    with path.open("wb") as file:
        while chunk := list(islice(rows, CHUNK)):
            coordinates = chunk[0][0][_LEADING.index("coordinates")]
            angles = _angles(np.array([numbers for _, numbers, _ in chunk]), coordinates)
            if not file.tell():
                joint_columns = [f"{joint}_{column}" for joint in JOINTS for column in _PER_JOINT]
                file.write(",".join([*_LEADING, *angles, *joint_columns, *_TRAILING]).encode() + b"\r\n")
            degrees = np.column_stack(list(angles.values())).round(2).tolist()
            # A JSON array of numbers and fixed words is a CSV row, and far quicker to write. No cell is user text.
            lines = (
                msgspec.json.encode(leading + own_degrees + joints)[1:-1] + b"\r\n"
                for (leading, _, joints), own_degrees in zip(chunk, degrees, strict=True)
            )
            file.write(b"".join(lines).replace(b"null", b"").translate(None, b'"'))


def _rows(source: Path, person: int | None) -> Iterator[tuple[list[Any], list[float], list[Any]]]:
    """The leading cells, the pose's numbers, and the cells that follow the angles."""
    start, worlds = None, Worlds(source)
    for frame in chosen_frames(source, person):
        start = frame.elapsed if start is None else start
        worlds.add(frame)
        when = frame.frame, round(frame.elapsed - start, 6), frame.time
        for body in frame.bodies:
            contact = (int(body.foot_contact.left), int(body.foot_contact.right)) if body.foot_contact else (None, None)
            numbers: list[float] = []
            cells: list[Any] = []
            for name in JOINTS:
                joint = body.joints[name]
                pose = joint.position + joint.rotation
                numbers += pose
                cells += pose
                cells += joint.confidence, joint.state
            cells += frame.floor, frame.world
            yield [*when, body.id, body.confidence, frame.coordinates, int(frame.simulated), *contact], numbers, cells
    worlds.warn_as_recorded()


def _angles(numbers: np.ndarray, coordinates: Coordinates) -> dict[str, np.ndarray]:
    joints, upright = numbers.reshape(-1, len(JOINTS), 7), to_world(coordinates)
    angles = joint_angle_series(upright.positions(joints[..., :3]), upright.rotations(joints[..., 3:]))
    if coordinates == "camera":
        angles["trunk_inclination"][:] = np.nan  # Such a file does not say which way is up.
    return angles

"""CSV: a row for each person in each frame, at the recorded times and in the file's own coordinates."""

import csv
import io
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from ...protocol.anatomy import LENGTHS, joint_angle_series
from ...protocol.coordinates import to_world
from ...protocol.inferred import inferred_angles
from ...protocol.joints import JOINTS
from ...protocol.messages import Body, Coordinates
from ...protocol.worlds import Worlds
from .frames import chosen_frames
from .tracks import CHUNK

_LEADING = (
    *("frame", "seconds", "time", "person", "confidence", "coordinates", "simulated"),
    *("left_foot_contact", "right_foot_contact"),
)
_PER_JOINT = ("x", "y", "z", "qx", "qy", "qz", "qw", "confidence", "state")
_TRAILING = (
    *("floor", "world", "height", *(f"{name}_length" for name in LENGTHS)),
    *("left_grip", "left_grip_confidence", "right_grip", "right_grip_confidence"),
    *("posture", "gestures", "zones"),
)


class _Row(NamedTuple):
    leading: list[Any]
    """The cells before the angles."""
    pose: list[float]
    inferred_angles: list[str]
    trailing: list[Any]
    zones: bytes
    """The last cell, and the only one with a user's text."""


def write_csv(source: Path, person: int | None, path: Path, inferred: bool) -> str | None:
    """An angle has no column for its state, so an inferred one is empty unless `inferred`. May give a remark."""
    count = left_out = 0
    rows = _rows(source, person)
    with path.open("wb") as file:
        while chunk := list(islice(rows, CHUNK)):
            coordinates = chunk[0].leading[_LEADING.index("coordinates")]
            angles = _angles(np.array([row.pose for row in chunk]), coordinates)
            count += len(chunk) * len(angles)
            for index, row in enumerate(() if inferred else chunk):
                left_out += len(row.inferred_angles)
                for name in row.inferred_angles:
                    angles[name][index] = np.nan
            if not file.tell():
                joint_columns = [f"{joint}_{column}" for joint in JOINTS for column in _PER_JOINT]
                file.write(",".join([*_LEADING, *angles, *joint_columns, *_TRAILING]).encode() + b"\r\n")
            degrees = np.column_stack(list(angles.values())).round(2).tolist()
            # A JSON array of numbers and fixed words is a CSV row, and far quicker to write.
            for row, own_degrees in zip(chunk, degrees, strict=True):
                cells = msgspec.json.encode(row.leading + own_degrees + row.trailing)[1:-1]
                file.write(b"%b,%b" % (cells.replace(b"null", b"").translate(None, b'"'), row.zones))
    return f"{left_out:,} of {count:,} angles are inferred, and left out (--inferred keeps them)" if left_out else None


def _rows(source: Path, person: int | None) -> Iterator[_Row]:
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
            cells += frame.floor, frame.world, body.height, *map((body.lengths or {}).get, LENGTHS), *_doing(body)
            leading = [*when, body.id, body.confidence, frame.coordinates, int(frame.simulated), *contact]
            guesses = inferred_angles(body.tracked_joints(), frame.floor == "assumed")
            yield _Row(leading, numbers, guesses, cells, _last_cell(*body.zones or ()))
    worlds.warn_as_recorded()


def _doing(body: Body) -> tuple[Any, ...]:
    hands = body.hands
    cells = hands and (hands.left.state, hands.left.confidence, hands.right.state, hands.right.confidence)
    return *(cells or [None] * 4), body.posture, ";".join(body.gestures or ())


@lru_cache(maxsize=256)
def _last_cell(*zones: str) -> bytes:
    """With the row's end. A spreadsheet would run a name that starts like a formula."""
    if not any(zones):
        return b"\r\n"
    row, names = io.StringIO(), ("'" * name.lstrip().startswith(("=", "+", "-", "@")) + name for name in zones)
    csv.writer(row).writerow([";".join(names)])
    return row.getvalue().encode()


def _angles(numbers: np.ndarray, coordinates: Coordinates) -> dict[str, np.ndarray]:
    joints, upright = numbers.reshape(-1, len(JOINTS), 7), to_world(coordinates)
    angles = joint_angle_series(upright.positions(joints[..., :3]), upright.rotations(joints[..., 3:]))
    if coordinates == "camera":
        angles["trunk_inclination"][:] = np.nan  # Such a file does not say which way is up.
    return angles

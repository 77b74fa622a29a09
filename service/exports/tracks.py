"""A skeleton file sorted by person, with the poses on disk so that memory does not grow with its length."""

import struct
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...protocol.coordinates import to_world
from ...protocol.errors import InputError
from ...protocol.joints import JOINTS, PARENTS, REST_POSE
from ...protocol.messages import Coordinates, Floor
from ...protocol.transforms import parent_relative_positions
from ...protocol.worlds import MAX_METRES, Worlds, moved
from .frames import chosen_frames

CHUNK = 1024
"""Frames handled at a time."""
MAX_HOURS = 48
_POSE = struct.Struct(f"={len(JOINTS) * 7}d{len(JOINTS)}?I")
_POSE_FIELDS = np.dtype([("joints", "f8", (len(JOINTS), 7)), ("tracked", "?", len(JOINTS)), ("span", "u4")])
_TYPICAL_OF = 1000
"""Poses that a person's proportions are measured on."""


class Poses(NamedTuple):
    """In `world` coordinates."""

    positions: np.ndarray
    """(frames, 23, 3)"""
    rotations: np.ndarray
    """(frames, 23, 4) global unit quaternions."""

    def offsets(self) -> np.ndarray:
        """(frames, 23, 3) each joint in its parent's axes, and the pelvis in the world's."""
        return parent_relative_positions(self.positions, self.rotations, PARENTS)


@dataclass(frozen=True, eq=False)
class Person:
    id: int
    times: np.ndarray
    """Seconds since the recording's first frame, rising, for each frame that has this person."""
    coordinates: Coordinates
    spool: Path
    source: Path
    moves: np.ndarray
    """(spans, 7) from each of the file's worlds into its last."""
    floor: Floor | None
    """`assumed` if it is so for anyone in the export. None where the file does not say."""

    def poses(self, indices: np.ndarray) -> Poses:
        """The poses at `times[indices]`."""
        rows = self._rows(indices)
        joints = rows["joints"]
        if not (abs(joints) < MAX_METRES).all():
            raise InputError(f"{self.source}: person {self.id} has a joint more than {MAX_METRES:,} m away")
        norms = np.linalg.norm(joints[..., 3:], axis=-1, keepdims=True)
        if norms.min() < 1e-3:
            raise InputError(f"{self.source}: person {self.id} has a rotation that is all zeros")
        positions, rotations = joints[..., :3], joints[..., 3:] / norms
        if len(self.moves) > 1:
            positions, rotations = moved(positions, rotations, self.moves[rows["span"]])
        upright = to_world(self.coordinates)
        return Poses(upright.positions(positions), upright.rotations(rotations))

    def tracked(self, indices: np.ndarray) -> np.ndarray:
        """(frames, 23) which joints of those poses are not inferred."""
        return self._rows(indices)["tracked"]

    def rest_offsets(self) -> np.ndarray:
        """(23, 3) this person's T-pose, standing at the origin: the median of `Poses.offsets`."""
        spread = np.linspace(0, len(self.times) - 1, min(len(self.times), _TYPICAL_OF)).round().astype(int)
        offsets = np.median(self.poses(spread).offsets(), axis=0)
        offsets[0] = 0
        offsets[0, 1] = min(y for _, y, _ in REST_POSE) - rest_positions(offsets)[:, 1].min()
        return offsets

    def _rows(self, indices: np.ndarray) -> np.ndarray:
        with self.spool.open("rb") as file:
            rows = []
            for index in indices.tolist():
                file.seek(index * _POSE.size)
                rows.append(file.read(_POSE.size))
        return np.frombuffer(b"".join(rows), _POSE_FIELDS)


class Tracks(NamedTuple):
    times: np.ndarray
    """Of every frame, in seconds since the first."""
    people: list[Person]
    simulated: bool


def rest_positions(offsets: np.ndarray, parents: Sequence[int] = PARENTS) -> np.ndarray:
    positions = offsets.copy()
    for joint, parent in enumerate(parents[1:], 1):
        positions[joint] += positions[parent]
    return positions


def chunks(indices: range) -> Iterator[np.ndarray]:
    for start in indices[::CHUNK]:
        yield np.arange(start, min(start + CHUNK, indices.stop))


def sort_by_person(source: Path, person: int | None, scratch: Path) -> Tracks:
    """Reads `source` once. The result is usable while the folder `scratch` lasts."""
    times = array("d")
    seen: dict[int, array[float]] = {}
    unwritten: dict[int, list[bytes]] = {}
    coordinates: Coordinates = "world"
    simulated = False
    worlds = Worlds(source)

    def flush() -> None:
        for id_, poses in unwritten.items():
            with (scratch / f"{id_}.poses").open("ab") as file:
                file.writelines(poses)
        unwritten.clear()

    for frame in chosen_frames(source, person):
        times.append(frame.elapsed)
        if frame.elapsed - times[0] > MAX_HOURS * 3600:
            raise InputError(f"{source}: frame {frame.frame} is more than {MAX_HOURS} hours after the first")
        coordinates, simulated = frame.coordinates, simulated or frame.simulated
        worlds.add(frame)
        for body in frame.bodies:
            own_times = seen.setdefault(body.id, array("d"))
            if own_times and own_times[-1] == frame.elapsed:
                continue
            own_times.append(frame.elapsed)
            numbers: list[float] = []
            joints = [body.joints[name] for name in JOINTS]
            for joint in joints:
                numbers += joint.position
                numbers += joint.rotation
            tracked = [joint.state == "tracked" for joint in joints]
            unwritten.setdefault(body.id, []).append(_POSE.pack(*numbers, *tracked, len(worlds.spans) - 1))
        if len(times) % CHUNK == 0:
            flush()
    flush()
    moves, floor = worlds.join()
    people = [
        Person(id_, np.array(seen[id_]) - times[0], coordinates, scratch / f"{id_}.poses", source, moves, floor)
        for id_ in sorted(seen)
    ]
    return Tracks(np.array(times) - times[0], people, simulated)

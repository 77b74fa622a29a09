"""One person's frames of a skeleton file, as NumPy arrays."""

from array import array
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import quaternions
from .anatomy import LENGTHS
from .inferred import ANGLE_JOINTS
from .joints import JOINTS
from .messages import UNKNOWN_HANDS, Body, FrameMessage
from .worlds import moved

Floats = NDArray[np.float64]
_NAN = float("nan")
_MOVED_AT_ONCE = 1024
"""Frames."""


@dataclass(frozen=True, eq=False)
class Person:
    """One id, with a row for each frame that has it. Joints are in the order of `posewire.JOINTS`.

    A number that the file lacks is NaN.
    """

    id: int
    frame: NDArray[np.int64] = field(repr=False)
    """(frames,) the frames' numbers."""
    elapsed: Floats = field(repr=False)
    """(frames,) seconds."""
    time: Floats = field(repr=False)
    """(frames,) Unix seconds."""
    confidence: Floats = field(repr=False)
    """(frames,)"""
    positions: Floats = field(repr=False)
    """(frames, 23, 3) metres."""
    rotations: Floats = field(repr=False)
    """(frames, 23, 4) xyzw, global."""
    joint_confidence: Floats = field(repr=False)
    """(frames, 23)"""
    tracked: NDArray[np.bool_] = field(repr=False)
    """(frames, 23) false where a joint is inferred."""
    velocity: Floats = field(repr=False)
    """(frames, 3) of the pelvis, in metres a second."""
    height: Floats = field(repr=False)
    """(frames,) metres."""
    foot_contact: NDArray[np.bool_] = field(repr=False)
    """(frames, 2) left, right."""
    lengths: dict[str, Floats] = field(repr=False)
    """(frames,) metres, by name."""
    angles: dict[str, Floats] = field(repr=False)
    """(frames,) degrees, by name. NaN where an angle is inferred, unless those were asked for."""
    hands: NDArray[np.str_] = field(repr=False)
    """(frames, 2) the left and right hand's state."""
    hand_confidence: Floats = field(repr=False)
    """(frames, 2)"""
    posture: NDArray[np.str_] = field(repr=False)
    """(frames,)"""
    gestures: list[tuple[str, ...]] = field(repr=False)
    """For each frame."""
    zones: list[tuple[str, ...]] = field(repr=False)
    """For each frame."""

    def __len__(self) -> int:
        return len(self.frame)


class PersonRows:
    """One person's values in flat arrays, which NumPy takes over without a copy."""

    def __init__(self, inferred: bool = False) -> None:
        self._inferred = inferred
        self._frames, self._spans, self._flags = array("q"), array("q"), bytearray()
        self._positions, self._rotations, self._joint_confidence, self._others = (array("d") for _ in range(4))
        self._lengths = {name: array("d") for name in LENGTHS}
        self._angles = {name: array("d") for name in ANGLE_JOINTS}
        self._words: list[tuple[Any, ...]] = []
        self._distinct: dict[tuple[Any, ...], tuple[Any, ...]] = {}

    def add(self, frame: FrameMessage, body: Body, span: int) -> None:
        joints, hands, contact = [body.joints[name] for name in JOINTS], body.hands or UNKNOWN_HANDS, body.foot_contact
        self._positions.fromlist([value for joint in joints for value in joint.position])
        self._rotations.fromlist([value for joint in joints for value in joint.rotation])
        self._joint_confidence.fromlist([joint.confidence for joint in joints])
        self._flags += bytes([joint.state == "tracked" for joint in joints])
        self._flags += bytes([contact.left, contact.right] if contact else 2)
        others = frame.elapsed, frame.time, body.confidence, body.height, hands.left.confidence, hands.right.confidence
        self._others.fromlist([_NAN if value is None else value for value in (*others, *(body.velocity or [None] * 3))])
        guesses = {} if self._inferred else dict.fromkeys(body.inferred_angles or (), _NAN)
        for columns, values in ((self._lengths, body.lengths or {}), (self._angles, (body.angles or {}) | guesses)):
            for name, column in columns.items():
                column.append(values.get(name, _NAN))
        posture = body.posture or "unknown"
        words = hands.left.state, hands.right.state, posture, tuple(body.gestures or ()), tuple(body.zones or ())
        self._words.append(self._distinct.setdefault(words, words))
        self._frames.append(frame.frame)
        self._spans.append(span)

    def person(self, id_: int, moves: np.ndarray) -> Person:
        """`moves` is as `Worlds.join` gives it."""
        count, joints = len(self._frames), len(JOINTS)
        flags = np.frombuffer(self._flags, bool).reshape(count, joints + 2)
        others = np.asarray(self._others).reshape(count, 9)
        left, right, posture, gestures, zones = ([words[index] for words in self._words] for index in range(5))
        person = Person(
            id=id_,
            frame=np.asarray(self._frames),
            elapsed=others[:, 0],
            time=others[:, 1],
            confidence=others[:, 2],
            positions=np.asarray(self._positions).reshape(count, joints, 3),
            rotations=np.asarray(self._rotations).reshape(count, joints, 4),
            joint_confidence=np.asarray(self._joint_confidence).reshape(count, joints),
            tracked=flags[:, :joints],
            velocity=others[:, 6:],
            height=others[:, 3],
            foot_contact=flags[:, joints:],
            lengths={name: np.asarray(column) for name, column in self._lengths.items()},
            angles={name: np.asarray(column) for name, column in self._angles.items()},
            hands=np.column_stack([left, right]),
            hand_confidence=others[:, 4:6],
            posture=np.array(posture),
            gestures=gestures,
            zones=zones,
        )
        spans = np.asarray(self._spans)
        earlier = np.flatnonzero(spans < len(moves) - 1)
        for start in range(0, len(earlier), _MOVED_AT_ONCE):
            rows = earlier[start : start + _MOVED_AT_ONCE]
            own = moves[spans[rows]]
            person.positions[rows], person.rotations[rows] = moved(person.positions[rows], person.rotations[rows], own)
            person.velocity[rows] = quaternions.rotate(own[:, 3:], person.velocity[rows])
        return person

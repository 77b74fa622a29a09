"""A live file's `world` jumps when the floor is found or corrected. Arrays and motion formats get the last one."""

import logging
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from . import quaternions
from .errors import InputError
from .messages import Floor, FrameMessage, Placement

MAX_METRES = 100_000
_IN_PLACE = Placement((0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))

log = logging.getLogger(__name__)


@dataclass
class Span:
    """Frames in a row that share a `world`."""

    key: object
    first_frame: int
    simulated: bool
    first_world: Placement | None
    """None where the file does not say."""
    floor: Floor | None = None
    has_people: bool = False


def moved(positions: np.ndarray, rotations: np.ndarray, moves: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Positions (frames, n, 3) and rotations (frames, n, 4) after each frame's move (frames, 7)."""
    shifts, turns = np.split(moves[:, None], [3], axis=-1)
    return quaternions.rotate(turns, positions) + shifts, quaternions.multiply(turns, rotations)


class Worlds:
    def __init__(self, source: Path) -> None:
        self._source = source
        self.spans: list[Span] = []

    def add(self, frame: FrameMessage) -> None:
        # In files without the counter, a jump shows as a change of `floor`.
        world = None if frame.coordinates == "camera" else frame.floor if frame.world is None else frame.world
        key = frame.simulated, world
        if not self.spans or key != self.spans[-1].key:
            first_world = _IN_PLACE if world == 0 else frame.first_world
            self.spans.append(Span(key, frame.frame, frame.simulated, first_world))
        self.spans[-1].floor = frame.floor
        self.spans[-1].has_people |= bool(frame.bodies)

    def join(self) -> tuple[np.ndarray, Floor | None]:
        """Each span's move into the last `world`, as (spans, 7) shifts and turns; and the least certain floor
        that people then stand on. Logs what the user has to know."""
        moves = np.tile([*_IN_PLACE.position, *_IN_PLACE.rotation], (len(self.spans), 1))
        lasts = {span.simulated: span for span in self.spans}  # The demo's room is not the camera's.
        floors: set[Floor | None] = set()
        jump = None
        for index, span in enumerate(self.spans):
            if not span.has_people:
                continue
            if span is not (last := lasts[span.simulated]):
                if span.first_world and last.first_world:
                    moves[index] = self._move(span.first_world, last.first_world)
                else:
                    last, jump = span, self.spans[index + 1].first_frame
            floors.add(last.floor)
        if jump is not None:
            text = "%s: `world` jumps at frame %d, and the file does not say how far: so does the motion"
            log.warning(text, self._source, jump)
        if "assumed" in floors:
            self._warn_of_floor()
            return moves, "assumed"
        return moves, None if None in floors else "found"

    def warn_as_recorded(self) -> None:
        """For an export that keeps the file's own numbers."""
        used = [span for span in self.spans if span.has_people]
        if len(used) > 1:
            text = "%s: `world` jumps at frame %d: compare positions only between rows of the same `floor` and `world`"
            log.warning(text, self._source, used[1].first_frame)
        if any(span.floor == "assumed" for span in used):
            self._warn_of_floor()

    def _warn_of_floor(self) -> None:
        log.warning("%s: the floor is assumed, so heights above it and the vertical are a guess", self._source)

    def _move(self, before: Placement, after: Placement) -> np.ndarray:
        for placement in (before, after):
            if math.hypot(*placement.position) > MAX_METRES or abs(math.hypot(*placement.rotation) - 1) > 0.01:
                raise InputError(f"{self._source}: a frame's `first_world` is not a position and a unit quaternion")
        turn = quaternions.multiply(np.array(after.rotation), quaternions.invert(np.array(before.rotation)))
        turn /= np.linalg.norm(turn)
        return np.concatenate([after.position - quaternions.rotate(turn, np.array(before.position)), turn])

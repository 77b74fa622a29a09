"""Numbered places that stay with a person, for programs that cannot follow changing ids."""

import math

from ...protocol.messages import Body, FrameMessage

KEPT_SECONDS = 2.0
"""How long an absent person's slot is closed to others, so that a passer-by does not take over during an occlusion."""


class Slots:
    """A newcomer takes the lowest open slot, or waits for one. Someone who returns gets theirs, unless it was taken."""

    def __init__(self, count: int, kept_seconds: float = KEPT_SECONDS) -> None:
        self._kept_seconds = kept_seconds
        self.owners: list[int | None] = [None] * count
        self._last_seen = [-math.inf] * count

    def rearrange(self, sources: list[int | None]) -> None:
        """Each slot becomes the one that had the given index, or a new one."""
        self.owners = [None if slot is None else self.owners[slot] for slot in sources]
        self._last_seen = [-math.inf if slot is None else self._last_seen[slot] for slot in sources]

    def fill(self, frame: FrameMessage) -> list[Body | None]:
        present: dict[int | None, Body] = {body.id: body for body in frame.bodies}
        waiting = sorted((body.id for body in frame.bodies if body.id not in self.owners), reverse=True)
        for slot, owner in enumerate(self.owners):
            if waiting and owner not in present and abs(frame.elapsed - self._last_seen[slot]) > self._kept_seconds:
                self.owners[slot] = waiting.pop()
            if self.owners[slot] in present:
                self._last_seen[slot] = frame.elapsed
        return [present.get(owner) for owner in self.owners]

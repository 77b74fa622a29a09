"""What the people did lately, kept once for all subscribers, so that one who falls behind still gets every event."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from ...protocol.events import People, events_between
from ...protocol.messages import BodyEvent, MissedEvents

KEPT = 10_000
"""Changes. A busy visitor makes about one a second."""
BATCH = 50
"""Changes in one write, which bounds what waits in a stalled connection."""


class Snapshot(NamedTuple):
    frame: int
    elapsed: float
    people: People
    nearest: int | None


class EventLog:
    def __init__(self) -> None:
        self.latest = Snapshot(-1, 0.0, {}, None)
        self.count = 0
        """Changes so far."""
        self._changes: deque[Snapshot] = deque(maxlen=KEPT)

    def add(self, snapshot: Snapshot) -> None:
        if (snapshot.people, snapshot.nearest) != (self.latest.people, self.latest.nearest):
            self._changes.append(snapshot)
            self.count += 1
        self.latest = snapshot

    def after(self, count: int) -> tuple[int, list[Snapshot]]:
        """How many of the changes after the first `count` are forgotten, and a batch of the rest."""
        kept = min(self.count - count, len(self._changes))
        return self.count - count - kept, list(islice(reversed(self._changes), max(kept - BATCH, 0), kept))[::-1]


class EventReader:
    """One subscriber's place in the log. Its first events tell how things stand."""

    def __init__(self, log: EventLog, only_nearest: bool) -> None:
        self._log, self._only_nearest = log, only_nearest
        self._count = log.count
        self._people: People = {}
        self._first: Snapshot | None = log.latest

    @property
    def behind(self) -> bool:
        return self._first is not None or self._count < self._log.count

    def read(self) -> list[BodyEvent | MissedEvents]:
        if self._first is not None:
            missed, snapshots, self._first = 0, [self._first], None
        else:
            missed, snapshots = self._log.after(self._count)
            self._count += missed + len(snapshots)
        events: list[BodyEvent | MissedEvents] = [MissedEvents(missed)] if missed else []
        for frame, elapsed, people, nearest in snapshots:
            if self._only_nearest:
                people = {id: state for id, state in people.items() if id == nearest}
            events += events_between(self._people, people, frame, elapsed)
            self._people = people
        return events

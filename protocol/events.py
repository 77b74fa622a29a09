"""The events that tell what changed about the people between two frames."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .messages import (
    UNKNOWN_HANDS,
    BodyEvent,
    Gesture,
    GestureEvent,
    HandEvent,
    Hands,
    HandState,
    PersonEvent,
    Posture,
    PostureEvent,
    ZoneEvent,
)


class BodyState(NamedTuple):
    """All that has events. The defaults are what a receiver assumes of someone who enters."""

    left: HandState = "unknown"
    right: HandState = "unknown"
    posture: Posture = "unknown"
    gestures: tuple[Gesture, ...] = ()
    zones: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        hands: Hands | None,
        posture: Posture | None,
        gestures: Sequence[Gesture] | None,
        zones: Sequence[str] | None,
    ) -> "BodyState":
        hands = hands or UNKNOWN_HANDS
        return cls(hands.left.state, hands.right.state, posture or "unknown", tuple(gestures or ()), tuple(zones or ()))


People = Mapping[int, BodyState]
"""By id."""


def events_between(before: People, after: People, frame: int, elapsed: float) -> Iterator[BodyEvent]:
    """Whoever leaves first ends their gestures and leaves their zones, so that every start has its end."""
    for id in sorted(before.keys() - after.keys()):
        yield from _changes(id, before[id], before[id]._replace(gestures=(), zones=()), frame, elapsed)
        yield PersonEvent(event="left", id=id, frame=frame)
    for id in sorted(after):
        if id not in before:
            yield PersonEvent(event="entered", id=id, frame=frame)
        if (old := before.get(id, BodyState())) != after[id]:
            yield from _changes(id, old, after[id], frame, elapsed)


def _changes(id: int, old: BodyState, new: BodyState, frame: int, elapsed: float) -> Iterator[BodyEvent]:
    if new.left != old.left:
        yield HandEvent(side="left", state=new.left, id=id, frame=frame, elapsed=elapsed)
    if new.right != old.right:
        yield HandEvent(side="right", state=new.right, id=id, frame=frame, elapsed=elapsed)
    if new.posture != old.posture:
        yield PostureEvent(posture=new.posture, id=id, frame=frame, elapsed=elapsed)
    for gesture in old.gestures:
        if gesture not in new.gestures:
            yield GestureEvent(event="ended", gesture=gesture, id=id, frame=frame, elapsed=elapsed)
    for gesture in new.gestures:
        if gesture not in old.gestures:
            yield GestureEvent(event="started", gesture=gesture, id=id, frame=frame, elapsed=elapsed)
    for zone in old.zones:
        if zone not in new.zones:
            yield ZoneEvent(event="left", zone=zone, id=id, frame=frame, elapsed=elapsed)
    for zone in new.zones:
        if zone not in old.zones:
            yield ZoneEvent(event="entered", zone=zone, id=id, frame=frame, elapsed=elapsed)

"""Hands, postures, gestures and zones in plain OSC: each change once as an event, and the state with every frame."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ...protocol.events import BodyState, People, events_between
from ...protocol.messages import (
    BodyEvent,
    FrameMessage,
    Gesture,
    GestureEvent,
    HandEvent,
    PersonEvent,
    PostureEvent,
    ZoneEvent,
)
from .udp import message

_GESTURES = get_args(Gesture)
_KEPT_ZONES = 64
"""Names of zones that go on being reported as empty."""


class Actions:
    """UDP may lose an event, so nothing needs one: the state tells the same."""

    def __init__(self) -> None:
        self._people: People = {}
        self._slots: dict[int, int] = {}
        self._zones: dict[str, None] = {}

    def messages(self, frame: FrameMessage | None, ids: Sequence[int | None]) -> list[bytes]:
        """`ids` are those of the slots. Without a frame, everyone has left."""
        bodies = frame.bodies if frame else []
        people = {body.id: BodyState.of(body.hands, body.posture, body.gestures, body.zones) for body in bodies}
        slots = {id: slot for slot, id in enumerate(ids, 1) if id is not None}
        for state in people.values():
            self._zones |= dict.fromkeys(state.zones)
        if len(self._zones) > _KEPT_ZONES:
            self._zones = dict.fromkeys(zone for state in people.values() for zone in state.zones)

        messages = []
        for id, slot in slots.items():
            if id in people or id in self._people:  # Once more after they leave, so that no switch stays on.
                messages += self._state(f"/posewire/{slot}", people.get(id, BodyState()))
        for zone in self._zones:
            count = sum(zone in state.zones for state in people.values())
            messages.append(message(f"/posewire/zone/{_address(zone)}", "i", count))
        for event in events_between(self._people, people, 0, 0.0):
            messages.append(_event(event, slots.get(event.id) or self._slots.get(event.id, 0)))
        self._people, self._slots = people, slots
        return messages

    def _state(self, player: str, state: BodyState) -> Iterator[bytes]:
        for side, hand in (("left", state.left), ("right", state.right)):
            yield message(f"{player}/{side}_hand/open", "i", hand == "open")
            yield message(f"{player}/{side}_hand/closed", "i", hand == "closed")
        yield message(f"{player}/posture", "", text=state.posture)
        for gesture in _GESTURES:
            yield message(f"{player}/gesture/{gesture}", "i", gesture in state.gestures)
        for zone in self._zones:
            yield message(f"{player}/zone/{_address(zone)}", "i", zone in state.zones)


def _address(zone: str) -> str:
    return zone.replace(" ", "_")


def _event(event: BodyEvent, slot: int) -> bytes:
    match event:
        case PersonEvent():
            kind, name = "person", event.event
        case HandEvent():
            kind, name = f"{event.side}_hand", event.state
        case PostureEvent():
            kind, name = "posture", event.posture
        case GestureEvent():
            kind, name = f"gesture_{event.event}", event.gesture
        case ZoneEvent():
            kind, name = f"zone_{event.event}", event.zone
    return message(f"/posewire/event/{kind}", "ii", slot, event.id, text=name)

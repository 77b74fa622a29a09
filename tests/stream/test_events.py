"""Events on the stream. The tracker is a stand-in, and postures and gestures are its script's."""

import itertools
from dataclasses import replace

import jsonschema
import pytest
from posewire.protocol import client as client_module
from posewire.protocol.client import Client
from posewire.protocol.messages import UNKNOWN_HAND, Hand, HandEvent, Hands, MissedEvents, PersonEvent
from posewire.service.server import event_log

from .stand_in import skeleton, tracking
from .support import PATIENCE, call, receive, subscribe, until, wait_for

STAGE = {"name": "stage", "filter": False, "corners": [[1, -1], [3, -1], [3, -4], [1, -4]]}
ANYONE = skeleton()


def with_hand(state, id=1):
    return replace(ANYONE, id=id, hands=Hands(Hand(state, 0.9), UNKNOWN_HAND))


def play(script, *moments):
    """Each once, and the last from then on. Gives a test of whether it has come to that."""
    turns = itertools.count()
    played = []

    def answer(frames):
        played.append(next(turns))
        return moments[min(played[-1], len(moments) - 1)]

    script(answer)
    return lambda: len(played) > len(moments)


def events_until(socket, last):
    events = []
    while not (events and last(events[-1])):
        if (message := receive(socket))["type"] != "frame":
            events.append(message)
    return events


def has_left(event):
    return (event["type"], event.get("event"), event.get("id")) == ("person", "left", 1)


@pytest.mark.parametrize("query", ["", "max_fps=0.01"])
def test_a_stalled_or_slow_subscriber_misses_no_event(serve, script, query):
    states = ["open", "closed"] * 60
    with subscribe(serve(), query, max_queue=1) as socket:
        until(socket, "frame")
        visitor = tracking(with_hand("open"), skeleton(7))
        wait_for(play(script, visitor, *(tracking(with_hand(state)) for state in states), tracking()))
        events = events_until(socket, has_left)
    hands = [event for event in events if event["type"] == "hand"]
    assert [event["state"] for event in hands] == states
    assert all(before["elapsed"] < after["elapsed"] for before, after in itertools.pairwise(hands))
    assert [event["event"] for event in events if event["type"] == "person" and event["id"] == 7] == ["entered", "left"]


def test_a_subscriber_that_is_too_far_behind_is_told_and_ends_up_right(serve, script, monkeypatch):
    monkeypatch.setattr(event_log, "KEPT", 5)
    with subscribe(serve(), max_queue=1) as socket:
        until(socket, "frame")
        wait_for(play(script, *(tracking(skeleton(id)) for id in range(2, 60))))
        events = events_until(socket, lambda event: event.get("id") == 59 and event["type"] == "person")
    (missed,) = [event for event in events if event["type"] == "missed"]
    present = {1}
    for event in events:
        if event["type"] == "person":
            assert (event["id"] in present) == (event["event"] == "left")
            present ^= {event["id"]}
    assert present == {59}
    assert missed["count"] + sum(event.get("event") == "entered" for event in events) == 58


def test_a_named_zone_reports_and_a_sway_on_its_border_is_no_event(serve, script):
    service = serve(flags={"tracker.zones": [STAGE]})
    with subscribe(service) as socket:
        assert until(socket, "frame")["bodies"][0]["zones"] == []
        play(script, *(tracking(skeleton(at=(x, 0, -2.5))) for x in (1.02, 0.97, 1.03, 0.95, 0.8, 2)))
        zones = [until(socket, "zone") for _ in range(3)]
        assert until(socket, "frame")["bodies"][0]["zones"] == ["stage"]
        with subscribe(service) as late:
            assert until(late, "zone").items() >= {"event": "entered", "zone": "stage", "id": 1}.items()
        play(script, tracking())
        zones += [event for event in events_until(socket, has_left) if event["type"] == "zone"]
    assert [event["event"] for event in zones] == ["entered", "left"] * 2
    assert zones[1]["frame"] - zones[0]["frame"] >= 4
    jsonschema.validate(zones[0], call(service, "/v1/schema").json())


def test_the_python_client_gives_events_and_says_when_it_drops_some(serve, script, monkeypatch):
    monkeypatch.setattr(client_module, "MAX_WAITING", 8)
    with Client(serve().url, timeout=PATIENCE) as client:
        events = client.events()
        assert isinstance(next(events), PersonEvent)
        play(script, tracking(with_hand("closed")))
        assert next(event for event in events if isinstance(event, HandEvent)).state == "closed"
        play(script, *(tracking(with_hand(state)) for state in ["open", "closed"] * 10))
        wait_for(lambda: client._missed)
        assert isinstance(next(iter(client)), MissedEvents)

"""Hands, postures, gestures and zones over OSC, as python-osc reads them."""

from contextlib import closing

from msgspec.structs import replace
from posewire.protocol.messages import UNKNOWN_HAND, Hand, Hands
from posewire.service.outputs.running import Outputs
from posewire.service.settings.outputs import OutputSettings

from tests.stream.conftest import clip, own_home, script, serve  # noqa: F401
from tests.stream.stand_in import skeleton, tracking
from tests.stream.support import call

from .motion import body, frame, posed


def test_states_and_events_reach_every_receiver_and_end_when_the_person_leaves(receivers):
    hands = Hands(Hand("closed", 0.9), UNKNOWN_HAND)
    busy = replace(body(posed(), 7), hands=hands, posture="sitting", gestures=["wave"], zones=["red sofa"])
    output = Outputs(OutputSettings(osc=tuple(each.port for each in receivers), osc_slots=1)).running["osc"]
    with closing(output):
        output.send(frame(0, busy, replace(body(posed(), 8), zones=["red sofa"])))
        for receiver in receivers:
            got = receiver.until("/posewire/1/active", 1)
            assert got["/posewire/event/left_hand"] == ["closed", 1, 7]
            assert got["/posewire/event/posture"] == ["sitting", 1, 7]
            assert got["/posewire/event/gesture_started"] == ["wave", 1, 7]
            assert got["/posewire/event/zone_entered"] == ["red sofa", 0, 8], "without a slot"
            assert (got["/posewire/1/posture"], got["/posewire/zone/red_sofa"]) == (["sitting"], [2])
            on = ("left_hand/closed", "gesture/wave", "zone/red_sofa")
            off = ("left_hand/open", "right_hand/closed", "gesture/clap")
            assert [got[f"/posewire/1/{name}"] for name in on + off] == [[1]] * 3 + [[0]] * 3
        output.send(frame(0.1))
        got = receivers[0].until("/posewire/1/active", 0)
    assert [got[f"/posewire/1/{name}"] for name in on] == [[0]] * 3 and got["/posewire/zone/red_sofa"] == [0]
    assert got["/posewire/event/gesture_ended"] == ["wave", 1, 7]
    assert got["/posewire/event/person"] == ["left", 0, 8]


def test_the_options_for_screens(receivers, serve, script):  # noqa: F811
    far, near = skeleton(1, at=(0, 0, -3)), skeleton(2, at=(0.5, 0, -2))
    script(lambda frames: tracking(far, near))
    options = {"coordinates": "image", "mirror": True, "person": "nearest"}
    flags = {f"outputs.osc_{name}": value for name, value in options.items()}
    service = serve(flags=flags | {"outputs.osc": receivers[0].port})
    got = receivers[0].until("/posewire/1/active", 1)
    u, v, z = call(service, "/v1/frame?coordinates=image").json()["bodies"][1]["joints"]["head"]["position"]
    assert got["/posewire/1/id"] == [2] and "/posewire/2/active" not in got
    assert max(abs(a - b) for a, b in zip(got["/posewire/1/head/position"], (1 - u, v, z), strict=True)) < 1e-5
    script(lambda frames: tracking(far))
    receivers[0].until("/posewire/event/person", "entered", 1, 1)

"""A VMC avatar's fingers, composed as Unity does from what a real OSC reader gets."""

import numpy as np
from msgspec.structs import replace
from posewire.protocol.messages import UNKNOWN_HAND, Hand, Hands
from posewire.service.outputs.output import Output
from posewire.service.outputs.udp import resolve
from posewire.service.outputs.vmc import Vmc
from scipy.spatial.transform import Rotation

from .motion import body, frame, posed

FINGERS = ("Thumb", "Index", "Middle", "Ring", "Little")
OPEN, CLOSED = Hand("open", 0.9), Hand("closed", 0.9)


def tip(got, finger):
    """From the wrist, with x outwards, y out of the back of the hand and z forward."""
    rotation, position = Rotation.identity(), np.zeros(3)
    for bone in (got[finger + name] for name in ("Proximal", "Intermediate", "Distal")):
        position, rotation = position + rotation.apply(bone[:3]), rotation * Rotation.from_quat(bone[3:])
    return (position + 0.7 * rotation.apply(bone[:3])) * (-1 if finger.startswith("Left") else 1, 1, 1)


def shown(receiver, *hands):
    """What the receiver holds after each frame."""
    output = Output(Vmc(), resolve("vmc", receiver.port, None), 1)
    try:
        for index, both in enumerate(hands):
            output.send(frame(index / 30, replace(body(posed({})), hands=both)))
            receiver.until("Hips")
            yield dict(receiver.until("RightLittleDistal" if both else "/VMC/Ext/T"))
    finally:
        output.close()


def test_a_closed_hand_curls_into_the_palm_by_steps_and_an_open_one_lies_flat(receivers):
    *closing, got = shown(receivers[0], Hands(OPEN, OPEN), *[Hands(OPEN, CLOSED)] * 3)
    for finger in FINGERS:
        flat, fist = tip(got, "Left" + finger), tip(got, "Right" + finger)
        assert abs(flat[1]) < 0.011 and np.linalg.norm(flat) > 0.12
        assert np.linalg.norm(fist - (0.065, -0.035, 0)) < 0.04
    reaches = [tip(each, "RightIndex")[0] for each in (*closing, got)]
    assert (np.diff(reaches) < 0).all()


def test_unknown_hands_are_relaxed_and_mirror_each_other(receivers):
    (got,) = shown(receivers[0], Hands(UNKNOWN_HAND, UNKNOWN_HAND))
    for finger in FINGERS:
        np.testing.assert_allclose(tip(got, "Left" + finger), tip(got, "Right" + finger), atol=1e-6)
    assert tip(got, "LeftMiddle")[0] > 0.12 and tip(got, "LeftMiddle")[1] < -0.02


def test_a_body_from_a_file_without_hands_leaves_the_fingers_alone(receivers):
    (got,) = shown(receivers[0], None)
    assert "LeftHand" in got and "LeftIndexProximal" not in got

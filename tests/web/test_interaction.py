"""What people do, in the dashboard and in the game."""

from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from posewire.protocol.messages import UNKNOWN_HAND, Hand, Hands
from posewire.trackers.interaction.gestures import Gestures

from ..stream.stand_in import skeleton, tracking
from ..stream.support import TOKEN, call, wait_for
from .pixels import canvas, like

STAGE = {"name": "stage", "filter": False, "corners": [[-1, -1], [1, -1], [1, -4], [-1, -4]]}
LABELS = np.zeros((48, 64), np.uint8)
LABELS[:, :16] = 1
BUBBLE = "([x, y]) => { game.bubbles = [{x: x * game.width, y, vx: 0, vy: 0, radius: 0.05, hue: 0, age: 9}] }"


@pytest.fixture
def gestures(monkeypatch, script):
    """Those that the one person makes. Their left hand is closed, and their silhouette is the picture's left."""
    made, person = [], replace(skeleton(), hands=Hands(Hand("closed", 0.9), UNKNOWN_HAND))
    monkeypatch.setattr(Gestures, "update", lambda *_: tuple(made))
    script(lambda frames: replace(tracking(person), silhouettes=lambda frame: LABELS))
    return made


def test_the_dashboard_shows_posture_hands_zones_gestures_and_silhouettes(serve, visit, gestures):
    page = visit(serve(flags={"tracker.zones": [STAGE]}).url, webgl=True, size=(700, 500))
    expect(page.locator(".doing")).to_have_text("standing · left closed · in stage")
    gestures.append("swipe_left")
    expect(page.locator(".label")).to_have_attribute("data-gesture", "swipe left")
    gestures.clear()
    expect(page.locator(".label[data-gesture]")).to_have_count(0)
    page.get_by_label("Shapes").dispatch_event("click")
    wait_for(lambda: like(canvas(page.locator("#camera-canvas")), (61, 219, 192)).mean() > 0.1)


@pytest.mark.parametrize("access", ["full", "read"])
def test_the_game_is_played_with_hands_and_gestures(serve, visit, gestures, access):
    service = serve(token=TOKEN)
    page = visit(f"{service.url}/examples/bubbles/#token={getattr(service.tokens, access)}", size=(320, 240))
    expect(page.locator("p")).to_have_text("")
    page.evaluate("game.blow = () => {}; game.bubbles = []; document.querySelector('output').value = 0")

    def is_shadowed():
        return canvas(page.locator("canvas"))[:, 250:].any(axis=2).mean() > 0.9  # Mirrored.

    assert wait_for(is_shadowed) if access == "full" else not is_shadowed()
    joints = call(service, f"/v1/frame?coordinates=image&mirror=true&token={TOKEN}").json()["bodies"][0]["joints"]
    page.evaluate(BUBBLE, np.add(joints["left_hand"]["position"][:2], (0, -0.02)).tolist())
    page.wait_for_function("() => game.bubbles[0].vy < -0.3")
    expect(page.locator("output")).to_have_text("0")
    page.evaluate(BUBBLE, joints["right_hand"]["position"][:2])
    expect(page.locator("output")).to_have_text("1")
    page.evaluate("game.gust = (...wind) => (window.wind = wind), null")
    gestures.append("swipe_left")
    page.wait_for_function("() => window.wind?.[0] < 0")

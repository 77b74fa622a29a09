"""The 3D view, judged by its pixels."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from ..stream.stand_in import skeleton, tracking
from ..stream.support import wait_for
from .pixels import color_of, like, screenshot

LEFT, RIGHT = skeleton(1, at=(-1, 0, -2.5)), skeleton(2, at=(1, 0, -2.5))


def test_people_stand_in_the_room_in_their_colours_and_all_comes_from_the_service(serve, script, visit):
    script(lambda frames: tracking(LEFT, RIGHT))
    service, page, addresses, complaints = serve(), visit(webgl=True), [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: addresses.append(socket.url.replace("ws", "http", 1)))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.goto(service.url)
    expect(page.locator(".person")).to_have_count(2)
    expect(page.locator("#camera-canvas")).to_be_visible()
    first, second = map(color_of, page.locator(".person").all())
    room = page.locator("#room-canvas")

    def shows(condition):
        return wait_for(lambda: condition(image := screenshot(room)) and [image])[0]

    image = shows(lambda image: like(image, first).sum() > 1000 and like(image, second).sum() > 1000)
    left, right = like(image, first), like(image, second)
    assert np.median(left.nonzero()[1]) < np.median(right.nonzero()[1])

    script(lambda frames: tracking(LEFT, replace(RIGHT, tracked=np.zeros(23, bool))))
    ghostly = shows(lambda image: like(image, second).sum() < 0.3 * like(image, first).sum())

    page.get_by_label("Points").uncheck()
    shows(lambda image: (ghostly - image > 30).any(axis=2).sum() > 2000)

    page.locator(".label", has_text="2").click()
    expect(page.locator("#angles-of")).to_have_text("Person 2")
    box, (rows, columns) = room.bounding_box(), like(screenshot(room), first).nonzero()
    page.mouse.click(box["x"] + np.median(columns), box["y"] + np.median(rows))
    expect(page.locator("#angles-of")).to_have_text("Person 1")
    expect(page.get_by_label("Overview")).to_be_checked()
    assert complaints == []
    assert len(addresses) > 5 and all(address.startswith(service.url) for address in addresses)


def test_the_keyboard_reaches_everything(serve, script, visit):
    script(lambda frames: tracking(LEFT, RIGHT))
    page = visit(serve().url, webgl=True)
    expect(page.locator("#camera-canvas")).to_be_visible()
    press, label = page.keyboard.press, page.locator(".label").first
    expect(label).to_be_visible()

    def tab_to(selector):
        for _ in range(25):
            press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        raise AssertionError(f"Tab never reaches {selector}")

    def gap():
        return page.locator(".label").last.bounding_box()["x"] - label.bounding_box()["x"]

    def moves_the_view(key):
        before = label.bounding_box()
        press(key)
        wait_for(lambda: label.bounding_box() != before)

    tab_to("#open-subscribe")
    press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    tab_to("#copy")
    press("Escape")
    expect(page.locator("#open-subscribe")).to_be_focused()

    tab_to("#room-canvas")
    expect(page.locator("#room-keys")).to_be_visible()
    first_gap = gap()
    moves_the_view("ArrowLeft")
    expect(page.get_by_label("Overview")).not_to_be_checked()
    before = gap()
    for _ in range(3):
        press("+")
    wait_for(lambda: gap() > 1.3 * before)
    tab_to("#reset-view")
    press("Enter")
    wait_for(lambda: gap() == pytest.approx(first_gap, rel=0.2))
    expect(page.get_by_label("Overview")).to_be_checked()
    moves_the_view("ArrowRight")
    expect(page.get_by_label("Front")).to_be_checked()

    tab_to("#image-kinds input")
    press("ArrowRight")
    expect(page.get_by_label("Colour", exact=True)).to_be_checked()
    tab_to(".person input")
    press("ArrowDown")
    expect(page.locator("#angles-of")).to_have_text("Person 2")

    tab_to("#record-name")
    page.keyboard.type("keys\n")
    expect(page.locator("#record")).to_have_text("Stop")
    tab_to("#record")
    expect(page.locator("#record")).to_be_enabled()
    press("Space")
    expect(page.locator("#recordings-count")).to_have_text("1")
    tab_to("#open-recordings")
    press("Enter")
    tab_to("#recordings .play")
    press("Enter")
    expect(page.locator("#play")).to_be_focused()
    tab_to("#player-time")
    tab_to(".chart select")


def test_a_phone_shows_every_panel_without_scrolling_sideways(serve, visit):
    page = visit(serve().url, webgl=True, size=(360, 700), is_mobile=True, has_touch=True)
    expect(page.locator("#camera-canvas")).to_be_visible()
    wait_for(lambda: like(screenshot(page.locator("#room-canvas")), color_of(page.locator(".person"))).sum() > 1000)
    page.locator("#record").tap()
    expect(page.locator("#recording-light")).to_be_visible()
    page.locator("#open-subscribe").tap()
    expect(page.locator("#snippet")).to_be_visible()

    boxes = page.eval_on_selector_all(
        ".panel, dialog, header > *, button, select, .segments, .toolbar > *",
        "all => all.filter(each => each.checkVisibility()).map(each => each.getBoundingClientRect().toJSON())",
    )
    assert len(boxes) > 20 and all(0 <= box["left"] < box["right"] <= 360 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    panels = sorted((panel.bounding_box() for panel in page.locator(".panel:visible").all()), key=lambda box: box["y"])
    assert len(panels) == 5 and all(box["width"] > 330 for box in panels)
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(panels))

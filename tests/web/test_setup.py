"""The set-up dialog, by mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

from ..outputs.conftest import receivers  # noqa: F401
from ..stream.setup_support import add_to_path, setup_of, start, walker  # noqa: F401
from ..stream.support import status, wait_for
from .pixels import canvas

# ruff: noqa: F811
NUMBERS = """axes => Object.fromEntries([...axes.querySelectorAll(".x, .z")].map(
  (text) => [text.classList + text.textContent, { x: text.getAttribute("x"), y: text.getAttribute("y") }]))"""
SQUARE = [[-1, -3], [1, -3], [1, -1], [-1, -1]]


def open_tab(page, tab):
    if not page.locator("#setup").is_visible():
        page.get_by_role("button", name="Set up").click()
    page.get_by_role("radio", name=tab).check()


def pixels_of(page):
    """From a place on the floor to where the axes' own numbers say that it is."""
    expect(page.locator("#plan-axes .z").nth(2)).to_be_attached()
    plan, numbers = page.locator("#plan").bounding_box(), page.locator("#plan-axes").evaluate(NUMBERS)

    def along(axis, side, metres):
        zero, two = (float(numbers[axis + text][side]) for text in ("0", "\N{MINUS SIGN}2"))
        return plan[side] + zero + metres * (zero - two) / 2

    return lambda x, z: (along("x", "x", x), along("z", "y", z))


def expect_zones(service, *expected):
    """Names and corners."""
    wait_for(lambda: [(zone["name"], zone["corners"]) for zone in setup_of(service)["zones"]] == list(expected))


def test_a_zone_is_drawn_over_the_points_edited_and_brought_back(start, visit, script, monkeypatch):
    monkeypatch.setenv("STAGE_FPS", "2")  # The browser draws in software.
    script(walker)
    service = start({"source": "stage:front"})
    page = visit(service.url)
    open_tab(page, "Zones")
    rows, columns = wait_for(lambda: (lit := canvas(page.locator("#plan canvas")).any(axis=2)).any() and lit.nonzero())
    pixel = pixels_of(page)
    top, left = (page.locator("#plan").bounding_box()[side] for side in "yx")
    # The floor comes into view 1.2 m ahead of the camera.
    assert (left + columns.mean(), top + rows.max()) == pytest.approx(pixel(0, -1.2), abs=6)

    def drag(start, end):
        page.mouse.move(*pixel(*start))
        page.mouse.down()
        page.mouse.move(*pixel(*end), steps=2)
        page.mouse.up()

    page.get_by_role("button", name="Draw a zone").click()
    for corner in [*SQUARE, SQUARE[0]]:
        page.mouse.click(*pixel(*corner))
    page.get_by_label("Name", exact=True).fill("stage")
    drag((0, -2), (0.5, -2))
    moved = [[x + 0.5, z] for x, z in SQUARE]
    expect_zones(service, ("stage", moved))
    drag(moved[0], (2, -2))
    expect(page.locator("#setup-message")).to_contain_text("crosses itself")
    drag((0.5, -3), (0.5, -4))
    house = [moved[0], [0.5, -4], *moved[1:]]
    expect_zones(service, ("stage", house))
    page.get_by_label("Effect").select_option("Track only inside")
    wait_for(lambda: status(service)["zoned"])
    page.get_by_role("button", name="Delete zone").click()
    expect_zones(service)
    page.get_by_role("button", name="Undo").click()
    expect_zones(service, ("stage", house))
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Revert").click()
    expect_zones(service)
    expect(page.locator("#plan polygon")).to_have_count(0)

    page.get_by_role("button", name="Draw a zone").press("Enter")
    for key in ["ArrowUp", "Enter", "Shift+ArrowRight", "Enter", "Shift+ArrowDown", "Enter", "Enter", "ArrowLeft"]:
        page.keyboard.press(key)
    expect_zones(service, ("zone1", [[-0.05, -2.75], [0.95, -2.75], [0.95, -1.75]]))
    page.get_by_text("Corners, in metres").press("Enter")
    page.get_by_label("Corner 1, x").fill("-2")
    page.keyboard.press("Enter")
    expect_zones(service, ("zone1", [[-2, -2.75], [0.95, -2.75], [0.95, -1.75]]))


def test_a_phone_draws_a_zone_and_adds_a_destination_and_is_shown_what_is_fixed(start, visit, receivers):
    service = start({"outputs.vmc": [receivers[1].port]})
    page = visit(service.url, size=(360, 640), has_touch=True, is_mobile=True)
    open_tab(page, "Zones")
    page.get_by_role("button", name="Draw a zone").tap()
    pixel = pixels_of(page)
    for corner in SQUARE:
        page.touchscreen.tap(*pixel(*corner))
    page.get_by_role("button", name="Finish").tap()
    expect_zones(service, ("zone1", SQUARE))
    finger = page.context.new_cdp_session(page)
    for kind, places in (("touchStart", [(1, -1)]), ("touchMove", [(2, 0)]), ("touchEnd", [])):
        points = [dict(zip("xy", pixel(*place), strict=True)) for place in places]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(150)  # A finger lifted at speed is a fling, and the next tap only stops that.
    expect_zones(service, ("zone1", [*SQUARE[:2], [2, 0], SQUARE[3]]))

    open_tab(page, "Destinations")
    osc, vmc = (page.get_by_role("form", name=name) for name in ("OSC", "VMC"))
    expect(vmc).to_contain_text("Fixed by the command line")
    expect(vmc.get_by_role("button")).to_have_count(0)
    for text, shown in (("<b>", "'<b>': write HOST:PORT"), (str(receivers[0].port), "Sending person 1")):
        osc.get_by_role("textbox").fill(text)
        osc.get_by_role("button", name="Add").tap()
        expect(page.locator("#setup")).to_contain_text(shown)
    expect(osc).to_contain_text("Sending person 1")
    receivers[0].until("/posewire/1/active", 1)
    assert page.evaluate("[document.documentElement, setup].every((box) => box.scrollWidth <= box.clientWidth)")
    osc.get_by_role("button", name="Remove").tap()
    receivers[0].until("/posewire/camera", "stopped")


def test_a_camera_is_chosen_and_a_rig_is_calibrated_and_used(start, visit, script):
    service = start()
    script(walker)
    page = visit(service.url)
    open_tab(page, "Source")
    page.get_by_role("button", name="Use: Stage <side>").click()
    expect(page.locator("#setup-camera")).to_contain_text("Running: stage:side")

    open_tab(page, "Calibrate")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#calibration-cameras .detail")).to_have_text(["Sees 1 person, and the floor"] * 2)
    wait_for(lambda: setup_of(service)["calibration"]["watched"] > 2.5)
    page.get_by_role("button", name="Solve now").click()
    expect(page.locator("#calibration-cameras li").last).to_contain_text("residual")
    page.get_by_role("button", name="Use this rig").click()
    expect(page.locator("#calibration-note")).to_contain_text("This rig is now the source")
    expect(page.locator("#source-name")).to_contain_text("rig-")

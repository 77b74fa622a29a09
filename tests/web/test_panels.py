import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from posewire.protocol.joints import INDEX

from ..stream.stand_in import CAMERA_TO_WORLD, ONE_PERSON, skeleton, tracking
from ..stream.support import TOKEN, call, subscribe, wait_for, write_clip
from .pixels import canvas, color_of, like


def test_the_header_gives_the_source_and_its_figures(serve, script, visit):
    script(lambda frames: tracking(skeleton(), floor_found=False, bumped=(0, 1), warnings=("Two are swapped.",)))
    page = visit(serve(flags={"tracker.color": False}).url)
    expect(page.locator("#source")).to_have_text("Runningwall")
    wait_for(lambda: 1 < float(page.inner_text("#rate").replace("\N{EN DASH}", "0")) < 30)
    assert float(page.inner_text("#latency")) >= float(page.inner_text("#compute"))
    expect(page.locator("#remarks li")).to_contain_text(["Two are swapped", "No floor", "depth alone"])
    expect(page.locator("#remarks")).not_to_contain_text("moved")
    expect(page.locator("#simulated")).to_be_hidden()
    expect(page.locator("#no-webgl")).to_be_visible()


def test_the_demo_is_labelled_as_simulated(serve, visit):
    expect(visit(serve("demo").url).get_by_text("Simulated demo")).to_be_visible()


def test_a_colour_stays_with_its_id_and_is_not_shared(serve, script, visit):
    page = visit(serve().url)

    def colors(*ids):
        script(lambda frames: tracking(*map(skeleton, ids)))
        expect(page.locator(".person .name")).to_have_text([f"Person {id}" for id in ids])
        return [color_of(row) for row in page.locator(".person").all()]

    one, nine = colors(1, 9)  # The palette has eight.
    assert one != nine
    assert colors(9) == [nine]
    assert colors(9, 1) == [nine, one]


def test_the_overlay_lies_where_the_joints_project(serve, visit):
    page = visit(serve().url)
    picture = page.locator("#camera-canvas")
    expect(picture).to_be_visible()
    assert not like(canvas(picture), (255, 0, 0)).any()
    page.get_by_label("Colour", exact=True).check()
    wait_for(lambda: like(canvas(picture), (255, 0, 0)).mean() > 0.8)

    image = canvas(picture)
    height, width, _ = image.shape
    seen = (ONE_PERSON.skeletons[0].pose.positions - CAMERA_TO_WORLD[:3, 3]) @ CAMERA_TO_WORLD[:3, :3]
    pixels = np.int32(width * seen[:, :2] / seen[:, 2:] + (width / 2, height / 2))
    for name in ("head", "left_wrist", "right_elbow", "left_knee"):
        u, v = pixels[INDEX[name]]
        assert image[v, u].min() > 200, f"no white dot on {name}"


def test_each_camera_of_a_rig_can_be_chosen(serve, script, visit, clip, tmp_path):
    poses = {0: CAMERA_TO_WORLD, 1: CAMERA_TO_WORLD}
    sources = clip, write_clip(tmp_path / "upright", fps=10, size=(24, 48))
    cameras = [{"source": str(source), "camera_to_world": CAMERA_TO_WORLD.tolist()} for source in sources]
    (tmp_path / "rig.json").write_text(json.dumps({"cameras": cameras}))
    script(lambda frames: replace(ONE_PERSON, camera_to_world=poses))
    page = visit(serve(tmp_path / "rig.json").url)
    picture = page.locator("#camera-canvas")
    expect(picture).to_be_visible()
    wait_for(lambda: canvas(picture).any(axis=2).mean() > 0.9)
    page.get_by_label("Which camera").select_option("Camera 2")
    wait_for(lambda: 0.3 < canvas(picture).any(axis=2).mean() < 0.45)

    serve.stop_all()
    serve(port=int(page.url.rstrip("/").rpartition(":")[2]))
    wait_for(lambda: picture.is_visible() and canvas(picture).any(axis=2).mean() > 0.9)
    expect(page.get_by_label("Which camera")).to_be_hidden()


def test_a_viewer_too_many_is_told_why_there_is_no_picture_until_there_is_room(serve, visit):
    service = serve()
    with ExitStack() as viewers:
        for _ in range(8):
            viewers.enter_context(subscribe(service, "max_fps=1", "/v1/preview"))
        page = visit(service.url)
        expect(page.locator("#camera-message")).to_contain_text("8 dashboards are watching")
    expect(page.locator("#camera-canvas")).to_be_visible()


def test_a_source_without_colour_is_said_to_be_tracked_on_depth_alone(serve, visit, tmp_path):
    shutil.rmtree(write_clip(tmp_path / "dark", fps=5) / "color")
    expect(visit(serve(tmp_path / "dark").url).locator("#remarks li")).to_have_text(["Tracking on depth alone"])


def test_subscribe_writes_code_for_the_options_it_shows_and_outlasts_a_dragged_selection(serve, visit):
    page = visit(serve().url)
    page.get_by_role("button", name="Subscribe").click()
    page.locator("[name=coordinates]").select_option("ros")
    page.get_by_label("JavaScript").check()
    page.get_by_role("link", name="message schema").click()
    page.go_back()
    page.get_by_role("button", name="Subscribe").click()
    expect(page.locator("[name=coordinates]")).to_have_value("ros")
    expect(page.locator("#snippet")).to_contain_text('coordinates: "ros"')
    expect(page.get_by_text("Serve your page from localhost")).to_be_visible()

    page.locator("#snippet").hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    assert page.locator("#subscribe").is_visible()
    page.mouse.click(5, 5)
    expect(page.locator("#subscribe")).to_be_hidden()


def test_images_are_sent_only_while_they_are_watched(serve, visit):
    service = serve()
    page, watchers = visit(service.url), service.pipeline.previews.watchers

    def set_hidden(hidden):
        page.evaluate(
            """value => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    wait_for(lambda: watchers)
    set_hidden(True)
    wait_for(lambda: not watchers)
    set_hidden(False)
    wait_for(lambda: watchers)
    page.get_by_label("Off").check()
    wait_for(lambda: not watchers)
    expect(page.locator("#camera-message")).to_contain_text("Images are off")

    page.goto(serve(images=False).url)
    expect(page.locator("#camera-message")).to_have_text("This service has images switched off.")
    expect(page.locator("#record-images")).to_be_disabled()


def test_the_snippets_run_as_copied_and_never_hold_the_token(serve, visit, site):
    service = serve(token=TOKEN, allow_origins=[site])
    page = visit(f"{service.url}/#token={TOKEN}", permissions=["clipboard-read"])
    page.get_by_role("button", name="Subscribe").click()
    page.locator("[name=coordinates]").select_option("ros")
    page.locator("[name=layout]").select_option("kinect2")
    page.locator("[name=max_fps]").select_option("15")
    frame = call(service, f"/v1/frame?token={TOKEN}&coordinates=ros&layout=kinect2").json()
    head = frame["bodies"][0]["joints"]["Head"]

    def copy(language):
        page.get_by_label(language, exact=True).check()
        page.get_by_role("button", name="Copy").click()
        text = page.evaluate("navigator.clipboard.readText()")
        assert TOKEN not in text
        return text.replace("READ_TOKEN", service.tokens.read)

    with subprocess.Popen([sys.executable, "-uc", copy("Python")], stdout=subprocess.PIPE, text=True) as program:
        line = program.stdout.readline()
        program.kill()
    assert line == f"1 {tuple(head['position'])}\n"

    address = copy("curl").split('"')[1].removeprefix(service.url)
    assert call(service, address).json()["bodies"][0]["joints"]["Head"] == head

    for code in copy("JavaScript"), copy("WebSocket"):
        page.goto(site)
        with page.expect_console_message(lambda message: message.type == "log") as printed:
            page.add_script_tag(content=code, type="module")
        assert printed.value.args[1].json_value() == pytest.approx(head["position"])

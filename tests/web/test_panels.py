import json
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from playwright.sync_api import expect
from posewire.protocol.joints import INDEX

from ..stream.stand_in import CAMERA_TO_WORLD, ONE_PERSON, skeleton, tracking
from ..stream.support import TOKEN, call, wait_for, write_clip
from .pixels import canvas, color_of, like


def test_the_header_gives_the_source_and_its_figures(serve, script, visit):
    script(lambda frames: tracking(skeleton(), floor_found=False, bumped=(0,)))
    page = visit(serve(flags={"tracker.color": False}).url)
    expect(page.locator("#source")).to_have_text("Runningwall")
    wait_for(lambda: 1 < float(page.inner_text("#rate").replace("\N{EN DASH}", "0")) < 30)
    assert float(page.inner_text("#latency")) >= float(page.inner_text("#compute"))
    expect(page.locator("#remarks li")).to_contain_text(["Camera 1 has moved", "No floor", "depth alone"])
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


def test_the_plots_follow_the_chosen_person_and_angle(serve, script, visit):
    script(lambda frames: tracking(skeleton(1, knees=20), skeleton(2, knees=80)))
    page = visit(serve().url)
    chart = page.locator(".chart").first

    def trace_height(person):
        mask = like(canvas(chart.locator("canvas")), color_of(page.locator(".person").nth(person)))
        return mask.sum() > 5 and 1 - np.median(mask.nonzero()[0]) / len(mask)

    expect(chart.locator("b")).to_have_text(["20°", "20°"])
    low = wait_for(lambda: trace_height(0))
    page.get_by_label("Person 2").check()
    expect(chart.locator("b")).to_have_text(["80°", "80°"])
    assert wait_for(lambda: trace_height(1)) > low and not trace_height(0)
    chart.locator("select").select_option("trunk_flexion")
    expect(chart.locator("b:visible")).to_have_text(["0°"])


def test_an_inferred_angle_does_not_read_like_a_measured_one(serve, visit):
    chart = visit(serve().url).locator(".chart").first
    expect(chart.locator("b")).to_have_text(["30°", "30°"])
    chart.locator("select").select_option("ankle_dorsiflexion")
    expect(chart.locator("b")).to_have_text(["0°", "(0°)"])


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


def test_a_recording_is_made_downloaded_and_deleted(serve, visit):
    service = serve(token=TOKEN)
    page = visit(f"{service.url}/#token={TOKEN}")
    name, record = page.get_by_label("Recording name"), page.locator("#record")
    name.fill("<b>bold</b>")
    record.click()
    expect(page.locator("#record-message")).to_contain_text("The name '<b>bold</b>' will not do")

    name.fill("squats (2)")
    page.locator("#record-images").check()
    record.click()
    expect(page.locator("#recording-light")).to_be_visible()
    page.reload()
    expect(record).to_have_text("Stop")
    frames = service.pipeline.monitor.total("frames_tracked")
    wait_for(lambda: service.pipeline.monitor.total("frames_tracked") > frames + 2)
    record.click()
    expect(page.locator("#recordings a")).to_contain_text(["Skeletons", "Images"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Skeletons").click()
    assert download.value.suggested_filename == "squats (2).jsonl"
    lines = [json.loads(line) for line in download.value.path().read_text().splitlines()]
    assert lines[0]["name"] == "squats (2)" and lines[-1]["bodies"][0]["id"] == 1

    page.on("dialog", lambda question: question.accept())
    page.get_by_label("Delete squats (2)").click()
    expect(page.locator("#recordings li")).to_have_count(0)
    assert call(service, f"/v1/recordings?token={TOKEN}").json() == []


def test_a_disk_that_fills_ends_the_recording_visibly(serve, visit, monkeypatch):
    page = visit(serve().url)
    page.locator("#record").click()
    expect(page.locator("#record")).to_have_text("Stop")
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=0))
    expect(page.locator("#record-message")).to_contain_text("stopped early")
    expect(page.locator("#record")).to_have_text("Record")
    expect(page.locator("#recordings li")).to_have_count(1)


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

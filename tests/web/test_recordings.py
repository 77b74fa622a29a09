"""Making recordings in the dashboard, and looking at them."""

import json
import re
import time
from types import SimpleNamespace

import ezc3d
from playwright.sync_api import expect
from posewire.service.recording.active import CHECK_SECONDS

from ..drivers.conftest import add_to_path, camera  # noqa: F401
from ..recording.takes import write_bends
from ..stream.support import TOKEN, call, status, wait_for


def frames_pass(service, count):
    since = service.pipeline.monitor.total("frames_tracked")
    wait_for(lambda: service.pipeline.monitor.total("frames_tracked") > since + count)


def test_a_recording_is_made_downloaded_and_deleted(serve, visit):
    service, page = serve(token=TOKEN), visit()
    page.clock.set_system_time("2001-01-01")
    page.goto(f"{service.url}/#token={TOKEN}")
    name, record = page.get_by_label("Recording name"), page.locator("#record")
    name.fill("<b>bold</b>")
    record.click()
    expect(page.locator("#record-message")).to_contain_text("The name '<b>bold</b>' will not do")

    name.fill("squats (2)")
    page.locator("#record-images").check()
    record.dblclick(delay=120)
    expect(page.locator("#recording-light")).to_be_visible()
    page.reload()
    expect(record).to_have_text("Stop")
    expect(page.locator("#record-images")).to_be_checked()
    expect(page.locator("#record-clock")).to_have_text(re.compile(r"^0:(0[1-9]|[1-5]\d)$"))
    record.click()
    expect(page.locator("#record-message")).to_contain_text("Saved “squats (2)”")
    expect(page.locator("#record-images")).not_to_be_checked()

    page.get_by_role("button", name="Browse").click()
    expect(page.locator("#recordings .facts")).to_contain_text("with images")
    page.get_by_label("Download squats (2)").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="JSONL").click()
    assert download.value.suggested_filename == "squats (2).jsonl" and TOKEN not in download.value.url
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
    expect(page.locator("#recordings-count")).to_have_text("1")


def test_a_camera_unplugged_during_a_recording_is_told_of_and_what_came_before_plays(serve, visit, camera):  # noqa: F811
    service = serve(camera.source)
    page = visit(service.url)
    record = page.locator("#record")
    record.click()
    expect(record).to_have_text("Stop")
    frames_pass(service, 5)
    camera.set("unplug")
    expect(page.locator("#notice")).to_contain_text("No camera")
    time.sleep(2 * CHECK_SECONDS)
    record.click()
    expect(page.locator("#record-message")).to_contain_text("The camera was lost for")
    event = status(service)["recording"]
    assert call(service, f"/v1/recordings/{event['name']}/stop", "POST").json()["message"] == event["message"]
    expect(page.get_by_text("There is nothing to record")).to_be_visible()
    assert record.evaluate("button => button.disabled")

    page.get_by_role("button", name="Browse").click()
    page.locator("#recordings .play").click()
    expect(page.locator(".person")).to_have_count(1)
    expect(page.locator("#notice")).to_be_hidden()


def test_a_recording_is_played_and_scrubbed_in_one_page_while_the_stream_goes_on(serve, visit, tmp_path):
    service = serve(recordings=write_bends(tmp_path / "bends.jsonl", 100, ids=(5,)).parent)
    page, asked = visit(service.url, size=(360, 700), timezone_id="UTC", locale="en-GB"), []
    page.on("request", lambda request: asked.extend(re.findall(r"start=(\d+)", request.url)))
    page.get_by_role("button", name="Browse").click()
    expect(page.locator("#recordings .facts")).to_contain_text("15 Jan 2027, 08:00 · 1 min 40 s")
    page.get_by_label("Play bends").click()
    knee, slider = page.locator(".chart .left").first, page.get_by_label("Time in the recording")
    expect(page.locator(".person .name")).to_have_text(["Person 5"])
    expect(page.locator("#replay")).to_contain_text("“bends”, not live")
    expect(knee.locator("small")).to_have_text(re.compile("0° to [1-9]"))

    page.locator("#play").click()
    slider.fill("75")
    expect(knee.locator("b")).to_have_text("75°")
    expect(knee.locator("small")).to_have_text("65° to 75°")
    frames_pass(service, 3)
    expect(page.locator("#player-clock")).to_have_text("1:15.0 / 1:40.0")
    assert not {str(second) for second in range(30, 62)} & set(asked) and status(service)["people"] == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    slider.fill("99.5")
    page.locator("#play").click()
    expect(knee.locator("b")).to_have_text("100°")
    expect(page.locator("#play")).to_have_text("Play")
    (tmp_path / "bends.jsonl").unlink()
    slider.fill("75")  # It has let go of these frames.
    expect(page.locator("#player-message")).to_contain_text("There is no recording named")
    page.get_by_role("button", name="Back to live").click()
    expect(page.locator(".person .name")).to_have_text(["Person 1"])
    expect(page.locator("#camera-canvas")).to_be_visible()


def test_an_export_is_downloaded_and_a_recording_that_has_gone_says_so(serve, visit, tmp_path):
    page = visit(serve(recordings=write_bends(tmp_path / "bends.jsonl", 2).parent).url)
    page.get_by_role("button", name="Browse").click()
    page.get_by_label("Download bends").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="C3D").click()
    assert ezc3d.c3d(str(download.value.path()))["data"]["points"].shape[2] == 5
    (tmp_path / "bends.jsonl").unlink()
    page.get_by_role("button", name="JSONL").click()
    expect(page.locator("#list-message")).to_have_text("There is no recording named 'bends'.")


def test_a_served_skeleton_file_is_marked_as_a_replay(serve, visit, tmp_path):
    page = visit(serve(write_bends(tmp_path / "bends.jsonl", 2)).url)
    expect(page.locator("#replay")).to_contain_text("Skeletons from a file")
    expect(page.locator("#camera-message")).to_have_text("A replay shows skeletons only.")
    expect(page.locator(".person")).to_have_count(1)
    expect(page.locator("#remarks li")).to_have_count(0)

"""The dashboard says why its room is empty, and comes back by itself."""

import threading
from dataclasses import replace

from playwright.sync_api import expect
from posewire.service.server import monitor

from ..drivers.conftest import add_to_path, camera  # noqa: F401
from ..stream import stand_in
from ..stream.stand_in import ONE_PERSON, skeleton, tracking
from ..stream.support import TOKEN, status, subscribe, until, write_clip


def expect_notice(page, text):
    expect(page.locator("#notice")).to_contain_text(text)
    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator(".person")).to_have_count(0)


def expect_person(page, id=1):
    expect(page.locator(".person .name")).to_have_text([f"Person {id}"])
    expect(page.locator("#notice")).to_be_hidden()


def test_it_reconnects_to_a_restarted_service(serve, script, visit):
    url = serve().url
    page = visit(url)
    expect_person(page)
    serve.stop_all()
    expect_notice(page, "Reconnecting")
    expect(page.locator("#source")).to_have_text("Offline")
    expect(page.locator("#camera-canvas")).to_be_hidden()
    expect(page.locator("#record")).to_be_disabled()

    script(lambda frames: tracking(skeleton(5)))
    serve(port=int(url.rpartition(":")[2]))
    expect_person(page, 5)
    expect(page.locator("#camera-canvas")).to_be_visible()
    expect(page.locator("#record")).to_be_enabled()


def test_it_explains_a_loading_tracker_an_empty_room_and_a_failing_tracker(serve, script, visit, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(stand_in, "create", lambda options: loaded.wait(60) and stand_in.StandIn(options))
    script(lambda frames: tracking())
    page = visit(serve(healthy=False).url)
    expect_notice(page, "Loading the tracker")
    loaded.set()
    expect_notice(page, "No one in view")
    script(lambda frames: ONE_PERSON)
    expect_person(page)
    monkeypatch.setattr(monitor, "STOPPED_SECONDS", 0.4)
    script(lambda frames: 1 / 0)
    expect_notice(page, "Tracking has stopped")
    expect(page.locator("#source-state")).to_have_text("Stalled")
    expect(page.locator("#camera-canvas")).to_be_hidden()


def test_only_someone_whom_the_camera_would_track_is_told_to_step_in_front_of_it(serve, script, visit):
    script(lambda frames: tracking())
    service = serve()
    page = visit(service.url)
    expect_notice(page, "This part of the recording shows no one")
    service.pipeline.capture.live = True
    expect_notice(page, "Step in front of the camera")
    page.goto(serve(flags={"tracker.zones": [{"corners": [[0, 0], [1, 0], [1, 1]]}]}).url)
    expect_notice(page, "only where the zones allow")


def test_a_hung_service_does_not_pass_for_live_until_the_connection_is_given_up(serve, visit):
    service, woken = serve(), threading.Event()
    page = visit(service.url)
    expect(page.locator("#camera-canvas")).to_be_visible()
    service.pipeline.hub.listeners.add(lambda moment: woken.wait(60))  # It blocks the event loop.
    try:
        expect_notice(page, "The service does not answer")
        expect(page.locator("#source-state")).to_have_text("Stalled")
    finally:
        woken.set()
    expect_person(page)


def test_it_shows_the_trackers_warnings_as_text_while_they_hold(serve, script, visit):
    script(lambda frames: replace(tracking(), warnings=("depth_scale may be <b>wrong</b>",)))
    page = visit(serve().url)
    expect(page.locator("#remarks li")).to_have_text(["depth_scale may be <b>wrong</b>."])
    expect_notice(page, "See the warning")
    script(lambda frames: ONE_PERSON)
    expect(page.locator("#remarks li")).to_have_count(0)


def test_what_holds_a_running_camera_back_reaches_the_stream_the_status_and_the_page(serve, visit, camera, caplog):  # noqa: F811
    camera.set("no colour")
    service, warning = serve(camera.source), f"{camera.source}: its colour is in use"
    with subscribe(service) as socket:
        assert until(socket, "camera", state="running")["message"] == warning
        assert status(service)["camera"]["message"] == warning
        assert caplog.text.count(warning) == 1
        page = visit(service.url)
        expect(page.locator("#remarks")).to_contain_text("its colour is in use")
        camera.set("no colour", False)
        camera.set("exception")
        until(socket, "camera", state="running", message="")
    expect(page.locator("#remarks li")).to_have_count(0)


def test_it_explains_a_lost_camera_until_it_is_back(serve, visit, tmp_path):
    clip = write_clip(tmp_path / "hallway", fps=10)
    page = visit(serve(clip).url)
    expect_person(page)
    clip.rename(tmp_path / "gone")
    expect_notice(page, "The camera has failed")
    expect_notice(page, "hallway")
    expect(page.locator("#camera-canvas")).to_be_hidden()
    (tmp_path / "gone").rename(clip)
    expect_person(page)
    expect(page.locator("#camera-canvas")).to_be_visible()


def test_it_asks_for_a_token_and_offers_what_that_allows(serve, visit):
    service = serve(token=TOKEN)
    page = visit(service.url)

    def give(text):
        page.get_by_label("Token").fill(text)
        page.keyboard.press("Enter")

    expect_notice(page, "needs a token")
    give("wrong")
    expect_notice(page, "That token is not right")
    give(f" {service.url}/v1/skeletons?token={service.tokens.read} ")
    expect_person(page)
    expect(page.get_by_text("The read-only token gives no images.")).to_be_visible()
    expect(page.locator("#record")).to_be_hidden()

    page.goto(f"{service.url}/#token={TOKEN}")
    expect(page.locator("#camera-canvas")).to_be_visible()
    assert TOKEN not in page.url

"""Whose angles are plotted, and what can be read from them."""

import numpy as np
from playwright.sync_api import expect

from ..stream.stand_in import skeleton, tracking
from ..stream.support import wait_for
from .pixels import canvas, color_of, like

KNEES = {1: 20, 2: 80, 3: 50}


def show(script, page, *ids):
    script(lambda frames: tracking(*(skeleton(id, knees=KNEES[id]) for id in ids)))
    expect(page.locator(".person .name")).to_have_text([f"Person {id}" for id in ids])


def test_the_plots_follow_the_chosen_person_and_angle_and_a_reload_keeps_the_angle(serve, script, visit):
    page = visit(serve().url)
    show(script, page, 1, 2)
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
    page.reload()
    expect(chart.locator("b:visible")).to_have_text(["0°"])


def test_an_inferred_angle_does_not_read_like_a_measured_one(serve, visit):
    chart = visit(serve().url).locator(".chart").first
    expect(chart.locator("b")).to_have_text(["30°", "30°"])
    chart.locator("select").select_option("ankle_dorsiflexion")
    expect(chart.locator("b")).to_have_text(["0°", "(0°)"])
    expect(chart.locator("small")).to_have_text(["0° to 0°", "not measured"])


def test_the_plots_stay_with_a_person_who_leaves_and_a_choice_ends_with_the_run(serve, script, visit):
    script(lambda frames: tracking())
    url = serve().url
    page = visit(url, size=(360, 700))
    whose = page.locator("#angles-of")

    def places():
        return [page.locator(each).evaluate("each => each.offsetTop") for each in ("#charts", "#record-panel")]

    empty = places()
    show(script, page, 1, 2)
    show(script, page, 2)
    expect(page.locator("#angles-away")).to_be_visible()
    assert whose.inner_text() == "Person 1" and page.locator(".chart small").first.inner_text() == "20° to 20°"

    show(script, page, 2, 3)  # The user has chosen no one yet, so a newcomer is shown.
    expect(whose).to_have_text("Person 3")
    page.get_by_label("Person 3").click()
    show(script, page, 2)
    script(lambda frames: tracking(*map(skeleton, (2, 4, 5, 6))))
    expect(page.locator(".person")).to_have_count(4)
    assert whose.inner_text() == "Person 3" and places() == empty

    serve.stop_all()
    script(lambda frames: tracking(skeleton(1), skeleton(3)))
    serve(port=int(url.rpartition(":")[2]))
    expect(whose).to_have_text("Person 1")


def test_paused_plots_give_the_value_under_the_pointer_and_the_least_and_greatest(serve, script, visit):
    def bend(frames):
        return tracking(skeleton(knees=70 if frames[0].elapsed > changed else 10))

    changed = np.inf
    script(bend)
    service = serve()
    page = visit(service.url)
    chart = page.locator(".chart").first
    expect(chart.locator("b")).to_have_text(["10°", "10°"])
    changed = service.pipeline.current().frames[0].elapsed + 0.5
    expect(chart.locator("b")).to_have_text(["70°", "70°"])
    page.get_by_role("button", name="Pause").click()
    show(script, page, 1, 2)
    expect(chart.locator("b")).to_have_text(["70°", "70°"])
    expect(chart.locator("small")).to_have_text(["10° to 70°", "10° to 70°"])

    rows, columns = like(canvas(chart.locator("canvas")), color_of(page.locator(".person").first)).nonzero()
    chart.locator("canvas").hover(position={"x": int(columns[rows == rows.max()].min()), "y": 30})
    expect(chart.locator("b")).to_have_text(["10°", "10°"])
    page.get_by_role("button", name="Resume").click()
    expect(chart.locator("b")).to_have_text(["20°", "20°"])

from contextlib import closing
from itertools import combinations, islice

import numpy as np
from posewire.service.capture.sources import open_source
from posewire.simulation.demo import DemoDriver
from posewire.simulation.demo.script import ROUND_SECONDS
from posewire.simulation.living_room import FRONT_VIEW
from posewire.simulation.renderer import to_camera


def test_the_source_gives_labelled_frames_with_someone_in_the_first():
    with closing(open_source("demo")) as source:
        frames = [frame for (frame,) in islice(source, 3)]
    assert [(frame.index, frame.simulated) for frame in frames] == [(0, True), (1, True), (2, True)]
    assert frames[2].elapsed == 2 / 30 and frames[0].color.shape == (480, 640, 3)
    rendered = DemoDriver().render(0)
    assert np.array_equal(rendered.frames[0].depth, frames[0].depth)
    assert rendered.truth.in_view.shape == (1, 1, 23) and rendered.truth.in_view.all()


def test_people_keep_apart_and_never_appear_or_vanish_in_view():
    demo = DemoDriver()
    camera = demo.read().camera
    crowds = set()
    for elapsed in np.arange(0, 3 * ROUND_SECONDS, 0.2):
        present = demo.present(elapsed)
        crowds.add(len(present))
        places = [person.at(time).keypoints[0, ::2] for person, time in present]
        assert all(np.linalg.norm(a - b) > 0.65 for a, b in combinations(places, 2))
        for person, time in present:
            if min(time, person.motion.seconds - time) < 0.2:
                columns = camera.project(to_camera(person.at(time).mesh.vertices, FRONT_VIEW))[:, 0]
                assert columns.max() < 0 or columns.min() > camera.width
    assert crowds == {1, 2, 3}


def test_it_still_plays_after_a_year():
    assert DemoDriver().render(30 * 86400 * 365).truth.visible.any()

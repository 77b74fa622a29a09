from dataclasses import replace

import cv2
import numpy as np
import posewire
import pytest
from posewire.simulation.film import Film
from posewire.simulation.suite import named_scene


@pytest.mark.parametrize("distortion", [(), (0.4, 0, 0, 0)])
def test_each_persons_pixels_are_found_in_the_cameras_own_picture(distortion):
    film = Film(replace(named_scene("six"), sensor="tof"))
    camera = replace(film.camera, distortion=distortion)
    rays = camera.rays(np.dstack(np.mgrid[: camera.height, : camera.width][::-1]))
    through_lens = film.camera.project(rays).astype(np.float32)

    def seen(image):
        return cv2.remap(image, through_lens, None, cv2.INTER_NEAREST)

    tracker = posewire.Tracker(camera, coordinates="image", silhouettes=True, color=False)
    frame = [tracker.update(seen(film.render(index).frames[0].depth)) for index in range(8)][-1]
    labels = cv2.imdecode(np.frombuffer(frame.silhouettes, np.uint8), cv2.IMREAD_UNCHANGED)
    true, shared, either = seen(film.silhouettes(7).astype(np.uint8)), 0, 0
    assert len(frame.bodies) >= 5
    for label, body in enumerate(frame.bodies, 1):
        u, v, _ = body.joints["head"].position
        ours, theirs = labels == label, true == true[int(v * camera.height), int(u * camera.width)]
        shared, either = shared + (ours & theirs).sum(), either + (ours | theirs).sum()
    assert shared / either > 0.9

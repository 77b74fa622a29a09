import base64
from dataclasses import replace

import cv2
import numpy as np
import pytest
from posewire.protocol.client import Client
from posewire.protocol.messages import StreamOptions

from .stand_in import skeleton, tracking
from .support import PATIENCE, TOKEN, call, receive, status, subscribe, until, wait_for
from .test_preview import watch

LABELS = np.zeros((48, 64), np.uint8)
LABELS[10:40, 5:15], LABELS[5:45, 30:50] = 1, 2


@pytest.fixture
def asked(script):
    """The frames whose silhouettes were worked out. The second person is the nearer."""
    frames, people = [], tracking(skeleton(4, at=(-1, 0, -3)), skeleton(9, at=(0.3, 0, -2)))
    script(lambda _: replace(people, silhouettes=lambda frame: frames.append(frame.index) or LABELS))
    return frames


def decoded(png):
    return cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)


def test_they_come_with_their_frame_and_are_worked_out_once_and_only_on_request(serve, asked):
    service = serve()
    with subscribe(service) as plain:
        wait_for(lambda: status(service)["frames"] > 5)
        assert not asked
        options = StreamOptions(silhouettes=True, mirror=True, person="nearest", format="msgpack")
        with subscribe(service, "silhouettes=true") as socket, Client(service.url, options, timeout=PATIENCE) as client:
            mirrored, frame = next(client.frames()), until(socket, "frame")
        assert not any("silhouettes" in until(plain, "frame") for _ in range(20))
    assert np.array_equal(decoded(base64.b64decode(frame["silhouettes"])), LABELS)
    assert np.array_equal(decoded(mirrored.silhouettes), LABELS[:, ::-1] == 2)
    assert {frame["frame"], mirrored.frame} <= set(asked) and len(asked) == len(set(asked))


def test_the_preview_has_them_on_request(serve, asked):
    service = serve()
    assert watch(service, "max_fps=100").views[0].silhouettes is None
    assert watch(service, "max_fps=100&silhouettes=true").views[0].silhouettes == LABELS.tobytes()


@pytest.mark.parametrize("who", ["read token", "other page", "no images"])
def test_they_are_as_private_as_images(serve, asked, who):
    service = serve(token=TOKEN, images=who != "no images")
    query = f"silhouettes=true&token={service.tokens.read if who == 'read token' else TOKEN}"
    headers = {"Origin": "http://localhost:1234"} if who == "other page" else {}
    with subscribe(service, query, additional_headers=headers) as socket:
        assert "option silhouettes" in receive(socket)["message"]
    assert call(service, f"/v1/frame?{query}", headers=headers).status_code == 403
    assert not asked

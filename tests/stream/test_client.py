import asyncio
import itertools
import subprocess
import sys

import pytest
from posewire.protocol.client import AsyncClient, Client, Refused, _decode
from posewire.protocol.messages import FrameMessage, Hello, PersonEvent, PostureEvent, StreamOptions

from .stand_in import skeleton, tracking
from .support import PATIENCE, ROOT, TOKEN, status, wait_for, write_clip


def test_both_clients_give_typed_messages_with_the_options_asked_for(serve):
    service = serve(token=TOKEN)
    options = StreamOptions(coordinates="ros", joints=("head",), format="msgpack", max_fps=50, nao=True)

    async def first_frame():
        async with AsyncClient(f"{service.url}/#token={TOKEN}", options, timeout=PATIENCE) as client:
            return await anext(client.frames())

    with Client(service.url.removeprefix("http://"), options, token=TOKEN, timeout=PATIENCE) as client:
        assert next(iter(client)).options == options == client.hello.options
        frames = next(client.frames()), asyncio.run(first_frame())
    for frame in frames:
        assert frame.coordinates == "ros" and frame.bodies[0].joints["head"].position[2] > 1.5


def test_the_client_reconnects_to_a_restarted_service(serve):
    service = serve()
    with Client(service.url, timeout=PATIENCE) as client:
        first = next(iter(client))
        serve.stop_all()
        serve(port=int(service.url.rpartition(":")[2]))
        assert next(message for message in client if isinstance(message, Hello)).run != first.run
        assert next(client.frames()).bodies


def test_a_program_that_waits_for_frames_is_told_that_the_camera_has_failed(serve, tmp_path, caplog):
    with Client(serve(clip := write_clip(tmp_path / "hallway")).url, timeout=PATIENCE) as client:
        next(client.frames())
        clip.rename(tmp_path / "gone")
        wait_for(lambda: any(text.startswith("No frames from") and "hallway" in text for text in caplog.messages))


def test_a_slow_loop_sees_every_event_and_no_old_frame(serve, script):
    service = serve()
    with Client(service.url, timeout=PATIENCE) as client:
        messages = iter(client)
        next(message for message in messages if isinstance(message, FrameMessage))
        for id in (2, 3):
            script(lambda frames, id=id: tracking(skeleton(id)))
            wait_for(lambda id=id: any(getattr(each, "id", None) == id for each in list(client._waiting)))
        wait_for(lambda: isinstance(client._waiting[-1], FrameMessage))
        *events, frame = itertools.islice((each for each in messages if not isinstance(each, PostureEvent)), 5)
    assert all(isinstance(event, PersonEvent) for event in events)
    assert [(event.event, event.id) for event in events] == [("left", 1), ("entered", 2), ("left", 2), ("entered", 3)]
    assert frame.bodies[0].id == 3


def test_what_a_retry_cannot_mend_is_raised_without_the_token(serve):
    service = serve(token=TOKEN)
    with Client(f"{service.url}?token={TOKEN}x") as client, pytest.raises(Refused, match="token is wrong") as error:
        next(iter(client))
    assert TOKEN not in str(error.value)
    with (
        Client(service.url, StreamOptions(joints=("tail",)), token=TOKEN) as client,
        pytest.raises(Refused, match="tail"),
    ):
        next(iter(client))


def test_a_full_service_is_waited_for(serve):
    service = serve(max_subscribers=1)
    with Client(service.url) as first, Client(service.url, timeout=0.3) as second:
        next(first.frames())
        with pytest.raises(TimeoutError):
            next(iter(second))
        first.close()
        assert len(list(first)) <= 1
        wait_for(lambda: second.hello)
    wait_for(lambda: status(service)["subscribers"] == 0)


def test_a_later_releases_types_and_fields_are_passed_over():
    assert _decode('{"type": "weather"}') is None
    assert _decode('{"type": "person", "event": "left", "id": 1, "frame": 2, "why": "bored"}').id == 1


def test_the_client_imports_nothing_heavy():
    code = "import sys, posewire.protocol.client; sys.exit(bool({'numpy', 'fastapi', 'numba'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_squat_counter_counts_full_squats_only(serve, script):
    service = serve()
    command = [sys.executable, ROOT / "examples/squat_counter.py", service.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as counter:
        try:
            assert "Connected" in counter.stdout.readline()
            for id, deepest in ((4, 50), (5, 100), (5, 100)):
                poses = itertools.cycle([skeleton(id, knees) for knees in [deepest] * 5 + [0] * 5])
                script(lambda frames, poses=poses: tracking(next(poses)))
                since = status(service)["frames"]
                wait_for(lambda since=since: status(service)["frames"] > since + 20)
            assert [counter.stdout.readline() for _ in range(2)] == ["Person 5: 1\n", "Person 5: 2\n"]
        finally:
            counter.kill()

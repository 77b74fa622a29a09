import os
import select
import socket
import threading
import time
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from posewire.service.server import idle

from .support import PATIENCE, call, subscribe, until, wait_for

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST /v1/recordings HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000\r\n\r\n{"


@pytest.fixture
def dial():
    with ExitStack() as opened:

        def connect(service, sent=b""):
            address = "127.0.0.1", urlsplit(service.url).port
            connection = opened.enter_context(socket.create_connection(address, PATIENCE))
            connection.sendall(sent)
            connection.setblocking(False)
            return connection

        yield connect


def closed(connection):
    try:
        while connection.recv(2**16):
            pass
    except BlockingIOError:
        return False
    except ConnectionError:
        pass
    return True


def test_520_idle_connections_do_not_fail_the_health_check_and_the_oldest_make_room(serve, dial, monkeypatch):
    monkeypatch.setattr(idle, "REQUEST_SECONDS", 1000)
    service = serve()
    crowd = [dial(service, (b"", HEALTH, POST)[number % 3]) for number in range(520)]
    assert call(service, "/healthz").json()["healthy"]
    wait_for(lambda: sum(map(closed, crowd)) >= 520 - idle.CROWD)
    assert closed(crowd[0]) and not closed(crowd[-1])


@pytest.mark.parametrize("dribble", [b"", b" "], ids=["silent", "dribbling"])
@pytest.mark.parametrize(
    "sent", [b"", HEALTH + b"A:", HEALTH + b"\r\n" + HEALTH + b"A:", POST], ids=["nothing", "head", "second", "body"]
)
def test_half_a_request_is_closed(serve, dial, monkeypatch, caplog, sent, dribble):
    monkeypatch.setattr(idle, "REQUEST_SECONDS", 0.2)
    connection = dial(serve(), sent)

    def gone():
        with suppress(ConnectionError):
            connection.send(dribble if sent else dribble.replace(b" ", b"G"))
        return closed(connection)

    wait_for(gone)
    serve.stop_all()
    assert "Traceback" not in caplog.text


def test_a_download_that_is_not_read_is_closed(serve, dial, monkeypatch, tmp_path):
    monkeypatch.setattr(idle, "READ_SECONDS", 0.2)
    monkeypatch.setattr(idle, "REQUEST_SECONDS", 1000)
    service = serve(recordings=tmp_path)
    call(service, "/v1/recordings", "POST", json={"name": "long"})
    call(service, "/v1/recordings/long/stop", "POST")
    os.truncate(tmp_path / "long.jsonl", 2**25)
    connection = dial(service, b"GET /v1/recordings/files/long.jsonl HTTP/1.1\r\nHost: localhost\r\n\r\n")

    def refused():
        try:
            connection.send(b"G")
        except ConnectionError:
            return True

    assert wait_for(lambda: select.select([connection], [], [], 0)[0]) and connection.recv(12) == b"HTTP/1.1 200"
    wait_for(refused)


def test_subscribers_and_slow_answers_outlast_the_limit(serve, dial, monkeypatch):
    service = serve()
    stop, release = service.pipeline.recordings.stop, threading.Event()
    monkeypatch.setattr(service.pipeline.recordings, "stop", lambda *name: release.wait() and stop(*name))
    assert call(service, "/v1/recordings", "POST", json={"name": "slow"}).is_success
    monkeypatch.setattr(idle, "REQUEST_SECONDS", 1.0)
    with subscribe(service, max_queue=None) as subscriber:
        asking = dial(service, b"POST /v1/recordings/slow/stop HTTP/1.1\r\nHost: localhost\r\n\r\n")
        later = dial(service)
        try:
            wait_for(lambda: closed(later))
            time.sleep(2 * idle.SWEEP_SECONDS)
        finally:
            release.set()
        asking.settimeout(PATIENCE)
        assert asking.recv(100).startswith(b"HTTP/1.1 200")
        until(subscriber, "recording", state="stopped")

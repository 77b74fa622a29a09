"""Runs the service in the background, for the `serve` command, the benchmark and the tests."""

import asyncio
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

import uvicorn
from starlette.types import ASGIApp

from ...protocol.errors import InputError
from ..settings.server import ServerSettings
from ..settings.store import SettingsStore
from .access import AccessControl, parse_origins
from .app import create_app
from .flow_control import FlowControlledSocket
from .idle import IdleCloser
from .pipeline import Pipeline
from .setup import SetupControl
from .tokens import Tokens, tokens_for

MAX_CLIENT_MESSAGE = 1024
"""Bytes. Clients have nothing to say; what they send is ignored, and more than this ends the connection."""
GIVE_UP_SECONDS = 600
"""A client that reads nothing for this long is disconnected."""


@dataclass(frozen=True)
class Service:
    pipeline: Pipeline
    url: str
    """Of the dashboard, as seen from this machine."""
    tokens: Tokens | None


@contextmanager
def serving(store: SettingsStore) -> Iterator[Service]:
    """Listens at once; the tracker loads meanwhile. Raises `InputError` or `SourceError` for bad settings."""
    server_settings = store.settings.server
    tokens = tokens_for(server_settings)
    origins = parse_origins(server_settings.allow_origins, tokens)
    with ExitStack() as started:
        listener = started.enter_context(_listen(server_settings))
        loop = started.enter_context(closing(asyncio.new_event_loop()))
        pipeline = Pipeline(store, loop)
        setup = SetupControl(pipeline)
        app = AccessControl(create_app(pipeline, setup), tokens, origins)
        server = uvicorn.Server(_configure(app, server_settings))
        thread = threading.Thread(target=_run, args=(loop, server, listener), name="server", daemon=True)
        url = _url(listener, server_settings)
        thread.start()
        started.callback(thread.join)
        started.callback(setattr, server, "should_exit", True)
        started.enter_context(pipeline.running())
        started.callback(setup.end_calibration)
        yield Service(pipeline, url, tokens)


def _run(loop: asyncio.AbstractEventLoop, server: uvicorn.Server, listener: socket.socket) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(server.serve([listener]))


def _listen(settings: ServerSettings) -> socket.socket:
    host = settings.host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, settings.port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, dualstack_ipv6=host == "::", backlog=2048)
    except (OSError, ValueError) as error:
        cause = str(error).partition(" (while")[0].rpartition("] ")[2]
        raise InputError(f"cannot listen on {host!r}, port {settings.port}: {cause}; see --host and --port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio does so only on sockets that it made.
    return listener


def _configure(app: ASGIApp, settings: ServerSettings) -> uvicorn.Config:
    if settings.tls_key and not settings.tls_cert:
        raise InputError("--tls-key needs --tls-cert")
    closer = IdleCloser(app)
    config = uvicorn.Config(
        closer,
        http=closer.protocol(),
        ws=FlowControlledSocket,
        ws_max_size=MAX_CLIENT_MESSAGE,
        ws_per_message_deflate=False,
        ws_ping_timeout=GIVE_UP_SECONDS,
        timeout_graceful_shutdown=2,
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        access_log=False,  # Addresses may hold a token.
        log_config=None,
        log_level="error",
        ssl_certfile=settings.tls_cert,
        ssl_keyfile=settings.tls_key,
    )
    try:
        config.load()
    except OSError as error:
        files = " and ".join(str(path) for path in (settings.tls_cert, settings.tls_key) if path)
        raise InputError(f"{files}: expected a certificate and its key in PEM format ({error.strerror})") from error
    return config


def _url(listener: socket.socket, settings: ServerSettings) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host.strip("[]"), settings.host.strip("[]"))
    host = f"[{host}]" if ":" in host else host
    return f"{'https' if settings.tls_cert else 'http'}://{host}:{listener.getsockname()[1]}"

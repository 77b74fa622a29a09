"""Closes HTTP connections that keep the service waiting. Uvicorn does so only for silence after a response."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS = 10.0
"""For a request's head to arrive, and as long again for its body, however steadily they trickle."""
READ_SECONDS = 60.0
"""For a client to take the next piece of a response."""
CROWD, CROWDED_SECONDS = 256, 1.0
"""Beyond this many waiting connections the oldest get only this long, lest they use up the process's files."""
SWEEP_SECONDS = 0.25

_Ends = tuple[tuple[Any, ...], tuple[Any, ...]]
"""The client's host and port, and the server's: all that an ASGI scope and a transport have in common."""


class _Wait(NamedTuple):
    since: float
    allowed: float


class IdleCloser:
    """An ASGI app around `app`. Give uvicorn its `protocol` too. WebSockets have their own pings, and are let be."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._transports: dict[_Ends, asyncio.Transport] = {}
        self._waits: dict[_Ends, _Wait] = {}
        """Oldest first."""
        self._sweeping = False

    def protocol(self) -> type[asyncio.Protocol]:
        closer = self

        class Watched(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:
                super().connection_made(transport)
                self._ends = _ends(transport.get_extra_info("peername"), transport.get_extra_info("sockname"))
                closer._transports[self._ends] = transport
                closer._wait(self._ends, REQUEST_SECONDS)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                closer._forget(self._ends)

        return Watched

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ends = _ends(scope["client"], scope["server"])
        if scope["type"] == "websocket":
            self._forget(ends)
            return await self._app(scope, receive, send)
        self._waits.pop(ends, None)
        started, more_body = time.monotonic(), True

        async def timed_receive() -> Message:
            nonlocal more_body
            if not more_body:
                return await receive()  # The app only listens for the client to leave.
            with self._waiting(ends, started + REQUEST_SECONDS - time.monotonic()):
                message = await receive()
            more_body = message.get("more_body", False)
            return message

        async def timed_send(message: Message) -> None:
            with self._waiting(ends, READ_SECONDS):
                await send(message)

        try:
            await self._app(scope, timed_receive, timed_send)
        finally:
            if transport := self._transports.get(ends):
                self._wait(ends, READ_SECONDS if transport.get_write_buffer_size() else REQUEST_SECONDS)

    @contextmanager
    def _waiting(self, ends: _Ends, seconds: float) -> Iterator[None]:
        self._wait(ends, seconds)
        try:
            yield
        finally:
            self._waits.pop(ends, None)

    def _wait(self, ends: _Ends, seconds: float) -> None:
        self._waits.pop(ends, None)
        self._waits[ends] = _Wait(time.monotonic(), seconds)
        if not self._sweeping:
            self._sweep_soon()

    def _forget(self, ends: _Ends) -> asyncio.Transport | None:
        self._waits.pop(ends, None)
        return self._transports.pop(ends, None)

    def _sweep_soon(self) -> None:
        self._sweeping = bool(self._waits)
        if self._sweeping:
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._sweep)

    def _sweep(self) -> None:
        now = time.monotonic()
        for ends, (since, allowed) in list(self._waits.items()):
            overdue = now - since > (min(allowed, CROWDED_SECONDS) if len(self._waits) > CROWD else allowed)
            if overdue and (transport := self._forget(ends)):
                transport.abort()
        self._sweep_soon()


def _ends(client: tuple[Any, ...] | None, server: tuple[Any, ...] | None) -> _Ends:
    return tuple(client or ())[:2], tuple(server or ())[:2]

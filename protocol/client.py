"""The Python client, for threads and for asyncio. It reconnects by itself, and imports nothing heavy.

    with Client() as client:
        for frame in client.frames():
            print(len(frame.bodies))

Messages are received in the background, and a frame that was not taken gives way to a newer one. So a slow loop sees
every event, but never an old frame.
"""

import asyncio
import logging
import ssl
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from typing import Self
from urllib.parse import parse_qsl, urlencode, urlsplit

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, InvalidURI, WebSocketException

from .errors import InputError
from .messages import (
    BodyEvent,
    CameraEvent,
    ErrorMessage,
    FrameMessage,
    Hello,
    MissedEvents,
    StreamMessage,
    StreamOptions,
)

DEFAULT_URL = "ws://127.0.0.1:8000/v1/skeletons"
RETRY_SECONDS = (0.1, 2.0)
"""The first pause before connecting again, and the longest."""
MAX_WAITING = 100_000
"""Events kept for a loop that does not take them. Beyond that the oldest give way to a `MissedEvents`."""
_REFUSED = 1008

log = logging.getLogger(__name__)


class Refused(InputError):
    """The service will not give this subscription, and trying again would not help: a wrong option or token."""


class _Subscription:
    """All that the two clients share: the connection, and the messages that wait to be taken."""

    def __init__(
        self,
        url: str = DEFAULT_URL,
        options: StreamOptions | None = None,
        *,
        token: str | None = None,
        timeout: float | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        """`url` is the stream's or the dashboard's address, or `HOST:PORT`.

        Iterating raises `TimeoutError` after `timeout` seconds with no message, and `Refused` as described there.
        """
        self.hello: Hello | None = None
        """Of the present connection; None while there is none."""
        self._url, token = _address(url, options or StreamOptions(), token)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._timeout = timeout
        self._tls = (tls or ssl.create_default_context()) if self._url.startswith("wss:") else None
        self._waiting: deque[StreamMessage] = deque(maxlen=MAX_WAITING)
        self._missed = 0
        self._lock = threading.Lock()
        self._error: Exception | None = None
        self._closed = False

    async def _run(self, wake: Callable[[], None]) -> None:
        pause = RETRY_SECONDS[0]
        try:
            while True:
                try:
                    await self._receive(wake)
                except InvalidStatus as error:
                    if error.response.status_code < 500:
                        raise Refused(f"{self._url}: {_cause(error)}") from None
                except (InvalidURI, ssl.SSLCertVerificationError) as error:
                    raise Refused(f"{self._url}: {error}") from None
                except (OSError, WebSocketException) as error:
                    if self.hello or pause == RETRY_SECONDS[0]:
                        log.warning("No connection to %s (%s); trying again.", self._url, error)
                pause = RETRY_SECONDS[0] if self.hello else pause
                self.hello = None
                await asyncio.sleep(pause)
                pause = min(2 * pause, RETRY_SECONDS[1])
        except Exception as error:
            self._error = error
        finally:
            self._closed, self.hello = True, None
            wake()

    async def _receive(self, wake: Callable[[], None]) -> None:
        async with connect(
            self._url, additional_headers=self._headers, ssl=self._tls, compression=None, proxy=None, close_timeout=1
        ) as socket:
            async for data in socket:
                message = _decode(data)
                if isinstance(message, ErrorMessage):
                    await socket.wait_closed()
                    raise (Refused if socket.close_code == _REFUSED else ConnectionError)(message.message)
                if isinstance(message, Hello):
                    self.hello = message
                if isinstance(message, CameraEvent) and message.state in ("missing", "failed"):
                    log.warning("No frames from %s: %s", self._url, message.message)
                if message is not None:
                    self._put(message)
                    wake()

    def _put(self, message: StreamMessage) -> None:
        with self._lock:
            if isinstance(message, FrameMessage):
                newest_first = enumerate(reversed(self._waiting), 1)
                if older := next((place for place, each in newest_first if isinstance(each, FrameMessage)), 0):
                    del self._waiting[-older]
            self._missed += len(self._waiting) == MAX_WAITING
            self._waiting.append(message)

    def _take(self) -> StreamMessage | None:
        if self._error:
            raise self._error
        with self._lock:
            if self._missed:
                missed, self._missed = self._missed, 0
                return MissedEvents(missed)
            return self._waiting.popleft() if self._waiting else None

    def _timed_out(self) -> TimeoutError:
        return TimeoutError(f"nothing came from {self._url} in {self._timeout} s")


class Client(_Subscription):
    """Connects when it is first iterated. Iterating gives every message; `frames` and `events` give some."""

    _stop: Callable[[], None] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[StreamMessage]:
        if self._stop is None and not self._closed:
            self._start()
        while (message := self._take()) or not self._closed:
            if message:
                yield message
            elif self._arrived.wait(self._timeout):
                self._arrived.clear()
            else:
                raise self._timed_out()

    def frames(self) -> Iterator[FrameMessage]:
        return (message for message in self if isinstance(message, FrameMessage))

    def events(self) -> Iterator[BodyEvent]:
        """What people do: enter and leave, change hands and posture, make gestures, and cross zones."""
        return (message for message in self if isinstance(message, BodyEvent))

    def close(self) -> None:
        """Ends any loop over this client, from any thread."""
        if self._stop:
            self._stop()
        self._closed = True

    def _start(self) -> None:
        self._arrived = threading.Event()
        loop = asyncio.new_event_loop()
        task = loop.create_task(self._run(self._arrived.set))

        def run() -> None:
            with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=lambda: loop):
                loop.run_until_complete(task)

        def stop() -> None:
            with suppress(RuntimeError):  # The loop has closed already.
                loop.call_soon_threadsafe(task.cancel)
            thread.join()

        thread = threading.Thread(target=run, name="posewire-client", daemon=True)
        thread.start()
        self._stop = stop


class AsyncClient(_Subscription):
    """As `Client`, with `async with` and `async for`."""

    _task: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def __aiter__(self) -> AsyncIterator[StreamMessage]:
        if self._task is None and not self._closed:
            self._arrived = asyncio.Event()
            self._task = asyncio.create_task(self._run(self._arrived.set))
        while (message := self._take()) or not self._closed:
            if message:
                yield message
                continue
            try:
                await asyncio.wait_for(self._arrived.wait(), self._timeout)
            except TimeoutError:
                raise self._timed_out() from None
            self._arrived.clear()

    async def frames(self) -> AsyncIterator[FrameMessage]:
        async for message in self:
            if isinstance(message, FrameMessage):
                yield message

    async def events(self) -> AsyncIterator[BodyEvent]:
        async for message in self:
            if isinstance(message, BodyEvent):
                yield message

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._closed = True


def _address(url: str, options: StreamOptions, token: str | None) -> tuple[str, str | None]:
    """The stream's address with the options, and the token apart from it, so that no error or log shows it."""
    parts = urlsplit(url if "://" in url else f"ws://{url}")
    query = parse_qsl(parts.query, keep_blank_values=True) + parse_qsl(parts.fragment)
    token = token or dict(query).get("token")
    defaults = msgspec.structs.asdict(StreamOptions())
    for name, value in msgspec.structs.asdict(options).items():
        if value != defaults[name]:
            query.append((name, ",".join(value) if isinstance(value, tuple | list) else str(value)))
    scheme = {"http": "ws", "https": "wss"}.get(parts.scheme, parts.scheme)
    path = parts.path.rstrip("/").removesuffix("/v1/skeletons") + "/v1/skeletons"
    text = urlencode([(name, value) for name, value in query if name != "token"], safe=",")
    return parts._replace(scheme=scheme, path=path, query=text, fragment="").geturl(), token


_JSON, _MSGPACK = msgspec.json.Decoder(StreamMessage), msgspec.msgpack.Decoder(StreamMessage)


def _decode(data: str | bytes) -> StreamMessage | None:
    try:
        return _JSON.decode(data) if isinstance(data, str) else _MSGPACK.decode(data)
    except msgspec.ValidationError as error:
        if str(error).endswith("`$.type`"):  # A later release may add types of message.
            return None
        raise


def _cause(error: InvalidStatus) -> str:
    try:
        return msgspec.json.decode(error.response.body, type=ErrorMessage).message
    except msgspec.DecodeError:
        return str(error)

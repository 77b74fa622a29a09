"""A WebSocket that is written to without waiting, and that knows whether its client keeps up.

ASGI's `send` costs a task switch for every subscriber and frame, and hides how much is on its way. Socket buffers hold
seconds of skeletons, so a client that paused would read old frames. Here a ping follows every few writes. Its pong
proves that the client has read that far, and nothing more is written while a whole window is unconfirmed.

That is worth subclassing uvicorn's internals, and the pin on its version. Through its public API, the frames of a
client that reads 10 a second are 9.6 s old, not 1.6 s, and after a stall of 10 s it gets 76 old frames, not 6.
"""

import asyncio
import socket
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "posewire.flow_control"
"""The key in an ASGI scope's extensions under which an endpoint finds its connection."""
SEND_BUFFER = 32 * 1024
"""Bytes. It is all that limits a client which answers no pings."""
MAX_UNSENT = 16 * 1024 * 1024
"""Bytes. Far above any one write: only pongs for a client that pings and never reads can add up to this."""
_COUNT_BYTES = 8


def websocket_frame(payload: bytes, binary: bool = False) -> bytes:
    """A whole WebSocket message. A server does not mask, so the same bytes serve every client."""
    return Frame(Opcode.BINARY if binary else Opcode.TEXT, payload).serialize(mask=False)


class FlowControlledSocket(WebSocketsSansIOProtocol):
    window = 6
    """Writes that may be unconfirmed. At 30 fps it allows a round trip of 130 ms before frames are skipped."""
    on_ready: Callable[[], None] | None = None
    """Called when there may be room again."""
    _written = 0
    _confirmed: int | None = None

    @property
    def ready(self) -> bool:
        if self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        return self._confirmed is None or self._written - self._confirmed < self.window

    def write(self, messages: bytes) -> None:
        """Takes the output of `websocket_frame`, of one message or several."""
        if self._written % (self.window // 2) == 0:
            count = (self._written + 1).to_bytes(_COUNT_BYTES)
            messages += Frame(Opcode.PING, count).serialize(mask=False)
        self._written += 1
        self.transport.write(messages)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=1, low=0)
        self.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope.setdefault("extensions", {})[EXTENSION] = {"connection": self}

    def handle_ping(self) -> None:
        super().handle_ping()
        if self.transport.get_write_buffer_size() > MAX_UNSENT:
            self.transport.abort()

    def handle_pong(self, event: Frame) -> None:
        if len(event.data) != _COUNT_BYTES:
            return super().handle_pong(event)
        self._confirmed = int.from_bytes(event.data)
        self._notify()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.loop.call_soon(self._notify)

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()  # A stalled client would hold up the service's exit.

    def _notify(self) -> None:
        if self.on_ready:
            self.on_ready()

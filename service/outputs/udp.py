"""OSC messages, and the UDP receivers that they go to."""

import logging
import socket
import struct
import threading
import time
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...protocol.errors import InputError
from ...protocol.setup import Protocol
from ..settings.outputs import Destinations

MAX_DATAGRAM = 1400
"""Bytes. Below a network's packet size, so that nothing is fragmented and no receiver's buffer is too small."""
USUAL_PORTS: dict[Protocol, int | None] = {"osc": None, "vmc": 39539, "vrchat": 9000}
PROBLEM_SECONDS = 2.5
"""A problem counts as over when it has not recurred for this long. A host says once a second that a port is closed."""
LOOK_UP_SECONDS = 5.0
"""Between two searches for a host that was not found."""
_LONGEST_ADDRESS = 260
_BUNDLE_FOR_NOW = b"#bundle\0" + struct.pack(">Q", 1)

log = logging.getLogger(__name__)


def message(address: str, types: str, *numbers: float, text: str | None = None) -> bytes:
    """An OSC message: `text` first if given, then `numbers`, whose `types` are each `f` or `i`.

    python-osc's builders parse all that they build, which costs more than the tracker does for a whole body.
    """
    head, packer = _layout(address, types, text)
    return head + packer.pack(*numbers)


@cache
def _layout(address: str, types: str, text: str | None) -> tuple[bytes, struct.Struct]:
    strings = (address, f",{types}") if text is None else (address, f",s{types}", text)
    encoded = [string.encode() for string in strings]
    return b"".join(string + b"\0" * (4 - len(string) % 4) for string in encoded), struct.Struct(f">{types}")


def bundles(messages: Iterable[bytes]) -> Iterator[bytes]:
    bundle = bytearray(_BUNDLE_FOR_NOW)
    for packed in messages:
        if len(bundle) + 4 + len(packed) > MAX_DATAGRAM:
            yield bytes(bundle)
            bundle = bytearray(_BUNDLE_FOR_NOW)
        bundle += len(packed).to_bytes(4, "big") + packed
    if len(bundle) > len(_BUNDLE_FOR_NOW):
        yield bytes(bundle)


class Address(NamedTuple):
    protocol: Protocol
    text: str
    family: socket.AddressFamily = socket.AF_UNSPEC
    target: Any = None
    """None while the host is not found."""


def listed(destinations: Destinations) -> list[str]:
    return [str(each).strip() for each in (destinations if isinstance(destinations, tuple) else (destinations,))]


def resolve(protocol: Protocol, destinations: Destinations, patient: bool = False) -> list[Address]:
    """Raises `InputError`, but if `patient` not for a host that is not found."""
    return [_resolve(protocol, text, patient) for text in listed(destinations)]


def _resolve(protocol: Protocol, text: str, patient: bool) -> Address:
    name = f"{protocol} destination {text[:100]!r}"
    try:
        parts = urlsplit(f"//127.0.0.1:{text}" if text.lstrip("-").isdigit() else f"//{text}")
        port = USUAL_PORTS[protocol] if parts.port is None else parts.port
        if not parts.hostname or not port or parts.path or len(text) > _LONGEST_ADDRESS:
            raise ValueError
    except ValueError:
        raise InputError(f"{name}: write HOST:PORT, or just PORT for this machine, with a port of 1 to 65535") from None
    try:
        found = socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError) as error:
        if patient:
            return Address(protocol, text)
        raise InputError(f"{name}: cannot find the host ({error})") from None
    # Most OSC programs listen on IPv4 only, while `localhost` often resolves to IPv6 first.
    family, *_, target = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return Address(protocol, text, family, target)


class Sender:
    """Never blocks or raises: a receiver that is slow or away must not hold up tracking."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self.sent = 0
        """Datagrams."""
        self._socket: socket.socket | None = None
        self._problem, self._problem_until = "", 0.0
        self._closed = threading.Event()
        if address.target is None:
            threading.Thread(target=self._look_up, name="look-up", daemon=True).start()

    @property
    def problem(self) -> str:
        return self._problem if time.monotonic() < self._problem_until else ""

    def send(self, datagrams: Iterable[bytes]) -> None:
        if self.address.target is None:
            return self._note("cannot find the host")
        try:
            connection = self._socket or self._connect()
            for datagram in datagrams:
                try:
                    connection.send(datagram)
                except ConnectionError:  # The answer to an earlier datagram. This one has not left.
                    self._note("no program listens on that port", logging.DEBUG)
                    connection.send(datagram)
                self.sent += 1
        except OSError as error:
            self._note(error.strerror or str(error))
            self._disconnect()  # This machine's own address may have changed.

    def close(self) -> None:
        self._closed.set()
        self._disconnect()

    def _connect(self) -> socket.socket:
        """Only a connected socket is told when the port is closed."""
        self._socket = socket.socket(self.address.family, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._socket.connect(self.address.target)
        return self._socket

    def _disconnect(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None

    def _note(self, problem: str, level: int = logging.WARNING) -> None:
        if problem != self._problem:
            log.log(level, "%s destination %r: %s", self.address.protocol, self.address.text, problem)
        self._problem, self._problem_until = problem, time.monotonic() + PROBLEM_SECONDS

    def _look_up(self) -> None:
        while self.address.target is None and not self._closed.wait(LOOK_UP_SECONDS):
            self.address = _resolve(self.address.protocol, self.address.text, patient=True)

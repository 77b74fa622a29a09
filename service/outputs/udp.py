"""OSC messages, and the UDP receivers that they go to."""

import logging
import socket
import struct
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...protocol.errors import InputError
from ..settings.outputs import Destination, Destinations

MAX_DATAGRAM = 1400
"""Bytes. Below a network's packet size, so that nothing is fragmented and no receiver's buffer is too small."""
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
    name: str
    family: socket.AddressFamily
    target: Any


def resolve(setting: str, destinations: Destinations, usual_port: int | None) -> list[Address]:
    listed = destinations if isinstance(destinations, tuple) else (destinations,)
    return [_resolve(setting, destination, usual_port) for destination in listed]


def _resolve(setting: str, destination: Destination, usual_port: int | None) -> Address:
    text = str(destination).strip()
    name = f"{setting} destination {text!r}"
    try:
        parts = urlsplit(f"//127.0.0.1:{text}" if text.lstrip("-").isdigit() else f"//{text}")
        port = usual_port if parts.port is None else parts.port
        if not parts.hostname or not port or parts.path:
            raise ValueError
    except ValueError:
        raise InputError(f"{name}: write HOST:PORT, or just PORT for this machine, with a port of 1 to 65535") from None
    try:
        found = socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError) as error:
        raise InputError(f"{name}: cannot find the host ({error})") from None
    # Most OSC programs listen on IPv4 only, while `localhost` often resolves to IPv6 first.
    family, *_, target = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return Address(name, family, target)


class Sender:
    """Never blocks or raises: a receiver that is slow or away must not hold up tracking."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._socket = socket.socket(address.family, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._reported: int | None = None

    def send(self, datagrams: Iterable[bytes]) -> None:
        try:
            for datagram in datagrams:
                self._socket.sendto(datagram, self._address.target)
        except OSError as error:
            if error.errno != self._reported:
                log.warning("%s: %s", self._address.name, error)
            self._reported = error.errno

    def close(self) -> None:
        self._socket.close()

"""The two tokens: one for everything, one for skeletons only."""

import base64
import hmac
import ipaddress
import os
import secrets
from pathlib import Path
from typing import NamedTuple

import msgspec
import platformdirs

from ...protocol.errors import InputError
from ..settings.server import ServerSettings, Token


class Tokens(NamedTuple):
    full: str
    read: str


def is_loopback(host: str) -> bool:
    """By the name alone. What a name resolves to is up to whoever runs its DNS."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost" or host.lower().endswith(".localhost")


def token_file() -> Path:
    return platformdirs.user_config_path("posewire", appauthor=False) / "token"


def tokens_for(settings: ServerSettings) -> Tokens | None:
    """None where the service listens on loopback and the user has set no token."""
    if is_loopback(settings.host) and not (settings.token or settings.read_token):
        return None
    full = settings.token or _kept_token(token_file())
    read = settings.read_token or base64.b32encode(hmac.digest(full.encode(), b"read", "sha256")[:20]).decode().lower()
    if read == full:
        raise InputError("the read-only token is the same as the full one, and so would give full access")
    return Tokens(full, read)


def _kept_token(path: Path) -> str:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(16) + "\n")
    try:
        return msgspec.convert(path.read_text(encoding="utf-8-sig").strip(), Token)
    except (msgspec.ValidationError, UnicodeDecodeError):
        raise InputError(f"{path}: a token is 16 to 256 letters and digits; delete the file to get a new one") from None

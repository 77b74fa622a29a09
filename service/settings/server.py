"""The `[server]` section of the settings."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9._~-]{16,256}$")]


class ServerSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    host: str = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    """0 takes any free port."""
    allow_origins: tuple[str, ...] = ()
    """Sites, such as `https://example.org`, whose pages may subscribe."""
    token: Token | None = None
    """Gives full access. Once set it is needed on loopback too; on other addresses one is made if none is set."""
    read_token: Token | None = None
    """Gives skeletons only. Derived from `token` unless set."""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    images: bool = True
    """Whether the dashboard may show, and recordings may hold, the camera's images."""
    max_subscribers: Annotated[int, Meta(ge=1)] = 256
    recordings: Path | None = None
    """The folder for recordings; the user's data folder unless set."""
    min_free_mb: Annotated[int, Meta(ge=0)] = 500
    """A recording stops when its disk has less room than this."""

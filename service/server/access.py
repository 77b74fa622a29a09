"""Who may do what. Every request is checked here before it reaches an endpoint."""

import hmac
from typing import Literal
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...protocol.errors import InputError, Refusal
from ...protocol.messages import ErrorMessage
from .tokens import Tokens, is_loopback

Access = Literal["read", "full"]

READ_PATHS = {"/v1/skeletons", "/v1/frame", "/v1/status", "/metrics"}
"""All else under /v1/ needs full access, so that a new endpoint is closed until it is listed here."""
PUBLIC_PATHS = {"/v1/schema"}

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "vary": "Origin",
}


def reply(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"cache-control": "no-store"}, "application/json")


def parse_origins(texts: tuple[str, ...], tokens: Tokens | None) -> frozenset[str]:
    """As browsers spell them: lower case, with no path and no default port."""
    origins = set()
    for text in texts:
        if text in ("*", "null"):
            if tokens is None:
                raise InputError(f"--allow-origin {text} would let every site read the stream; set a token with it")
            origins.add(text)
            continue
        scheme, _, rest = text.strip().lower().partition("://")
        host = rest.partition("/")[0].removesuffix({"http": ":80", "https": ":443"}.get(scheme, ""))
        if not (scheme and _hostname(host)) or "*" in host:
            raise InputError(f"--allow-origin {text!r} is not one site with its scheme, such as https://example.org")
        origins.add(f"{scheme}://{host}")
    return frozenset(origins)


class AccessControl:
    """Leaves the caller's `Access` in `scope["access"]`."""

    def __init__(self, app: ASGIApp, tokens: Tokens | None, origins: frozenset[str]) -> None:
        self._app, self._tokens, self._origins = app, tokens, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        headers = dict(_HEADERS)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                sent.update(headers)
                sent.setdefault("cache-control", "no-cache")  # Or an old dashboard would outlive an upgrade.
            await send(message)

        try:
            self._check_host(connection)
            if guest := self._guest_origin(connection):
                headers["access-control-allow-origin"] = guest
            if guest and scope.get("method") == "OPTIONS" and scope["path"] in READ_PATHS:
                app = Response(None, 204, {"access-control-allow-headers": "authorization"})
            else:
                scope["access"] = self._access(connection, guest)
                app = self._app
        except Refusal as refusal:
            if refusal.status == 401:
                headers["www-authenticate"] = "Bearer"
            app = reply(ErrorMessage(str(refusal)), refusal.status)
        await app(scope, receive, send_with_headers)

    def _check_host(self, connection: HTTPConnection) -> None:
        # Another site can point its own name at 127.0.0.1. With tokens that gains it nothing, and any name will do.
        host = connection.headers.get("host", "")
        if self._tokens is None and not is_loopback(_hostname(host)):
            raise Refusal(403, f"host {host[:100]!r} is refused: use localhost, or set a token to allow other names")

    def _guest_origin(self, connection: HTTPConnection) -> str | None:
        """The origin of a page that is not the service's own, but may subscribe."""
        origin = connection.headers.get("origin")
        if origin is None:
            # Browsers send no Origin for images, scripts and links. Links may lead to the dashboard, and no further.
            foreign = connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            if foreign and _needs(connection.scope["path"]):
                raise Refusal(403, "another site may not link to or embed this; open the address yourself")
            return None
        host = origin.lower().partition("://")[2]
        if host and host == connection.headers.get("host", "").lower():
            return None
        if is_loopback(_hostname(host)) or self._origins & {origin.lower(), "*"}:
            return origin
        raise Refusal(403, f"pages from {origin[:100]!r} may not subscribe; start the service with --allow-origin")

    def _access(self, connection: HTTPConnection, guest: str | None) -> Access | None:
        needed = _needs(connection.scope["path"])
        if needed is None:
            return None
        access = self._token_access(connection)
        if needed == "full" and guest:
            raise Refusal(403, "images, recordings and the set-up are for the service's own dashboard only")
        if needed == "full" and access == "read":
            raise Refusal(403, "the read-only token gives skeletons, but no images, recordings or set-up")
        return "read" if guest else access

    def _token_access(self, connection: HTTPConnection) -> Access:
        if self._tokens is None:
            return "full"
        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        given = bearer.strip() if scheme.lower() == "bearer" else connection.query_params.get("token", "")
        if hmac.compare_digest(given.encode(), self._tokens.full.encode()):
            return "full"
        if hmac.compare_digest(given.encode(), self._tokens.read.encode()):
            return "read"
        problem = "the token is wrong" if given else "a token is needed"
        raise Refusal(401, f"{problem}: send it as `Authorization: Bearer TOKEN` or as `?token=TOKEN`")


def _needs(path: str) -> Access | None:
    if path in READ_PATHS:
        return "read"
    return "full" if path.startswith("/v1/") and path not in PUBLIC_PATHS else None


def _hostname(authority: str) -> str:
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""

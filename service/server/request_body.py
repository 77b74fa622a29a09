"""The JSON body of a request."""

from typing import TypeVar

import msgspec
from fastapi import Request

from ...protocol.errors import Refusal

MAX_BODY = 1024
"""Bytes."""
Body = TypeVar("Body")


async def read_body(request: Request, kind: type[Body], example: str, limit: int = MAX_BODY) -> Body:
    """An empty body counts as `{}`. Raises `Refusal`."""
    if unexpected := set(request.query_params) - {"token"}:
        raise Refusal(400, f"{min(unexpected)[:60]!r} belongs in the JSON body, not in the address")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refusal(413, f"the body is longer than {limit} bytes")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig").strip() or "{}", type=kind)
    except (ValueError, RecursionError) as error:
        raise Refusal(400, f"expected JSON such as {example}: {error}") from None

"""The WebSocket endpoints."""

from contextlib import suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...protocol.errors import InputError, Refusal
from ...protocol.messages import ErrorMessage
from ..recording.folder import IMAGES_OFF, NO_IMAGES
from .flow_control import EXTENSION, FlowControlledSocket
from .pipeline import Pipeline
from .query import PreviewOptions, check_allowed, parse_options, parse_stream_options

MAX_WATCHERS = 8
REFUSED, TRY_LATER = 1008, 1013
_REASON_BYTES = 123


def socket_routes(pipeline: Pipeline) -> APIRouter:
    router = APIRouter()
    hub, previews, settings = pipeline.hub, pipeline.previews, pipeline.settings.server

    @router.websocket("/v1/skeletons")
    async def skeletons(socket: WebSocket) -> None:
        await socket.accept()
        try:
            options = parse_stream_options(socket.query_params.multi_items())
            check_allowed(options, socket.scope["access"], settings.images)
        except (InputError, Refusal) as error:
            return await _refuse(socket, REFUSED, str(error))
        if len(hub.subscribers) >= settings.max_subscribers:
            return await _refuse(socket, TRY_LATER, f"all {settings.max_subscribers} places for subscribers are taken")
        with hub.subscription(_connection(socket), options):
            await _until_closed(socket)

    @router.websocket("/v1/preview")
    async def preview(socket: WebSocket) -> None:
        await socket.accept()
        try:
            options = parse_options(PreviewOptions, socket.query_params.multi_items())
        except InputError as error:
            return await _refuse(socket, REFUSED, str(error))
        if not settings.images:
            return await _refuse(socket, REFUSED, IMAGES_OFF)
        if pipeline.capture.replay:
            return await _refuse(socket, REFUSED, NO_IMAGES)
        if len(previews.watchers) >= MAX_WATCHERS:
            return await _refuse(socket, TRY_LATER, f"{MAX_WATCHERS} dashboards are watching the images already")
        with previews.watching(_connection(socket), options):
            await _until_closed(socket)

    return router


def _connection(socket: WebSocket) -> FlowControlledSocket:
    return socket.scope["extensions"][EXTENSION]["connection"]


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _refuse(socket: WebSocket, code: int, text: str) -> None:
    """After the handshake, since a browser hides from its page why a handshake failed."""
    with suppress(WebSocketDisconnect):
        await socket.send_text(msgspec.json.encode(ErrorMessage(text)).decode())
        await socket.close(code, text.encode()[:_REASON_BYTES].decode(errors="ignore"))

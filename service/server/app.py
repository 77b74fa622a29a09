"""The FastAPI application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from ...protocol.api import Health, Status
from ...protocol.errors import InputError, Refusal
from ...protocol.messages import ErrorMessage, FrameMessage
from ...protocol.schema import json_schema
from .access import reply
from .hub import encode
from .openapi import add_schemas, gives, stream_parameters
from .pipeline import Pipeline
from .query import check_allowed, parse_stream_options
from .recording_routes import recording_routes
from .setup import SetupControl
from .setup_routes import setup_routes
from .sockets import socket_routes

STATIC = Path(__file__).parents[1] / "static"
_DESCRIPTION = "Skeletons stream from the WebSocket `/v1/skeletons`, whose messages `/v1/schema` describes."
_NOT_BUILT = "The dashboard is not built: run `npm ci && npm run build` in web/. The stream is at /v1/skeletons.\n"


def create_app(pipeline: Pipeline, setup: SetupControl) -> FastAPI:
    app = FastAPI(
        title="Posewire",
        version=pipeline.release,
        description=_DESCRIPTION,
        docs_url=None,  # Both of FastAPI's pages load their scripts from another host.
        redoc_url=None,
        telemetry={"auto_configure": False},
        exception_handlers=dict.fromkeys((Refusal, InputError, HTTPException, ClientDisconnect), _refuse),
    )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses={**gives(Health), **gives(Health, 503)})
    async def health() -> Response:
        """Fails while the tracker loads, and when frames or skeletons have stopped."""
        health = pipeline.health()
        return reply(health, 200 if health.healthy else 503)

    @app.get("/v1/status", responses=gives(Status))
    async def status(request: Request) -> Response:
        return reply(pipeline.status(request.scope["access"]))

    @app.get("/v1/frame", responses=gives(FrameMessage), openapi_extra=stream_parameters())
    async def latest_frame(request: Request) -> Response:
        options = parse_stream_options(request.query_params.multi_items())
        check_allowed(options, request.scope["access"], pipeline.settings.server.images)
        if options.nao:
            raise InputError("option nao needs the WebSocket, since the robot's angles depend on earlier frames")
        if (moment := pipeline.current()) is None:
            health = pipeline.health()
            raise Refusal(503, "there is no frame yet" if health.healthy else health.message)
        body = encode(moment.message(options), options)
        return Response(body, 200, {"cache-control": "no-store"}, f"application/{options.format}")

    @app.get("/v1/schema")
    async def message_schema() -> Response:
        """JSON Schema of the stream's messages."""
        return reply(json_schema())

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        return Response(generate_latest(pipeline.monitor.registry), media_type=CONTENT_TYPE_LATEST)

    app.include_router(socket_routes(pipeline))
    app.include_router(recording_routes(pipeline))
    app.include_router(setup_routes(setup))
    add_schemas(app)
    _add_dashboard(app)
    return app


def _add_dashboard(app: FastAPI) -> None:
    if (STATIC / "index.html").is_file():
        mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse to run.
        files = StaticFiles(directory=STATIC, html=True)
        app.router.routes.append(Route("/{path:path}", files, methods=["GET"]))  # A mount would take WebSockets too.
    else:
        app.add_route("/", lambda _: PlainTextResponse(_NOT_BUILT, 503), include_in_schema=False)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return reply(ErrorMessage(f"{error.detail}; /openapi.json lists the endpoints"), error.status_code)
    return reply(ErrorMessage(str(error)), error.status if isinstance(error, Refusal) else 400)

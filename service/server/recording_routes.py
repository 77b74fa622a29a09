"""The HTTP endpoints for recordings. The plain functions use the disk, so FastAPI runs them on its threads."""

import asyncio

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from ...protocol.api import Recording, RecordingRequest
from ...protocol.errors import Refusal
from .access import reply
from .openapi import gives, json_of
from .pipeline import Pipeline

MAX_BODY = 1024
"""Bytes."""


def recording_routes(pipeline: Pipeline) -> APIRouter:
    router = APIRouter(prefix="/v1/recordings", responses=gives(None))
    recordings = pipeline.recordings

    @router.get("", responses=gives(Recording, many=True))
    def list_recordings() -> Response:
        """Newest first."""
        return reply(recordings.describe_all())

    body = {"requestBody": json_of(RecordingRequest)}

    @router.post("", status_code=201, responses=gives(Recording, 201), openapi_extra=body)
    async def start_recording(request: Request) -> Response:
        """Skeletons only, unless images are asked for."""
        return reply(await asyncio.to_thread(recordings.start, await _read_request(request), pipeline.detectors), 201)

    @router.post("/{name}/stop", responses=gives(Recording))
    def stop_recording(name: str) -> Response:
        """Answers once the files are complete."""
        return reply(recordings.stop(name))

    @router.get("/files/{file}", response_class=FileResponse)
    def download_recording(file: str) -> Response:
        path = recordings.file(file)
        return FileResponse(path, 200, {"cache-control": "no-store"}, "application/octet-stream", filename=path.name)

    @router.delete("/{name}", status_code=204)
    def delete_recording(name: str) -> None:
        recordings.delete(name)

    return router


async def _read_request(request: Request) -> RecordingRequest:
    if unexpected := set(request.query_params) - {"token"}:
        raise Refusal(400, f"{min(unexpected)[:60]!r} belongs in the JSON body, not in the address")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise Refusal(413, f"the body is longer than {MAX_BODY} bytes")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig").strip() or "{}", type=RecordingRequest)
    except ValueError as error:
        raise Refusal(400, f'expected JSON such as {{"name": "squats", "images": false}}: {error}') from None

"""The HTTP endpoints for recordings. The plain functions use the disk, so FastAPI runs them on its threads."""

import asyncio
import os
import threading
from pathlib import Path
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from ...protocol.api import Download, DownloadRequest, Recording, RecordingRequest
from ...protocol.errors import Refusal
from ...protocol.messages import FrameMessage
from ..recording.seeking import frames_between
from .access import reply
from .openapi import gives, json_of
from .pipeline import Pipeline
from .request_body import read_body

MAX_SECONDS = 10
"""Of a recording, in one reply."""


class _Stretch(msgspec.Struct, forbid_unknown_fields=True):
    start: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0
    seconds: Annotated[float, msgspec.Meta(gt=0, le=MAX_SECONDS)] = 1
    token: str = ""


def recording_routes(pipeline: Pipeline) -> APIRouter:
    router = APIRouter(responses=gives(None))
    recordings = pipeline.recordings

    @router.get("/v1/recordings", responses=gives(Recording, many=True))
    def list_recordings() -> Response:
        """Newest first."""
        return reply(recordings.describe_all())

    body = {"requestBody": json_of(RecordingRequest)}

    @router.post("/v1/recordings", status_code=201, responses=gives(Recording, 201), openapi_extra=body)
    async def start_recording(request: Request) -> Response:
        """Skeletons only, unless images are asked for."""
        wanted = await read_body(request, RecordingRequest, '{"name": "squats", "images": false}')
        if not (health := pipeline.health()).healthy:
            raise Refusal(503, f"there is nothing to record: {health.message}")
        return reply(await asyncio.to_thread(recordings.start, wanted, pipeline.detectors), 201)

    @router.post("/v1/recordings/{name}/stop", responses=gives(Recording))
    def stop_recording(name: str) -> Response:
        """Answers once the files are complete."""
        return reply(recordings.stop(name))

    @router.get("/v1/recordings/{name}/frames", responses=gives(FrameMessage, many=True))
    def recorded_frames(name: str, request: Request) -> Response:
        """The frames of `seconds` (1, up to 10) from `start` (0), which counts from the first frame."""
        try:
            stretch = msgspec.convert(dict(request.query_params), _Stretch, strict=False)
        except msgspec.ValidationError as error:
            raise Refusal(400, f"expected a query such as start=12.5&seconds=2: {str(error)[:200]}") from None
        frames = frames_between(recordings.file(name, ".jsonl"), stretch.start, stretch.start + stretch.seconds)
        return reply([msgspec.Raw(msgspec.json.encode(frame)) for frame in frames])

    # After the route above, since a recording may be named "files".
    @router.get("/v1/recordings/files/{file}", response_class=FileResponse)
    def recording_file(file: str) -> Response:
        return _attachment(recordings.file(*os.path.splitext(file)))

    body = {"requestBody": json_of(DownloadRequest)}

    @router.post("/v1/recordings/{name}/downloads", responses=gives(Download), openapi_extra=body)
    async def prepare_download(name: str, request: Request) -> Response:
        """Answers once the file is converted. A caller who hangs up ends the conversion."""
        ending = "." + (await read_body(request, DownloadRequest, '{"format": "bvh"}')).format
        source = await asyncio.to_thread(recordings.file, name, ".mcap" if ending == ".mcap" else ".jsonl")
        abandoned = threading.Event()
        hanging_up = asyncio.ensure_future(request.receive())
        hanging_up.add_done_callback(lambda _: abandoned.set())
        try:
            return reply(await asyncio.to_thread(recordings.downloads.offer, source, ending, abandoned))
        finally:
            hanging_up.cancel()

    @router.get("/downloads/{key}", response_class=FileResponse)
    def download(key: str) -> Response:
        """The link is its own permission."""
        return _attachment(recordings.downloads.file(key))

    @router.delete("/v1/recordings/{name}", status_code=204)
    def delete_recording(name: str) -> None:
        recordings.delete(name)

    return router


def _attachment(path: Path) -> Response:
    return FileResponse(path, 200, {"cache-control": "no-store"}, "application/octet-stream", filename=path.name)

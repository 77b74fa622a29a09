"""The HTTP endpoints of the set-up. Each change answers with the whole set-up, once it is kept and in effect."""

import asyncio
from typing import Any, cast, get_args

from fastapi import APIRouter, Request, Response

from ...protocol.errors import Refusal
from ...protocol.setup import CalibrationRequest, Part, Setup, Sources
from .access import reply
from .openapi import gives, json_of
from .request_body import read_body
from .setup import SetupControl

MAX_BODY = 500_000
"""Bytes: enough for the most zones with the most corners."""
_PARTS = get_args(Part)
_PART = {"parameters": [{"name": "part", "in": "path", "required": True, "schema": {"enum": _PARTS}}]}
_VALUE = {"requestBody": {"content": {"application/json": {"schema": {}}}}}


def setup_routes(setup: SetupControl) -> APIRouter:
    router = APIRouter(prefix="/v1/setup")

    async def done(work: Any, *arguments: object) -> Response:
        await asyncio.to_thread(work, *arguments)
        return reply(setup.describe())

    @router.get("", responses=gives(Setup))
    async def read_setup() -> Response:
        return reply(setup.describe())

    @router.get("/sources", responses=gives(Sources))
    def list_sources() -> Response:
        """Looks for cameras, which takes seconds."""
        return reply(setup.sources())

    @router.post("/calibration", responses=gives(Setup), openapi_extra={"requestBody": json_of(CalibrationRequest)})
    async def start_calibration(request: Request) -> Response:
        """Answers at once; the set-up's `calibration` tells how it goes."""
        example = '{"cameras": ["realsense:111", "realsense:222"]}'
        return await done(setup.calibrate, await read_body(request, CalibrationRequest, example, MAX_BODY))

    @router.post("/calibration/finish", responses=gives(Setup))
    async def finish_calibration() -> Response:
        """Solves early."""
        return await done(setup.finish_calibration)

    @router.delete("/calibration", responses=gives(Setup))
    async def end_calibration() -> Response:
        """Cancels it, or forgets its result."""
        return await done(setup.end_calibration)

    @router.put("/{part}", responses=gives(Setup), openapi_extra=_PART | _VALUE)
    async def change_part(request: Request) -> Response:
        """The body is the value, as in the settings: a source, a list of zones or a list of destinations."""
        return await done(setup.change, _part(request), await read_body(request, object, '"demo" or [7000]', MAX_BODY))

    @router.delete("/{part}", responses=gives(Setup), openapi_extra=_PART)
    async def undo_part(request: Request) -> Response:
        """Goes back to the settings file's value, or the default."""
        return await done(setup.undo, _part(request))

    return router


def _part(request: Request) -> Part:
    if (name := request.path_params["part"]) not in _PARTS:
        raise Refusal(404, f"the set-up has no part {name[:60]!r}; choose from {', '.join(_PARTS)}")
    return cast(Part, name)

"""Images for the dashboard, prepared off the event loop and only while someone watches."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import msgspec
import numpy as np
from msgspec.structs import replace

from ...drivers.frame import Camera, Frame
from ...drivers.undistortion import pinhole, resampled, shrunk
from ...protocol.api import Preview, PreviewView
from ..tracking.moment import TrackedMoment
from .flow_control import FlowControlledSocket, websocket_frame
from .hub import Hub
from .query import PreviewOptions
from .rate_limit import RateLimit

DEPTH_SIDE = 320
COLOR_SIDE = 640
"""The longer side of each image, in pixels, at most."""
JPEG_QUALITY = 75


class Previews:
    def __init__(self, hub: Hub) -> None:
        self.watchers: dict[FlowControlledSocket, tuple[PreviewOptions, RateLimit]] = {}
        self._sending: asyncio.Task[None] | None = None
        hub.listeners.add(self._offer)

    @contextmanager
    def watching(self, connection: FlowControlledSocket, options: PreviewOptions) -> Iterator[None]:
        connection.window = 2
        self.watchers[connection] = options, RateLimit(options.max_fps)
        try:
            yield
        finally:
            del self.watchers[connection]

    def _offer(self, moment: TrackedMoment) -> None:
        if self._sending and not self._sending.done():
            return
        now = time.monotonic()
        due = {
            connection: options
            for connection, (options, limit) in self.watchers.items()
            if connection.ready and limit.allows(now)
        }
        self._sending = asyncio.create_task(self._send(moment, due)) if due else None

    async def _send(self, moment: TrackedMoment, due: dict[FlowControlledSocket, PreviewOptions]) -> None:
        contents = {connection: replace(options, max_fps=1) for connection, options in due.items()}
        for wanted in set(contents.values()):
            message = await asyncio.to_thread(_encode, moment, wanted)
            for connection, options in contents.items():
                if options == wanted and connection.ready:
                    connection.write(message)


def _encode(moment: TrackedMoment, wanted: PreviewOptions) -> bytes:
    poses, views = moment.tracking.camera_to_world, []
    for frame in moment.frames:
        if frame.view in poses:
            views.append(view := _view(frame, poses[frame.view], wanted.depth, wanted.color))
            if wanted.silhouettes and (labels := moment.silhouettes(frame)) is not None:
                view.silhouettes = resampled(labels, frame.camera, shrunk(pinhole(frame.camera), DEPTH_SIDE)).tobytes()
    return websocket_frame(msgspec.msgpack.encode(Preview(frame=moment.message(), views=views)), binary=True)


def _view(frame: Frame, camera_to_world: np.ndarray, depth: bool, color: bool) -> PreviewView:
    small = shrunk(pinhole(frame.camera), DEPTH_SIDE)
    return PreviewView(
        view=frame.view,
        width=small.width,
        height=small.height,
        fx=small.fx,
        fy=small.fy,
        cx=small.cx,
        cy=small.cy,
        camera_to_world=camera_to_world.ravel().tolist(),
        depth=_millimetres(frame, small) if depth else None,
        color=_jpeg(frame.color, frame.camera) if color and frame.color is not None else None,
    )


def _millimetres(frame: Frame, small: Camera) -> bytes:
    units = resampled(frame.depth, frame.camera, small)
    millimetres = np.rint(units * np.float32(1000 * frame.camera.depth_scale))
    return np.where(millimetres < 65535, millimetres, 0).astype("<u2").tobytes()


def _jpeg(color: np.ndarray, camera: Camera) -> bytes:
    small = resampled(color, camera, shrunk(pinhole(camera), COLOR_SIDE), smooth=True)
    image = cv2.cvtColor(small, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()

"""Measures a real `posewire serve` from another process."""

import asyncio
import os
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import msgspec
import numpy as np
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import ClientConnection, connect

from ...protocol.errors import InputError
from ...protocol.messages import FrameMessage, StreamMessage

FRESH_SECONDS = 0.1
"""A frame captured no earlier than this before a stalled subscriber resumed counts as fresh."""
SILENCE_SECONDS = 180
"""The longest wait for a message, which allows for a tracker that has to compile."""
POSEWIRE = (sys.executable, "-m", "posewire.service")

_NOT_INHERITED = ("POSEWIRE_SERVER_", "POSEWIRE_OUTPUTS_")
_messages = msgspec.json.Decoder(StreamMessage)


class Latency(msgspec.Struct):
    """From a frame's capture to its decoded message in the client."""

    median_ms: float
    p99_ms: float
    compute_ms: float
    """The tracker's share, as a median."""
    fps: float
    people: float
    """In a frame, on average."""


class StreamFigures(msgspec.Struct, kw_only=True):
    source: str
    seconds: float
    """Of each of the three runs."""
    alone: Latency
    stalled: int
    beside_stalled: Latency
    """Of one reading subscriber, while `stalled` others read nothing."""
    stalled_growth_mb: float | None
    """Of the service's memory during that run; None where the system does not say."""
    stale_frames: int
    """The most old frames that a stalled subscriber read when it resumed."""
    resume_ms: float
    """The longest that one waited then for a fresh frame."""
    readers: int
    slowest_reader_fps: float
    beside_readers: Latency
    """Of one more subscriber. It shares a thread with the readers, whose work is part of this figure."""


def benchmark_stream(
    scratch: Path,
    source: str | None = None,
    seconds: float = 10,
    stalled: int = 50,
    readers: int = 200,
    posewire: Sequence[str] = POSEWIRE,
) -> StreamFigures:
    """With no source, on one simulated person at 640x480 and 30 fps. `posewire` is the command to run."""
    with running_service(scratch, source or film_scene("structured", scratch), stalled + readers + 4, posewire) as port:
        return asyncio.run(_measure(port, source or "one simulated person", seconds, stalled, readers))


def film_scene(name: str, folder: Path) -> str:
    """Rendered beforehand: the demo would take the processor from the service."""
    from ...simulation.clips import write_film
    from ...simulation.film import Film
    from ...simulation.suite import named_scene

    return str(write_film(Film(named_scene(name, 0)), folder / name))


@contextmanager
def running_service(
    scratch: Path, source: str | None, max_subscribers: int, posewire: Sequence[str] = POSEWIRE
) -> Iterator[int]:
    """Gives its port. It has its own settings: the user's may name outputs, and so drive a robot or an avatar."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
    config = scratch / "benchmark.toml"
    config.write_text(f"[server]\nport = 0\nmax_subscribers = {max_subscribers}\n")
    command = [*posewire, "serve", *([source] if source else []), "--config", str(config)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            dashboard = process.stdout.readline() if process.stdout else ""
            if not dashboard:
                raise InputError("the service did not start")
            yield int(dashboard.rpartition(":")[2].strip("/\n"))
        finally:
            process.terminate()


async def _measure(port: int, source: str, seconds: float, stalled: int, readers: int) -> StreamFigures:
    await measure_latency(port, min(seconds, 1))  # Waits for the tracker, and lets it find the floor and the people.
    alone = await measure_latency(port, seconds)

    async with _subscribers(port, stalled) as sockets:
        for socket in sockets:
            socket.transport.pause_reading()
        before = _resident_mb(port)
        beside_stalled = await measure_latency(port, seconds)
        after = _resident_mb(port)
        stale_frames, resume_ms = zip(*await asyncio.gather(*map(_resume, sockets)), strict=True)

    async with _subscribers(port, readers) as sockets:
        start = time.perf_counter() + min(seconds, 1)  # By then each has read what came while the others connected.
        counts = asyncio.gather(*(_count_frames(socket, start, start + seconds) for socket in sockets))
        await asyncio.sleep(start - time.perf_counter())
        beside_readers = await measure_latency(port, seconds)
        slowest = min(await counts) / seconds

    return StreamFigures(
        source=source,
        seconds=seconds,
        alone=alone,
        stalled=stalled,
        beside_stalled=beside_stalled,
        stalled_growth_mb=None if before is None or after is None else round(after - before, 1),
        stale_frames=max(stale_frames),
        resume_ms=round(max(resume_ms), 1),
        readers=readers,
        slowest_reader_fps=round(slowest, 1),
        beside_readers=beside_readers,
    )


@asynccontextmanager
async def _subscribers(port: int, count: int) -> AsyncIterator[list[ClientConnection]]:
    url = f"ws://127.0.0.1:{port}/v1/skeletons"
    async with AsyncExitStack() as opened:
        sockets = []
        for _ in range(count):
            socket = await connect(url, proxy=None, ping_interval=None, max_queue=None)
            opened.callback(socket.transport.abort)
            await socket.recv()
            sockets.append(socket)
        yield sockets


async def _next_frame(socket: ClientConnection) -> FrameMessage:
    async with asyncio.timeout(SILENCE_SECONDS):
        while not isinstance(message := _messages.decode(await socket.recv(decode=False)), FrameMessage):
            pass
    return message


async def measure_latency(port: int, seconds: float) -> Latency:
    rows = []
    async with _subscribers(port, 1) as (socket,):
        await _next_frame(socket)
        start = time.perf_counter()
        while time.perf_counter() < start + seconds:
            frame = await _next_frame(socket)
            rows.append((1000 * (time.time() - (frame.time or 0)), frame.compute_ms, len(frame.bodies)))
        fps = len(rows) / (time.perf_counter() - start)
    delays, compute_ms, people = zip(*rows, strict=True)
    figures = *np.percentile(delays, (50, 99)), statistics.median(compute_ms), fps, statistics.mean(people)
    return Latency(*(round(float(figure), 2) for figure in figures))


async def _resume(socket: ClientConnection) -> tuple[int, float]:
    """How many old frames come first, and the milliseconds until a fresh one."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            while True:
                await socket.recv()  # What had been received before the stall.
    resumed, stale = time.time(), 0
    socket.transport.resume_reading()
    while ((await _next_frame(socket)).time or 0) < resumed - FRESH_SECONDS:
        stale += 1
    return stale, 1000 * (time.time() - resumed)


async def _count_frames(socket: ClientConnection, start: float, end: float) -> int:
    count = 0
    with suppress(TimeoutError):
        async with asyncio.timeout(end - time.perf_counter()):
            while True:
                message = await socket.recv(decode=False)
                count += message.startswith(b'{"type":"frame"') and time.perf_counter() >= start
    return count


def _resident_mb(port: int) -> float | None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/metrics")
        families = text_string_to_metric_families(connection.getresponse().read().decode())
    return next(
        (each.samples[0].value / 1e6 for each in families if each.name == "process_resident_memory_bytes"), None
    )

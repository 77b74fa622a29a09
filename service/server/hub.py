"""Hands the newest moment to every subscriber. Nothing queues: each is told how things stand when it has room."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from ...protocol.layouts import rest_skeleton
from ...protocol.messages import VERSION, CameraEvent, Hello, PersonEvent, RecordingEvent, SceneEvent, StreamOptions
from ..outputs.nao import NaoPose, NaoRetargeter
from ..tracking.moment import TrackedMoment
from .flow_control import FlowControlledSocket, websocket_frame
from .rate_limit import RateLimit

Event = CameraEvent | SceneEvent | RecordingEvent


def encode(message: msgspec.Struct, options: StreamOptions) -> bytes:
    return msgspec.msgpack.encode(message) if options.format == "msgpack" else msgspec.json.encode(message)


def _framed(message: msgspec.Struct, options: StreamOptions) -> bytes:
    return websocket_frame(encode(message, options), binary=options.format == "msgpack")


class Hub:
    """`publish` and `announce` may be called from any thread; all else belongs to the event loop."""

    def __init__(self, run: str, loop: asyncio.AbstractEventLoop) -> None:
        self.run = run
        self.subscribers: set[Subscriber] = set()
        self.latest: TrackedMoment | None = None
        """None until the first frame, and while the camera is lost."""
        self.events: dict[type[Event], Event] = {}
        """The newest of each kind."""
        self.listeners: set[Callable[[TrackedMoment], None]] = set()
        """Called with each moment once the subscribers have it."""
        self._loop = loop
        self._newest: TrackedMoment | None = None
        self._camera_lost = False
        self._encoded: dict[StreamOptions, bytes] = {}
        self._nao = NaoRetargeter()
        self._nao_pose: NaoPose | None = None
        """Of the latest moment, while any subscriber wants it."""

    def publish(self, moment: TrackedMoment) -> None:
        self._newest = moment
        self._loop.call_soon_threadsafe(self._send_moment)

    def announce(self, event: Event) -> None:
        self._loop.call_soon_threadsafe(self._send_event, event)

    @contextmanager
    def subscription(self, connection: FlowControlledSocket, options: StreamOptions) -> Iterator[None]:
        hello = Hello(version=VERSION, run=self.run, options=options, skeleton=rest_skeleton(options))
        connection.write(_framed(hello, options))
        subscriber = Subscriber(self, connection, options)
        self.subscribers.add(subscriber)
        connection.on_ready = subscriber.update
        try:
            subscriber.update()
            yield
        finally:
            connection.on_ready = None
            self.subscribers.remove(subscriber)

    def encoded(self, moment: TrackedMoment, options: StreamOptions) -> bytes:
        """The latest moment, encoded once for each set of options."""
        if options not in self._encoded:
            message = moment.message(options)
            if options.nao and self._nao_pose:
                message = self._nao_pose.added_to(message)
            self._encoded[options] = _framed(message, options)
        return self._encoded[options]

    def _send_moment(self) -> None:
        moment = self._newest
        if moment is None or moment is self.latest or self._camera_lost:
            return
        self.latest, self._encoded = moment, {}
        wants_nao = any(subscriber.options.nao for subscriber in self.subscribers)
        self._nao_pose = self._nao.nao_angles(moment.message()) if wants_nao else None
        self._note(moment.scene())
        self._update_subscribers()
        for listener in self.listeners:
            listener(moment)

    def _send_event(self, event: Event) -> None:
        if isinstance(event, CameraEvent):
            self._camera_lost = event.state != "running"
        if self._camera_lost:
            self.latest = None
        self._note(event)
        self._update_subscribers()

    def _note(self, event: Event) -> None:
        if event != self.events.get(type(event)):
            # A new dict, so that subscribers see a change at a glance.
            self.events = self.events | {type(event): event}

    def _update_subscribers(self) -> None:
        for subscriber in self.subscribers:
            subscriber.update()


class Subscriber:
    """Remembers what its client was last told, so that events match the frames it got, whichever it missed."""

    def __init__(self, hub: Hub, connection: FlowControlledSocket, options: StreamOptions) -> None:
        self.options = replace(options, max_fps=None)
        self._hub, self._connection = hub, connection
        self._rate_limit = RateLimit(options.max_fps)
        self._events: dict[type[Event], Event] = {}
        self._people: frozenset[int] = frozenset()
        self._frame = hub.latest.frames[0].index if hub.latest else -1

    def update(self) -> None:
        if not self._connection.ready:
            return
        messages = self._new_events()
        moment = self._hub.latest
        if moment is None:
            messages += self._people_events(frozenset())
        elif moment.frames[0].index != self._frame and self._take(moment):
            messages += self._people_events(moment.ids) + self._hub.encoded(moment, self.options)
        if messages:
            self._connection.write(messages)

    def _take(self, moment: TrackedMoment) -> bool:
        self._frame = moment.frames[0].index
        return self._rate_limit.allows(time.monotonic())

    def _new_events(self) -> bytes:
        told, self._events = self._events, self._hub.events
        if told is self._events:
            return b""
        return b"".join(_framed(event, self.options) for kind, event in self._events.items() if told.get(kind) != event)

    def _people_events(self, people: frozenset[int]) -> bytes:
        before, self._people = self._people, people
        if before == people:
            return b""
        events = [PersonEvent(event="left", id=each, frame=self._frame) for each in sorted(before - people)]
        events += [PersonEvent(event="entered", id=each, frame=self._frame) for each in sorted(people - before)]
        return b"".join(_framed(event, self.options) for event in events)

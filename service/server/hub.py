"""Hands the newest moment to every subscriber. No frame queues: each gets the latest when it has room."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from ...protocol.layouts import rest_skeleton
from ...protocol.messages import LATER_OPTIONS, VERSION, CameraEvent, Hello, RecordingEvent, SceneEvent, StreamOptions
from ..outputs.nao import NaoPose, NaoRetargeter
from ..tracking.moment import DEFAULT, TrackedMoment
from ..tracking.screen import Mirror
from .event_log import EventLog, EventReader, Snapshot
from .flow_control import FlowControlledSocket, websocket_frame
from .rate_limit import RateLimit

Event = CameraEvent | SceneEvent | RecordingEvent


def encode(message: object, options: StreamOptions) -> bytes:
    return msgspec.msgpack.encode(message) if options.format == "msgpack" else msgspec.json.encode(message)


def _framed(message: object, options: StreamOptions) -> bytes:
    return websocket_frame(encode(message, options), binary=options.format == "msgpack")


def _hello(run: str, options: StreamOptions) -> object:
    skeleton = rest_skeleton(options)
    if options.mirror:
        skeleton = [*map(Mirror(options.coordinates).rest_joint, skeleton)]
    hello = msgspec.to_builtins(Hello(version=VERSION, run=run, options=options, skeleton=skeleton))
    for name in LATER_OPTIONS:
        if getattr(options, name) == getattr(DEFAULT, name):
            del hello["options"][name]
    return hello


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
        self.log = EventLog()
        self._loop = loop
        self._newest: tuple[TrackedMoment, Snapshot] | None = None
        self._camera_lost = False
        self._encoded: dict[StreamOptions, bytes] = {}
        self._nao = NaoRetargeter()
        self._nao_pose: NaoPose | None = None
        """Of the latest moment, while any subscriber wants it."""

    def publish(self, moment: TrackedMoment) -> None:
        first = moment.frames[0]
        snapshot = Snapshot(int(first.index), round(float(first.elapsed), 6), moment.people(), moment.tracking.nearest)
        self._newest = moment, snapshot
        self._loop.call_soon_threadsafe(self._send_moment, snapshot)

    def announce(self, event: Event) -> None:
        self._loop.call_soon_threadsafe(self._send_event, event)

    @contextmanager
    def subscription(self, connection: FlowControlledSocket, options: StreamOptions) -> Iterator[None]:
        connection.write(_framed(_hello(self.run, options), options))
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

    def _send_moment(self, snapshot: Snapshot) -> None:
        if self._newest is None or self._camera_lost:
            return
        self.log.add(snapshot)
        moment, newest = self._newest
        if newest is not snapshot:  # The loop is behind: it skips this frame, but not its events.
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
            self.log.add(self.log.latest._replace(people={}, nearest=None))
        self._note(event)
        self._update_subscribers()

    def _note(self, event: Event) -> None:
        if event != self.events.get(type(event)):
            # A new dict, so that subscribers see a change at a glance.
            self.events = self.events | {type(event): event}

    def _update_subscribers(self) -> None:
        # Silhouettes take milliseconds, for which no one else should wait.
        for subscriber in sorted(self.subscribers, key=lambda each: each.options.silhouettes):
            subscriber.update()


class Subscriber:
    """Remembers what its client was last told. A frame goes out only after all the events that led up to it."""

    def __init__(self, hub: Hub, connection: FlowControlledSocket, options: StreamOptions) -> None:
        self.options = replace(options, max_fps=None)
        self._hub, self._connection = hub, connection
        self._rate_limit = RateLimit(options.max_fps)
        self._events: dict[type[Event], Event] = {}
        self._reader: EventReader | None = None
        """None until the first frame."""
        self._frame = hub.latest.frames[0].index if hub.latest else -1

    def update(self) -> None:
        while self._connection.ready:
            moment, log = self._hub.latest, self._hub.log
            fresh = moment and self._frame != moment.frames[0].index == log.latest.frame
            if fresh and self._reader is None:
                self._reader = EventReader(log, self.options.person == "nearest")
            messages = self._new_events()
            if self._reader and self._reader.behind:
                messages += b"".join(_framed(event, self.options) for event in self._reader.read())
            behind = self._reader and self._reader.behind
            if moment and fresh and not behind:
                self._frame = moment.frames[0].index
                if self._rate_limit.allows(time.monotonic()):
                    messages += self._hub.encoded(moment, self.options)
            if messages:
                self._connection.write(messages)
            if not behind:
                return

    def _new_events(self) -> bytes:
        told, self._events = self._events, self._hub.events
        if told is self._events:
            return b""
        return b"".join(_framed(event, self.options) for kind, event in self._events.items() if told.get(kind) != event)

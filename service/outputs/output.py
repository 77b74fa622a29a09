"""What the OSC protocols share: slots, sending, and a heartbeat that goes on when frames stop."""

import threading
import time
from collections.abc import Sequence
from copy import deepcopy
from itertools import compress
from typing import NamedTuple, Protocol

from ...protocol.messages import Body, FrameMessage, StreamOptions
from ...protocol.setup import DestinationStatus
from .slots import KEPT_SECONDS, Slots
from .udp import Address, Sender, bundles

HEARTBEAT_SECONDS = 0.25
STALE_SECONDS = 1.0
"""After this long without a frame, every slot is reported empty."""
_WORLD = StreamOptions()


class OutputStatus(NamedTuple):
    seconds: float
    """Since the output was opened."""
    camera: str
    live: bool
    """Whether frames are arriving."""
    simulated: bool
    world: int
    """How often `world` has jumped."""
    floor_found: bool
    active: Sequence[bool]
    """For each of the receiver's slots."""
    frame: FrameMessage | None
    """The latest, while frames are arriving."""
    ids: Sequence[int | None]
    """Of the person in each of the receiver's slots, or who was last."""


class Dialect(Protocol):
    one_person: bool
    """Whether receiver n gets slot n alone, where otherwise each gets all slots."""

    def pose(self, slot: int, body: Body) -> list[bytes]:
        """The messages for a body in the output's coordinates. Slots count from 1."""
        ...

    def status(self, status: OutputStatus) -> list[bytes]:
        """The messages that follow each frame's poses, and that make up the heartbeat."""
        ...


class Output:
    """Sends one protocol. Its methods may be called from any thread, and do not wait for the network."""

    def __init__(
        self, dialect: Dialect, receivers: Sequence[Address], slots: int, options: StreamOptions = _WORLD
    ) -> None:
        self.options = options
        """Of the frames to send it."""
        self._dialect = dialect
        self._senders = [Sender(receiver) for receiver in receivers]
        self._slots = Slots(slots, KEPT_SECONDS if options.person == "all" else -1)
        self._frame: FrameMessage | None = None
        self._active = [False] * slots
        self._camera = "starting"
        self._simulated = self._floor_found = False
        self._world = 0
        self._opened = time.monotonic()
        self._live_until = self._last_sent = self._opened
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._heart = threading.Thread(target=self._beat, name="osc-heartbeat", daemon=True)
        self._heart.start()

    @property
    def receivers(self) -> list[Address]:
        return [sender.address for sender in self._senders]

    def redirect(self, receivers: Sequence[Address]) -> None:
        """Those that stay keep their people. Those that go are told that everyone has gone."""
        with self._lock:
            going, kept = dict(enumerate(self._senders)), list[int | None]()
            for receiver in receivers:
                kept.append(next((index for index, old in going.items() if old.address.text == receiver.text), None))
                going = {index: old for index, old in going.items() if index not in kept}
            for index, sender in going.items():
                dialect = deepcopy(self._dialect)  # It remembers what it has told, and the others hear none of this.
                sender.send(bundles(dialect.status(self._status(self._its(index), "stopped", live=False))))
                sender.close()
            pairs = zip(kept, receivers, strict=True)
            self._senders = [Sender(receiver) if index is None else self._senders[index] for index, receiver in pairs]
            if self._dialect.one_person:
                self._slots.rearrange(kept)
                self._active = [index is not None and self._active[index] for index in kept]

    def report(self) -> list[DestinationStatus]:
        with self._lock:
            statuses = [self._status(self._its(index), self._camera, self._live) for index in range(len(self._senders))]
            return [
                DestinationStatus(
                    protocol=sender.address.protocol,
                    address=sender.address.text,
                    sent=sender.sent,
                    people=[each for each in compress(status.ids, status.active) if each is not None],
                    problem=sender.problem,
                )
                for sender, status in zip(self._senders, statuses, strict=True)
            ]

    def send(self, frame: FrameMessage) -> None:
        with self._lock:
            bodies, self._frame = self._slots.fill(frame), frame
            self._active = [body is not None for body in bodies]
            self._simulated, self._world, self._floor_found = frame.simulated, frame.world or 0, frame.floor == "found"
            self._live_until = time.monotonic() + STALE_SECONDS
            self._transmit([self._dialect.pose(slot, body) if body else [] for slot, body in enumerate(bodies, 1)])

    def camera_state(self, state: str) -> None:
        with self._lock:
            self._camera = state
            self._transmit()

    def close(self) -> None:
        """Tells the receivers that everyone has gone."""
        self._closed.set()
        self._heart.join()
        self.redirect([])

    @property
    def _live(self) -> bool:
        return time.monotonic() < self._live_until

    def _beat(self) -> None:
        while not self._closed.wait(HEARTBEAT_SECONDS):
            with self._lock:
                if time.monotonic() - self._last_sent > HEARTBEAT_SECONDS / 2:
                    self._transmit()

    def _transmit(self, poses: Sequence[list[bytes]] = ()) -> None:
        self._last_sent, live = time.monotonic(), self._live
        # The dialect is asked once for all who get the same, since it may tell of changes.
        for index in range(len(self._senders)) if self._dialect.one_person else (0,):
            its = self._its(index)
            status = self._dialect.status(self._status(its, self._camera, live))
            # Status last: a slot turns active only once its pose has arrived.
            datagrams = [*bundles([packed for pose in poses[its] for packed in pose] + status)]
            for sender in self._senders[its]:
                sender.send(datagrams)

    def _its(self, index: int) -> slice:
        """The slots that a receiver gets."""
        return slice(index, index + 1) if self._dialect.one_person else slice(None)

    def _status(self, slots: slice, camera: str, live: bool) -> OutputStatus:
        active = [live and filled for filled in self._active[slots]]
        scene, frame = (self._simulated, self._world, self._floor_found), self._frame if live else None
        seconds = time.monotonic() - self._opened
        return OutputStatus(seconds, camera, live, *scene, active, frame, self._slots.owners[slots])

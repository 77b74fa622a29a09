"""What the OSC protocols share: slots, sending, and a heartbeat that goes on when frames stop."""

import threading
import time
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...protocol.messages import Body, FrameMessage, StreamOptions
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
        with self._lock:
            self._camera, self._live_until = "stopped", self._opened
            self._transmit()
            for sender in self._senders:
                sender.close()
            self._senders = []

    def _beat(self) -> None:
        while not self._closed.wait(HEARTBEAT_SECONDS):
            with self._lock:
                if time.monotonic() - self._last_sent > HEARTBEAT_SECONDS / 2:
                    self._transmit()

    def _transmit(self, poses: Sequence[list[bytes]] = ()) -> None:
        now = self._last_sent = time.monotonic()
        live = now < self._live_until
        scene, frame = (self._simulated, self._world, self._floor_found), self._frame if live else None
        # The dialect is asked once for all who get the same, since it may tell of changes.
        for index in range(len(self._senders)) if self._dialect.one_person else (0,):
            its = slice(index, index + 1) if self._dialect.one_person else slice(None)
            active = [live and filled for filled in self._active[its]]
            status = OutputStatus(
                now - self._opened, self._camera, live, *scene, active, frame, self._slots.owners[its]
            )
            # Status last: a slot turns active only once its pose has arrived.
            datagrams = [*bundles([packed for pose in poses[its] for packed in pose] + self._dialect.status(status))]
            for sender in self._senders[its]:
                sender.send(datagrams)

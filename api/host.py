"""Runs the tracker inside someone else's program, and leaves that program's signals and threads as they were."""

import _signal  # type: ignore[import-not-found]  # `signal` itself spends 10 µs a call on making enums.
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import FrameType
from typing import Any

import cv2
from numba.core import event
from threadpoolctl import LibController, ThreadpoolController

from ..service.safety.interrupts import SIGNALS

_Handler = Callable[[int, FrameType | None], object]


class HeldSignals:
    """Within the block, signals wait for its end. A handler that raised under a Numba call could crash Python."""

    def __init__(self) -> None:
        self._handlers: dict[int, _Handler] = {}
        self._waiting: list[tuple[int, FrameType | None]] = []

    def __enter__(self) -> None:
        if threading.current_thread() is threading.main_thread():  # Handlers run on no other.
            for number in SIGNALS:
                if callable(handler := _signal.getsignal(number)):
                    self._handlers[number] = handler
                    _signal.signal(number, self._hold)

    def __exit__(self, *_: object) -> None:
        for number, handler in reversed(self._handlers.items()):  # SIGINT last: once back, it may raise at once.
            _signal.signal(number, handler)
        self.deliver()

    def deliver(self) -> None:
        while self._waiting and threading.current_thread() is threading.main_thread():
            number, frame = self._waiting.pop(0)
            self._handlers[number](number, frame)

    def _hold(self, number: int, frame: FrameType | None) -> None:
        self._waiting.append((number, frame))


class _OneThread:
    """Within the block, BLAS and OpenCV use one thread, as the tracker's small arrays want. Blocks may overlap."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open = 0
        self._undo: list[tuple[Callable[[int], object], int]] = []

    def __enter__(self) -> None:
        with self._lock:
            self._open += 1
            for get, put in _thread_counts() if self._open == 1 else ():
                if (count := get()) != 1:
                    self._undo.append((put, count))
                    put(1)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._open -= 1
            while self._undo and not self._open:
                put, count = self._undo.pop()
                put(count)


one_thread = _OneThread()


@cache
def _thread_counts() -> list[tuple[Callable[[], Any], Callable[[int], object]]]:
    """How to get and set each library's."""
    import scipy.linalg  # noqa: F401  # Numba would load its BLAS later, unseen.

    libraries: list[LibController] = ThreadpoolController().select(user_api="blas").lib_controllers
    return [
        (cv2.getNumThreads, cv2.setNumThreads),
        *((each.get_num_threads, each.set_num_threads) for each in libraries),
    ]


@contextmanager
def while_compiling() -> Iterator[None]:
    """Both of the above, for work that can take a minute: a signal gets through between the compiler's passes."""
    held = HeldSignals()
    with held, one_thread, event.install_listener("numba:run_pass", _BeforeEachPass(held.deliver)):
        yield


class _BeforeEachPass(event.Listener):
    def __init__(self, call: Callable[[], None]) -> None:
        self._call = call

    def on_start(self, event: event.Event) -> None:
        self._call()

    def on_end(self, event: event.Event) -> None:
        pass

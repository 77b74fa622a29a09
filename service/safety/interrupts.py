"""What Ctrl-C, SIGTERM and a closed terminal do to a command.

They never raise `KeyboardInterrupt`. Numba calls Python as it hands over a kernel's result, and crashes on an
exception there; and an exception that can strike anywhere can also cut short the closing of a file. So work that has
something to finish asks `stop_requested`, and all other work ends on the spot.
"""

import os
import shutil
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
FINISH_SECONDS = 5.0
"""For this long after the first signal, more are ignored: people press twice, and a closing terminal signals twice."""


@dataclass
class _State:
    """Plain fields: a handler that took a lock could wait for the code that it interrupted."""

    orderly: int = 0
    """How many `orderly_stop` blocks are open, on any thread."""
    requested_at: float | None = None
    undo: list[Callable[[], object]] = field(default_factory=list)


_state = _State()


def handle_signals() -> None:
    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _on_signal)


def stop_requested() -> bool:
    return _state.requested_at is not None


@contextmanager
def orderly_stop() -> Iterator[None]:
    """Within this block, a signal only makes `stop_requested` true."""
    _state.orderly += 1
    try:
        yield
    finally:
        _state.orderly -= 1


@contextmanager
def on_abrupt_exit(undo: Callable[[], object]) -> Iterator[None]:
    """Calls `undo` if a signal ends the process within this block, when no `finally` runs."""
    _state.undo.append(undo)
    try:
        yield
    finally:
        _state.undo.remove(undo)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with TemporaryDirectory() as folder, on_abrupt_exit(lambda: shutil.rmtree(folder)):
        yield Path(folder)


def _on_signal(number: int, _frame: object) -> None:
    if _state.requested_at is None and _state.orderly:
        _state.requested_at = time.monotonic()
    elif _state.requested_at is None or time.monotonic() > _state.requested_at + FINISH_SECONDS:
        for undo in _state.undo[::-1]:
            with suppress(Exception):
                undo()
        os._exit(128 + number)

"""A progress bar over the moments of a source, or of a later pass over them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from ...drivers.frame import Frame
from .sources import Source

Item = TypeVar("Item")

_REDRAW_SECONDS = 0.1


def with_progress(source: Source, seconds: float) -> AbstractContextManager[Iterator[list[Frame]]]:
    """The first seconds of the source."""
    return with_bar(source.first(seconds), source.name + " (Ctrl-C stops)" * source.live, source.length)


@contextmanager
def with_bar(items: Iterable[Item], label: str, total: int | None) -> Iterator[Iterator[Item]]:
    """On a terminal, a bar follows the items."""
    clock = TimeRemainingColumn() if total else TimeElapsedColumn()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), clock
    console = Console(stderr=True)
    # Drawn between frames and not by Rich's thread, which would take the GIL while the tracker is being timed.
    bar = Progress(*columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal)
    task = bar.add_task(label, total=total)

    def counted() -> Iterator[Item]:
        drawn_at = -math.inf
        for count, item in enumerate(items, start=1):
            yield item
            if bar.get_time() > drawn_at + _REDRAW_SECONDS:
                drawn_at = bar.get_time()
                with suppress(OSError):  # A terminal that has closed must not end a recording.
                    bar.update(task, completed=count, refresh=True)

    bar.start()
    try:
        yield counted()
    finally:
        with suppress(OSError):
            bar.stop()

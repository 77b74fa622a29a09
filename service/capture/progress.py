"""A progress bar over the moments of a source."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from ...drivers.frame import Frame
from .sources import Source

_REDRAW_SECONDS = 0.1


@contextmanager
def with_progress(source: Source, seconds: float) -> Iterator[Iterator[list[Frame]]]:
    """The first seconds of the source. On a terminal, a bar follows them."""
    clock = TimeRemainingColumn() if source.length else TimeElapsedColumn()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), clock
    console = Console(stderr=True)
    # Drawn between frames and not by Rich's thread, which would take the GIL while the tracker is being timed.
    bar = Progress(*columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal)
    task = bar.add_task(source.name + " (Ctrl-C stops)" * source.live, total=source.length)

    def moments() -> Iterator[list[Frame]]:
        drawn_at = -math.inf
        for count, moment in enumerate(source.first(seconds), start=1):
            yield moment
            if bar.get_time() > drawn_at + _REDRAW_SECONDS:
                drawn_at = bar.get_time()
                with suppress(OSError):  # A terminal that has closed must not end a recording.
                    bar.update(task, completed=count, refresh=True)

    bar.start()
    try:
        yield moments()
    finally:
        with suppress(OSError):
            bar.stop()

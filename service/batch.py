"""Tracks every frame of whole sources into skeleton files."""

import logging
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from ..drivers.driver import SourceError
from ..protocol.errors import InputError
from ..protocol.messages import Coordinates, FrameMessage, StreamOptions
from ..protocol.skeleton_file import encode_line
from .capture.recorded import DEMO, DEMO_SECONDS
from .sources import Source, open_source, source_name
from .tracker_settings import TrackerSettings
from .tracking import GuardedTracker

log = logging.getLogger(__name__)


def track_sources(
    sources: Sequence[str], folder: Path, settings: TrackerSettings, coordinates: Coordinates, seconds: float | None
) -> bool:
    """Whether all went well. A source that fails is reported and leaves its file as it was; the rest are tracked."""
    targets = _targets(sources, folder)
    all_well = True
    for source, target in targets.items():
        limit = seconds if seconds is not None else DEMO_SECONDS if source == DEMO else math.inf
        try:
            with closing(open_source(source)) as opened:
                folder.mkdir(parents=True, exist_ok=True)
                tracker = GuardedTracker(settings.name, settings.options())
                count = write_frames(target, _frames(opened, tracker, StreamOptions(coordinates=coordinates), limit))
        except SourceError as error:
            log.error("posewire: %s", error)
            all_well = False
            continue
        log.info("%s: %d frames%s", target, count, f", {tracker.failures} failed" if tracker.failures else "")
        all_well &= not tracker.failures
    return all_well


def write_frames(path: Path, frames: Iterable[FrameMessage]) -> int:
    """Write the frames and count them. `path` changes only once all are on the disk, and stays as it was on failure."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    count = 0
    try:
        with partial.open("wb") as file:
            for frame in frames:
                file.write(encode_line(frame))
                count += 1
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count


def _targets(sources: Sequence[str], folder: Path) -> dict[str, Path]:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--out {folder} is a file; name a folder")
    targets, owners = {}, {}
    for source in sources:
        target = targets[source] = folder / f"{source_name(source)}.jsonl"
        key = target.name.casefold()  # Windows and macOS do not tell capitals apart.
        if key in owners:
            raise InputError(f"{owners[key]} and {source} would both write {target}; track them into different folders")
        if target.is_dir():
            raise InputError(f"{target} is a folder, where the skeletons of {source} would go")
        owners[key] = source
    return targets


def _frames(source: Source, tracker: GuardedTracker, options: StreamOptions, seconds: float) -> Iterator[FrameMessage]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = Console(stderr=True)
    count = 0
    # Drawn between frames and not by Rich's thread, which would take the GIL while the tracker is being timed.
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(source.name, total=source.length)
        drawn_at = -math.inf
        try:
            for frames in source:
                if count and frames[0].elapsed >= seconds:
                    break
                count += 1
                if moment := tracker.track(frames):
                    yield moment.message(options)
                if bar.get_time() > drawn_at + 0.1:
                    drawn_at = bar.get_time()
                    bar.update(task, completed=count, refresh=True)
        except (KeyboardInterrupt, SourceError) as end:
            if not (source.live and count):  # A recording can be tracked again; what a camera saw cannot.
                raise
            log.warning("Ended: %s", str(end) or "interrupted")
    if tracker.failures > count / 2:
        raise SourceError(f"{source.name}: the tracker failed on {tracker.failures} of {count} frames; nothing written")

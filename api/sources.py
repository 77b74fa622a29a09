"""`posewire.track`: every frame of a source, tracked."""

import os
from collections.abc import Generator
from contextlib import closing, nullcontext
from typing import Unpack

from ..drivers.driver import SourceError
from ..drivers.source_options import OPTION_NAMES, with_options
from ..protocol.errors import InputError
from ..protocol.messages import Coordinates, FrameMessage, StreamOptions
from ..service.capture.source_argument import cameras_of, is_live, length_to_take
from ..service.capture.sources import open_source
from ..service.tracking.guard import GuardedTracker
from ..trackers.tracker import TrackerOptions
from .host import HeldSignals, one_thread, while_compiling
from .options import SourceSettings, stream_options, tracker_options


def track(
    source: str | os.PathLike[str],
    *,
    coordinates: Coordinates = "world",
    seconds: float | None = None,
    **settings: Unpack[SourceSettings],
) -> Generator[FrameMessage, None, None]:
    """The frames of a recording, a clip folder, a rig file, a camera or "demo", tracked as they are asked for.

    `seconds` stops early. The keywords are the `[tracker]` settings and the source's options, such as `sensor`.
    Iterating raises `SourceError` for a source that cannot be read, and after the last frame of a damaged one its
    subclass `FramesLost`.
    """
    rest = dict(settings)
    name = with_options(os.fspath(source), {key: rest.pop(key, None) for key in OPTION_NAMES})
    if seconds is not None and not seconds >= 0:
        raise InputError(f"seconds={seconds}: give 0 or more")
    return _frames(name, length_to_take(name, seconds), tracker_options(rest), stream_options(coordinates))


def _frames(
    name: str, seconds: float, options: TrackerOptions, wanted: StreamOptions
) -> Generator[FrameMessage, None, None]:
    live = is_live(name, cameras_of(name))
    # A camera's kernels run in its own process, and a wait for it must stay open to Ctrl-C.
    reading = nullcontext if live else HeldSignals
    with while_compiling():
        tracker = GuardedTracker(options, own_process=False)
    with nullcontext() if live else while_compiling():
        source = open_source(name, options.color)
    with closing(source):
        moments, count = source.first(seconds), 0
        while True:
            with reading():
                frames = next(moments, None)
            if frames is None:
                break
            with HeldSignals(), one_thread:
                moment, count = tracker.track(frames), count + 1
            if moment:
                yield moment.message(wanted)
    if tracker.failures:
        raise SourceError(f"{name}: the tracker failed on {tracker.failures} of {count} frames, as logged")

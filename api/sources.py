"""`posewire.track`: every frame of a source, tracked."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, nullcontext
from typing import Unpack

from ..drivers.driver import SourceError
from ..drivers.source_options import OPTION_NAMES, with_options
from ..protocol.errors import InputError
from ..protocol.messages import Coordinates, FrameMessage, StreamOptions
from ..service.capture.source_argument import cameras_of, is_live, length_to_take
from ..service.capture.sources import open_source
from ..service.tracking.guard import GuardedTracker
from ..service.tracking.moment import TrackedMoment
from ..service.tracking.refinement import Refinement, check_source, check_tracker
from ..trackers.tracker import TrackerOptions
from .host import HeldSignals, one_thread, while_compiling
from .options import SourceSettings, stream_options, tracker_options


def track(
    source: str | os.PathLike[str],
    *,
    coordinates: Coordinates = "world",
    seconds: float | None = None,
    refine: bool = False,
    silhouettes: bool = False,
    **settings: Unpack[SourceSettings],
) -> Generator[FrameMessage, None, None]:
    """The frames of a recording, a clip folder, a rig file, a camera or "demo", tracked as they are asked for.

    `seconds` stops early. With `refine`, the first frame comes only when the whole recording has been read, and all
    are more exact. The other keywords are the `[tracker]` settings and the source's options, such as `sensor`.
    Iterating raises `SourceError` for a source that cannot be read, and after the last frame of a damaged one its
    subclass `FramesLost`.
    """
    rest = dict(settings)
    name = with_options(os.fspath(source), {key: rest.pop(key, None) for key in OPTION_NAMES})
    if seconds is not None and not seconds >= 0:
        raise InputError(f"seconds={seconds}: give 0 or more")
    options = tracker_options(rest)
    if refine and silhouettes:
        raise InputError("refine=True keeps no images, so it gives no silhouettes")
    if refine:
        check_tracker(options)
        check_source(name)
    return _frames(name, length_to_take(name, seconds), options, stream_options(coordinates, silhouettes), refine)


def _frames(
    name: str, seconds: float, options: TrackerOptions, wanted: StreamOptions, refine: bool
) -> Generator[FrameMessage, None, None]:
    with while_compiling():
        tracker = GuardedTracker(options, own_process=False)
    tracked = _tracked(tracker, name, seconds, options)
    with closing(tracked), closing(_refined(tracker, tracked, options) if refine else tracked) as moments:
        for moment in moments:
            with HeldSignals():
                message = moment.message(wanted)
            yield message


def _refined(
    tracker: GuardedTracker, tracked: Iterator[TrackedMoment], options: TrackerOptions
) -> Generator[TrackedMoment, None, None]:
    """A source's error waits until the moments before it are out."""
    fault = None
    with closing(Refinement(tracker, options)) as refinement:
        try:
            for moment in tracked:
                with HeldSignals(), one_thread:
                    refinement.add(moment)
        except SourceError as error:
            fault = error
        moments = iter(refinement)
        for _ in range(len(refinement)):
            with HeldSignals(), one_thread:
                moment = next(moments)
            yield moment
    if fault:
        raise fault


def _tracked(
    tracker: GuardedTracker, name: str, seconds: float, options: TrackerOptions
) -> Generator[TrackedMoment, None, None]:
    live = is_live(name, cameras_of(name))
    # A camera's kernels run in its own process, and a wait for it must stay open to Ctrl-C.
    reading = nullcontext if live else HeldSignals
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
                yield moment
    if tracker.failures:
        raise SourceError(f"{name}: the tracker failed on {tracker.failures} of {count} frames, as logged")

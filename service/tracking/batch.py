"""Tracks every frame of whole sources into skeleton files."""

import logging
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from ...drivers.driver import FramesLost, SourceError
from ...protocol.errors import InputError
from ...protocol.messages import Coordinates, StreamOptions
from ...protocol.skeleton_file import encode_line
from ...trackers.tracker import TrackerOptions
from ..capture.progress import with_bar, with_progress
from ..capture.source_argument import cameras_of, is_live, length_to_take, source_name
from ..capture.sources import Source, open_source
from ..recording.files import has_images
from ..recording.recorder import QUEUED_SKELETONS, Recorder
from ..recording.skeleton_writer import Entry, SkeletonWriter
from ..safety.claim import Claim, NameInUse, check_free
from ..safety.interrupts import orderly_stop, stop_requested
from .final_world import FinalWorld
from .guard import GuardedTracker
from .moment import TrackedMoment
from .refinement import Refinement, check_source, check_tracker

log = logging.getLogger(__name__)


def track_sources(
    sources: Sequence[str],
    folder: Path,
    options: TrackerOptions,
    coordinates: Coordinates,
    seconds: float | None,
    overwrite: bool,
    refine: bool = False,
) -> bool:
    """Whether all went well. A source that fails is reported, and the rest are tracked."""
    stream_options, all_well = StreamOptions(coordinates=coordinates), True
    if refine:
        check_tracker(options)
    for source, target in _targets(sources, folder, overwrite).items():
        try:
            if stop_requested():
                raise SourceError(f"{source}: not tracked, because of the interruption")
            if refine:
                check_source(source)
            track = _track_cameras if is_live(source, cameras_of(source)) else partial(_track_recording, refine=refine)
            with Claim(target, overwrite) as claim:
                all_well &= track(source, length_to_take(source, seconds), options, stream_options, claim)
        except (SourceError, NameInUse) as error:
            log.error("posewire: %s", error)
            all_well = False
    return all_well


def _targets(sources: Sequence[str], folder: Path, overwrite: bool) -> dict[str, Path]:
    targets, owners = {}, {}
    for source in sources:
        target = targets[source] = folder / f"{source_name(source)}.jsonl"
        key = target.name.casefold()  # Windows and macOS do not tell capitals apart.
        if key in owners:
            raise InputError(f"{owners[key]} and {source} would both write {target}; track them into different folders")
        if has_images(target):  # The service would no longer list the images, nor delete them.
            raise InputError(f"{target} belongs to a recording that the service made; track into another folder")
        check_free(target, overwrite)
        owners[key] = source
    return targets


class _Run:
    """One source through one tracker, and what there is to say about it."""

    def __init__(self, options: TrackerOptions) -> None:
        self.tracker = GuardedTracker(options)
        self.frames = 0
        self.faults: list[str] = []
        self._ids: set[int] = set()
        self._most_at_once = 0
        self._warned = False

    def moments(self, source: Source, seconds: float) -> Generator[TrackedMoment]:
        try:
            with with_progress(source, seconds) as moments:
                for frames in moments:
                    self.frames += 1
                    if moment := self.tracker.track(frames):
                        yield moment
        except FramesLost as loss:
            self.faults.append(str(loss))

    def note(self, moment: TrackedMoment) -> None:
        """A moment that goes into the file."""
        self._ids |= moment.ids
        self._most_at_once = max(self._most_at_once, len(moment.ids))
        self._warned |= bool(moment.tracking.warnings)

    def report(self, target: Path, written: int, lost: int = 0) -> bool:
        """Whether all went well."""
        people = {0: "nobody found", 1: "1 person"}.get(len(self._ids), f"{len(self._ids)} people")
        parts = [f"{written} frames, {people}"]
        if len(self._ids) > self._most_at_once:
            parts[0] += f" ({self._most_at_once} at most at once)"
        if lost:
            parts.append(f"{lost} frames were lost, as the camera, the machine or the disk fell behind")
        if self.tracker.failures:
            parts.append(f"the tracker failed on {self.tracker.failures}")
        if self._warned:
            parts.append("this may be wrong or incomplete: see the warning above")
        for fault in self.faults:
            log.error("posewire: %s", fault)
        log.info("%s: %s", target, "; ".join(parts))
        return not (self.faults or self.tracker.failures)


def _track_recording(
    name: str, seconds: float, options: TrackerOptions, stream_options: StreamOptions, claim: Claim, refine: bool
) -> bool:
    """It can be tracked again, so a file appears only when it is complete."""
    with closing(open_source(name, options.color)) as source, ExitStack() as opened:
        run = _Run(options)
        if refine:
            final = opened.enter_context(closing(Refinement(run.tracker, options, claim.scratch())))
        else:
            final = FinalWorld(opened.enter_context((claim.scratch() / "moments").open("w+b")))
        for moment in run.moments(source, seconds):
            final.add(moment)
        if (failures := run.tracker.failures) > run.frames / 2:
            raise SourceError(
                f"{source.name}: the tracker failed on {failures} of {run.frames} frames; nothing written"
            )
        label = f"{source.name} ({'refining' if refine else 'writing'})"
        with claim.draft().open("wb") as file, with_bar(final, label, len(final)) as moments:
            for moment in moments:
                run.note(moment)
                file.write(encode_line(moment.message(stream_options)))
    claim.commit()
    return run.report(claim.path, len(final))


def _track_cameras(
    name: str, seconds: float, options: TrackerOptions, stream_options: StreamOptions, claim: Claim
) -> bool:
    """What a camera saw cannot be had again, so each frame goes to the file at once."""
    run = _Run(options)  # Before the camera opens, whose frames would not wait for it.
    with (
        closing(open_source(name)) as source,
        orderly_stop(),
        closing(Recorder(claim, SkeletonWriter, QUEUED_SKELETONS)) as recorder,
        closing(run.moments(source, seconds)) as moments,
    ):
        for moment in moments:
            if recorder.error:
                break
            run.note(moment)
            recorder.add(Entry(moment.message(stream_options), moment.scene()))
    if not recorder.written:
        raise SourceError(recorder.error or f"{name}: no frame was tracked; nothing written")
    run.faults += filter(None, [recorder.error])
    return run.report(claim.path, recorder.written, source.lost + recorder.lost)

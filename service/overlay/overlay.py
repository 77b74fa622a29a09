"""Opens the images and the skeletons, and puts the picture in place when it is complete."""

import logging
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from ...drivers.driver import FramesLost
from ...drivers.frame import Frame
from ...protocol.errors import InputError, unknown_name
from ...trackers.tracker import TrackerOptions
from ..capture.progress import with_progress
from ..capture.skeleton_source import SkeletonSource, is_skeleton_file
from ..capture.source_argument import input_paths, length_to_take
from ..capture.sources import Source, open_source
from ..recording.files import has_images, images_of
from ..safety.claim import Claim
from ..safety.interrupts import orderly_stop
from ..tracking.guard import GuardedTracker
from ..tracking.refinement import Refinement, check_source, check_tracker
from . import shots
from .sheet import write_sheet
from .video import write_video

PICTURES = 12

log = logging.getLogger(__name__)


class Request(NamedTuple):
    source: str
    out: Path
    skeletons: Path | None = None
    view: int = 0
    depth: bool = False
    pictures: int | None = None
    """On a contact sheet."""
    seconds: float | None = None
    refine: bool = False


def overlay(request: Request, options: TrackerOptions, overwrite: bool = False) -> bool:
    """Whether all went well. What could be read of a damaged recording is still drawn."""
    request, ending = _checked(request, options), request.out.suffix.lower()
    faults: list[str] = []
    with Claim(request.out, overwrite, inputs=input_paths(request.source)) as claim:
        with ExitStack() as opened:
            pairs = opened.enter_context(closing(_pairs(request, options, opened, faults)))
            pictures = shots.of_view(pairs, request.view, str(request.skeletons or request.source))
            if ending == ".mp4":
                description = write_video(claim.draft(), pictures, request.depth)
            else:
                description = write_sheet(claim.draft(), pictures, request.depth, request.pictures or PICTURES)
        claim.commit()
    for fault in faults:
        log.error("posewire: %s", fault)
    log.info("%s: %s", request.out, description)
    return not faults


def _checked(request: Request, options: TrackerOptions) -> Request:
    """For a skeleton file that the service recorded with images, these become the source."""
    if (ending := request.out.suffix.lower()) not in (".mp4", ".png"):
        raise InputError(f"{request.out}: {unknown_name('ending', request.out.suffix, ['.mp4', '.png'])}")
    if request.pictures and ending != ".png":
        raise InputError("--pictures is for .png")
    if request.skeletons and not request.skeletons.is_file():
        raise InputError(f"--skeletons {request.skeletons}: no such file")
    if request.refine:
        if request.skeletons or is_skeleton_file(request.source):
            raise InputError("--refine tracks a recording anew, so it takes no skeleton file")
        check_tracker(options)
        check_source(request.source)
    if is_skeleton_file(request.source):
        if request.skeletons:
            raise InputError(f"{request.source} holds no images; with --skeletons, SOURCE is their recording")
        if has_images(path := Path(request.source)):
            return request._replace(source=str(images_of(path)), skeletons=path)
    return request


def _pairs(request: Request, options: TrackerOptions, opened: ExitStack, faults: list[str]) -> Generator[shots.Pair]:
    seconds = length_to_take(request.source, request.seconds)

    def moments(color: bool, faults: list[str]) -> Iterator[list[Frame]]:
        source = opened.enter_context(closing(open_source(request.source, color)))
        if source.live:
            opened.enter_context(orderly_stop())
        return _despite_losses(source, seconds, faults)

    if is_skeleton_file(request.source):
        yield from shots.without_images(opened.enter_context(closing(SkeletonSource(Path(request.source)))), seconds)
    elif request.skeletons:
        yield from shots.stored(moments(not request.depth, faults), request.skeletons)
    else:
        tracker = GuardedTracker(options)  # Before a camera opens, whose frames would not wait for it.
        if request.refine:
            refinement = opened.enter_context(closing(Refinement(tracker, options)))
            for moment in filter(None, map(tracker.track, moments(options.color, faults))):
                refinement.add(moment)
            messages = (moment.message() for moment in refinement)
            yield from shots.matched(moments(not request.depth, []), messages, request.source)
        else:
            yield from shots.tracked(moments(options.color or not request.depth, faults), tracker)
        if tracker.failures:
            faults.append(f"{request.source}: the tracker failed on {tracker.failures} frames")


def _despite_losses(source: Source, seconds: float, faults: list[str]) -> Iterator[list[Frame]]:
    try:
        with with_progress(source, seconds) as moments:
            yield from moments
    except FramesLost as loss:
        faults.append(str(loss))

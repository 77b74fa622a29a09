"""Opens the images and the skeletons, and puts the picture in place when it is complete."""

import logging
from collections.abc import Iterator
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
from ..capture.sources import open_source
from ..recording.files import has_images, images_of
from ..safety.claim import Claim
from ..safety.interrupts import orderly_stop
from ..tracking.guard import GuardedTracker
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


def overlay(request: Request, options: TrackerOptions, overwrite: bool = False) -> bool:
    """Whether all went well. What could be read of a damaged recording is still drawn."""
    request, ending = _checked(request), request.out.suffix.lower()
    faults: list[str] = []
    with Claim(request.out, overwrite, inputs=input_paths(request.source)) as claim:
        with ExitStack() as opened:
            pairs = _pairs(request, options, opened, faults)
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


def _checked(request: Request) -> Request:
    """For a skeleton file that the service recorded with images, these become the source."""
    if (ending := request.out.suffix.lower()) not in (".mp4", ".png"):
        raise InputError(f"{request.out}: {unknown_name('ending', request.out.suffix, ['.mp4', '.png'])}")
    if request.pictures and ending != ".png":
        raise InputError("--pictures is for .png")
    if request.skeletons and not request.skeletons.is_file():
        raise InputError(f"--skeletons {request.skeletons}: no such file")
    if is_skeleton_file(request.source):
        if request.skeletons:
            raise InputError(f"{request.source} holds no images; with --skeletons, SOURCE is their recording")
        if has_images(path := Path(request.source)):
            return request._replace(source=str(images_of(path)), skeletons=path)
    return request


def _pairs(request: Request, options: TrackerOptions, opened: ExitStack, faults: list[str]) -> shots.Pairs:
    seconds = length_to_take(request.source, request.seconds)
    if is_skeleton_file(request.source):
        yield from shots.without_images(opened.enter_context(closing(SkeletonSource(Path(request.source)))), seconds)
        return
    tracker = None if request.skeletons else GuardedTracker(options)  # Before a camera opens, which would not wait.
    color = not request.depth or (tracker is not None and options.color)
    source = opened.enter_context(closing(open_source(request.source, color)))
    if source.live:
        opened.enter_context(orderly_stop())
    moments = _despite_losses(opened.enter_context(with_progress(source, seconds)), faults)
    if request.skeletons:
        yield from shots.matched(moments, request.skeletons)
    elif tracker:
        yield from shots.tracked(moments, tracker)
        if tracker.failures:
            faults.append(f"{source.name}: the tracker failed on {tracker.failures} frames")


def _despite_losses(moments: Iterator[list[Frame]], faults: list[str]) -> Iterator[list[Frame]]:
    try:
        yield from moments
    except FramesLost as loss:
        faults.append(str(loss))

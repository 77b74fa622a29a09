"""Records a whole source to a file."""

from contextlib import closing
from functools import partial
from pathlib import Path

from ...drivers.driver import SourceError
from ...drivers.mcap.writer import McapWriter
from ...protocol.errors import InputError
from ..capture.progress import with_progress
from ..capture.source_argument import input_paths, length_to_take
from ..capture.sources import open_source
from ..safety.claim import Claim
from ..safety.interrupts import orderly_stop, stop_requested
from .recorder import QUEUED_IMAGES, Recorder


def record_source(source: str, out: Path, seconds: float | None, overwrite: bool, lossless_color: bool) -> str:
    """Says what was written. Whatever stops it early, the frames so far are kept."""
    if out.suffix.lower() != ".mcap":
        raise InputError(f"--out {out} must be a file whose name ends in .mcap")
    failure = None
    with (
        Claim(out, overwrite, inputs=input_paths(source)) as claim,
        closing(open_source(source)) as opened,
        orderly_stop(),
        closing(Recorder(claim, partial(McapWriter, lossless_color=lossless_color), QUEUED_IMAGES)) as recorder,
        with_progress(opened, length_to_take(source, seconds)) as moments,
    ):
        try:
            for moment in moments:
                recorder.add(moment, wait=not opened.live)
                if recorder.error or (stop_requested() and not opened.live):
                    break
        except SourceError as error:
            failure = str(error)
    failure = recorder.error or failure
    if not recorder.written:
        raise SourceError(failure or f"{source}: stopped before its first frame")
    summary = f"{out} holds {recorder.written} frames ({recorder.size / 1e6:.1f} MB)"
    if lost := opened.lost + recorder.lost:
        summary += f"; {lost} were lost, as the camera, the machine or the disk fell behind"
    if failure:
        raise SourceError(f"{failure}. {summary}")
    return summary

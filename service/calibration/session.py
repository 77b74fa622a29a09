"""Runs a calibration: opens the sources together, watches them, and writes the rig file."""

import logging
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import numpy as np
from rich.console import Console

from ...drivers.driver import FramesLost
from ...drivers.registry import is_device
from ...drivers.rig_file import MAX_CAMERAS, RigCamera, encode_rig
from ...protocol.errors import InputError
from ...trackers.registry import create_tracker
from ...trackers.tracker import TrackerOptions
from ..capture.source_argument import DEMO, cameras_of, is_live
from ..capture.sources import Source, open_source
from ..safety.claim import Claim
from ..safety.interrupts import orderly_stop, temporary_folder
from .camera_log import CameraLog
from .solve import CameraEstimate, place_cameras

LIVE_SECONDS, LONE_LIVE_SECONDS = 30.0, 5.0
log = logging.getLogger(__name__)


def usual_seconds(cameras: int) -> float:
    return LIVE_SECONDS if cameras > 1 else LONE_LIVE_SECONDS


def calibration_options(chosen: TrackerOptions) -> TrackerOptions:
    """The user's zones, smoothing and limit on people must not apply."""
    return TrackerOptions(color=chosen.color, models=chosen.models, smoothing=False)


def camera_sources(sources: Sequence[str]) -> list[str]:
    """A rig file stands for its cameras, whose poses are then found afresh."""
    cameras = [camera for source in sources for camera in cameras_of(source)]
    names = [camera.source for camera in cameras]
    if DEMO in names:
        raise InputError("the demo has no camera to calibrate")
    if len(names) > MAX_CAMERAS:
        raise InputError(f"{len(names)} cameras; a rig holds at most {MAX_CAMERAS}")
    identities = [name if is_device(name) else os.path.realpath(name) for name in names]
    for position, identity in enumerate(identities):
        if identity in identities[:position]:
            raise InputError(f"{names[position]} is named twice; each SOURCE is one camera")
    is_live(", ".join(sources), cameras)
    return names


@contextmanager
def _opened_together(names: list[str]) -> Iterator[Source]:
    """As a rig with made-up poses, so that frames get one clock in the same way as when the result is played."""
    with temporary_folder() as folder:
        rig = folder / "cameras.json"
        rig.write_bytes(encode_rig([RigCamera(name, np.eye(4)) for name in names], rig.parent))
        with closing(open_source(str(rig))) as source:
            yield source


def watch(names: list[str], options: TrackerOptions, seconds: float | None = None) -> tuple[list[CameraLog], bool]:
    """What each camera saw, and whether that is all of it."""
    camera_logs = [CameraLog(name, create_tracker("hybrid", options)) for name in names]
    console, whole = Console(stderr=True), True
    with _opened_together(names) as source, console.status("Calibrating") as status:
        if seconds is None:
            seconds = usual_seconds(len(names)) if source.live else math.inf
        if source.live:
            task = "Walk around and wave where the views overlap" if len(names) > 1 else "Leave the floor in view"
            log.info("%s for %g s. Ctrl-C ends it early.", task, seconds)
        try:
            with orderly_stop() if source.live else nullcontext():
                for moment in source.first(seconds):
                    for frame in moment:
                        camera_logs[frame.view].add(frame)
                    people = ", ".join(str(camera_log.people) for camera_log in camera_logs)
                    status.update(f"{moment[0].elapsed:.0f} s; people seen by each camera: {people}")
        except FramesLost as loss:
            log.error("posewire: %s", loss)
            whole = False
    return camera_logs, whole


def write_rig(camera_logs: list[CameraLog], claim: Claim) -> list[CameraEstimate]:
    for camera_log in camera_logs:
        if not camera_log.stills:
            raise InputError(f"{camera_log.name}: gave no frames while the other cameras ran")
    estimates = place_cameras(camera_logs)
    cameras = [RigCamera(seen.name, each.camera_to_world) for seen, each in zip(camera_logs, estimates, strict=True)]
    claim.draft().write_bytes(encode_rig(cameras, claim.path.parent))
    claim.commit()
    return estimates


def caveat(estimates: list[CameraEstimate]) -> str:
    unseen = "No camera saw the floor, so the height and the tilt of the whole rig are estimates."
    return "" if any("floor" in estimate.evidence for estimate in estimates) else unseen


def describe(estimate: CameraEstimate) -> str:
    pose = estimate.camera_to_world
    x, y, z = pose[:3, 3].round(3) + 0
    text = f"at x {x:.3f}, y {y:.3f}, z {z:.3f} m, tilted down {-np.degrees(np.arcsin(pose[1, 2])):.1f} degrees"
    if estimate.residual is not None:
        text += f"; residual {1000 * estimate.residual:.0f} mm"
    if estimate.heading_doubt >= 0.01:
        text += f"; heading +-{estimate.heading_doubt:.2f} degrees"
    return f"{text} (from {', '.join(estimate.evidence)})"


def calibrate(
    sources: Sequence[str], out: Path, options: TrackerOptions, seconds: float | None, overwrite: bool
) -> tuple[list[str], bool]:
    """A report's lines, and whether no frames were lost. What can be is refused before anyone has to walk about."""
    if out.suffix.lower() != ".json" or out.is_dir():
        raise InputError(f"--out {out}: a rig file's name ends in .json")
    if not out.parent.is_dir():
        raise InputError(f"--out {out}: {out.parent} is not a folder")
    with Claim(out, overwrite) as claim:
        names = camera_sources(sources)
        camera_logs, whole = watch(names, options, seconds)
        estimates = write_rig(camera_logs, claim)
    lines = [f"{name}: {describe(estimate)}" for name, estimate in zip(names, estimates, strict=True)]
    return [*lines, *filter(None, [caveat(estimates)]), f"Wrote {out}"], whole

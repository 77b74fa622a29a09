"""Pairs each image with its skeletons: tracked on the spot, or from a skeleton file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from ...drivers.camera_file import DISTORTION_LENGTHS
from ...drivers.frame import Frame
from ...protocol.errors import InputError
from ...protocol.messages import FrameMessage
from ...protocol.skeleton_file import ordered_frames
from ..capture.skeleton_source import StoredFrame
from ..recording.files import read_header
from ..tracking.guard import GuardedTracker
from .drawing import Shot

Pair = tuple[list[Frame], FrameMessage | None]
Pairs = Iterator[Pair]
_SAME_TIME = 1e-4
"""Seconds."""


def tracked(moments: Iterable[list[Frame]], tracker: GuardedTracker) -> Pairs:
    for frames in moments:
        moment = tracker.track(frames)
        yield frames, moment and moment.message()


def without_images(moments: Iterable[list[Frame]], seconds: float) -> Pairs:
    """For the moments of a `SkeletonSource`."""
    start = None
    for frames in moments:
        assert isinstance(frames[0], StoredFrame)
        if start is not None and frames[0].elapsed >= start + seconds:
            return
        start = frames[0].elapsed if start is None else start
        yield frames, frames[0].message


def stored(moments: Iterable[list[Frame]], path: Path) -> Pairs:
    """The service numbers its images and its skeletons apart, so those go by time."""
    return matched(moments, ordered_frames(path), str(path), by_time=read_header(path) is not None)


def matched(
    moments: Iterable[list[Frame]], messages: Iterator[FrameMessage], name: str, by_time: bool = False
) -> Pairs:
    """By frame number, unless `by_time`. `name` is that of the messages' source."""
    message, any_matched = next(messages, None), False

    def lead(frame: Frame, message: FrameMessage) -> float:
        return (frame.time or 0) - (message.time or -1) if by_time else frame.index - message.frame

    for frames in moments:
        while message and lead(frames[0], message) > _SAME_TIME:
            message = next(messages, None)
        own = message if message and lead(frames[0], message) >= -_SAME_TIME else None
        if own and not by_time and abs(own.elapsed - frames[0].elapsed) > _SAME_TIME:
            raise InputError(f"{name} is not of this recording: its frame {own.frame} has another time")
        any_matched |= own is not None
        yield frames, own
    if not any_matched:
        raise InputError(f"{name} is not of this recording: they have no frame in common")


def of_view(pairs: Pairs, view: int, name: str) -> Iterator[Shot]:
    """`name` is that of the skeletons' source. Raises `InputError` rather than end without a shot."""
    seen: set[int] = set()
    for frames, message in pairs:
        seen.update(frame.view for frame in frames)
        for frame in frames:
            if frame.view == view:
                yield Shot(frame, message, _to_camera(frame, message, name) if message else np.eye(4))
    if view not in seen:
        raise InputError(f"--view {view}: the cameras are {', '.join(map(str, sorted(seen)))}")


def _to_camera(frame: Frame, message: FrameMessage, name: str) -> np.ndarray:
    camera = next((each for each in message.cameras or () if each.view == frame.view), None)
    if camera is None:
        if message.coordinates == "camera" and frame.view == 0:
            return np.eye(4)
        raise InputError(f"{name} does not say where its camera stood; track the recording again")
    lens = frame.camera
    if (camera.width, camera.height) != (lens.width, lens.height):
        raise InputError(f"{name} is not of this recording: its images were {camera.width}x{camera.height}")
    pose = np.array(camera.camera_to_world)
    sound_lens = min(camera.width, camera.height) > 0 and len(camera.distortion) in DISTORTION_LENGTHS
    if not (sound_lens and abs(pose).max() < 1e6 and 0.9 < abs(np.linalg.det(pose)) < 1.1):
        raise InputError(f"{name}: frame {message.frame} has a camera whose lens or pose cannot be real")
    return np.linalg.inv(pose)

"""Skeleton files with known content."""

import numpy as np
from posewire.drivers.frame import Camera, Frame
from posewire.protocol.messages import RecordingHeader, StreamOptions
from posewire.service.tracking.moment import TrackedMoment

from ..skeleton_files import write_frames
from ..stream.stand_in import skeleton, tracking

LENS = Camera(320, 240, 300.0, 300.0, 160.0, 120.0)
STARTED = 1_800_000_000


def moment(index, *people, fps=10, **more):
    """Elapsed starts at 100 s, as in a service that has run for a while."""
    frame = Frame(np.zeros((0, 0), np.uint16), None, LENS, index, 100 + index / fps)
    return TrackedMoment([frame], tracking(*people), 1.5, **more)


def write_moments(path, moments, **options):
    header = RecordingHeader(version=1, posewire="0", name=path.stem, started=STARTED, source="test", settings={})
    path.parent.mkdir(exist_ok=True)
    write_frames(path, [header, *(each.message(StreamOptions(**options)) for each in moments)])
    return path


def write_bends(path, seconds, fps=2, ids=(1,)):
    """The knees are bent by one degree for each whole second that has passed."""
    people = [[skeleton(id, knees=second, at=(id, 0, -2.5)) for id in ids] for second in range(seconds + 1)]
    return write_moments(path, (moment(index, *people[index // fps], fps=fps) for index in range(seconds * fps + 1)))

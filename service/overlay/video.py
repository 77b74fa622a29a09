"""An H.264 video in which each frame comes at its capture time."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice, pairwise
from pathlib import Path
from statistics import median

import av
import cv2

from .drawing import Shot, draw, picture_size

_SIDES = 640, 1280
"""The least and the most pixels of the longer side."""
_TICKS = 90_000
"""A second."""
_ENCODER = {"preset": "superfast", "crf": "22"}


def write_video(path: Path, shots: Iterator[Shot], depth: bool) -> str:
    """There is at least one shot. Gives a description."""
    firsts = list(islice(shots, 10))
    first, count, tick = firsts[0].frame, 0, -1
    size = picture_size(first, min(max(first.camera.width, first.camera.height, _SIDES[0]), _SIDES[1]))
    steps = [later.frame.elapsed - earlier.frame.elapsed for earlier, later in pairwise(firsts)]
    rate = Fraction(1 / min(max(median(steps or [1 / 30]), 1 / 240), 1)).limit_denominator(100)
    with path.open("wb") as file, av.open(file, "w", "mp4") as video:
        stream = video.add_stream("libx264", rate, _ENCODER)
        (stream.width, stream.height), stream.pix_fmt = size, "yuv420p"
        stream.codec_context.time_base = Fraction(1, _TICKS)
        stream.codec_context.max_b_frames = 0  # With uneven times they would make the file's length wrong.
        stream.codec_context.colorspace = 6  # BT.601, as OpenCV converts; players guess otherwise for large pictures.
        for shot in chain(firsts, shots):
            planes = cv2.cvtColor(draw(shot, size, depth), cv2.COLOR_RGB2YUV_I420)
            picture = av.VideoFrame.from_ndarray(planes.view("u1"), "yuv420p")
            tick = max(tick + 1, round((shot.frame.elapsed - first.elapsed) * _TICKS))
            picture.pts, picture.time_base, count = tick, Fraction(1, _TICKS), count + 1
            video.mux(stream.encode(picture))
        video.mux(stream.encode())
    return f"{count:,} frames, {size[0]}x{size[1]}"

"""A contact sheet: pictures from all over a recording, in one PNG."""

import math
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from .drawing import Shot, draw, picture_size

_SIDE, _GAP = 640, 4
"""Pixels: each picture's longer side, and between two."""
_SPARE = 36
"""Evenly spaced pictures kept to choose from, at least, since the length shows only at the end."""


def write_sheet(path: Path, shots: Iterator[Shot], depth: bool, wanted: int) -> str:
    """There is at least one shot. Gives a description."""
    first = next(shots)
    size = picture_size(first.frame, _SIDE)
    kept, stride, count = [draw(first, size, depth)], 1, 1
    for shot in shots:
        if count % stride == 0:
            kept.append(draw(shot, size, depth))
            if len(kept) > 2 * max(wanted, _SPARE):
                kept, stride = kept[::2], 2 * stride
        count += 1
    parts = min(wanted, len(kept))
    pictures = [kept[int((part + 0.5) * len(kept) / parts)] for part in range(parts)]
    columns = math.ceil(math.sqrt(len(pictures)))
    width, height = size[0] + _GAP, size[1] + _GAP
    sheet = np.full((math.ceil(len(pictures) / columns) * height - _GAP, columns * width - _GAP, 3), 255, np.uint8)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet[row * height :, column * width :][: size[1], : size[0]] = picture[..., ::-1]
    path.write_bytes(cv2.imencode(".png", sheet)[1].tobytes())
    return f"{len(pictures)} of {count:,} frames"

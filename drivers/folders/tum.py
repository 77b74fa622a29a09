"""The layout of the TUM RGB-D benchmark: `depth.txt` and `rgb.txt` list a time and a path on each line."""

import re
from decimal import Decimal
from pathlib import Path

from ..driver import SourceError
from ..nominal_lenses import KINECT_V1_COLOR
from ..numbered_files import FrameNumber
from .layout import Description, Layout, Series

DEPTH_SCALE = 1 / 5000
MAX_LIST_BYTES = 64 << 20
ENTRY = re.compile(r"""([0-9]{1,20}(?:\.[0-9]{0,20})?(?:[eE][-+]?[0-9]{1,2})?)\s+"?([^"\0]+\.[A-Za-z]{3,4})"?""")
SEQUENCE = re.compile(r"freiburg[123]")


def read_list(folder: Path, path: Path) -> Series | None:
    """None if a list of colour is empty."""
    if path.stat().st_size > MAX_LIST_BYTES:
        raise SourceError(f"{path}: the list is larger than 64 MB")
    files: dict[FrameNumber, str] = {}
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(map(str.strip, lines), 1):
            if entry := ENTRY.fullmatch(line):
                name = entry[2].replace("\\", "/")
                if files.setdefault((Decimal(entry[1]),), name) != name:
                    raise SourceError(f"{path}: line {number} gives a second image for the time {entry[1]}")
            elif line and not line.startswith("#"):
                raise SourceError(f"{path}: line {number} is not a time in seconds and a path: {line[:60]!r}")
    if not files and path.name.lower() == "depth.txt":
        raise SourceError(f"{path}: lists no images")
    return Series(folder, dict(sorted(files.items())), listed=True) if files else None


def layout(depths: Series, colors: Series | None) -> Layout:
    return Layout(depths, colors, aligned=True, usual_scale=DEPTH_SCALE)


def describe(folder: Path) -> Description | None:
    """The benchmark's own sequences, with the lens that it recommends for its registered depth."""
    if not SEQUENCE.search(folder.resolve().name):
        return None
    return Description("the TUM RGB-D benchmark", KINECT_V1_COLOR, DEPTH_SCALE)

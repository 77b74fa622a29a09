"""What librealsense's `rs-convert` saves: `PREFIX_Depth_TIME.raw` and the like, with neither lenses nor alignment."""

import os
import re
from collections import defaultdict
from itertools import islice
from pathlib import Path

import cv2

from ..driver import SourceError
from ..images import read_image
from ..numbered_files import numbered_names
from .layout import Layout, Series

NAME = re.compile(r"(?!\.).*_(Depth|Color)_[0-9]+(?:\.[0-9]+)?(\.(?:bin|raw|csv|png))")
BEST_FIRST = ".bin", ".raw", ".csv"
"""`.bin` and `.csv` hold metres, but text is slow to read. `.raw` holds the camera's units."""
MAX_SUBFOLDERS = 8


def find_layout(folder: Path, subfolders: list[Path]) -> Layout | None:
    """Each of the tool's flags has its own prefix, so the streams may lie in folders of their own."""
    found: dict[tuple[str, str], dict[Path, list[str]]] = defaultdict(lambda: defaultdict(list))
    for place in folder, *islice((each for each in subfolders if os.access(each, os.R_OK)), MAX_SUBFOLDERS):
        for name in os.listdir(place):
            if match := NAME.fullmatch(name):
                found[match[1], match[2]][place].append(name)

    def series(stream: str, ending: str) -> Series | None:
        places = found.get((stream, ending), {})
        if len(places) > 1:
            raise SourceError(f"{folder}: holds several recordings; name one of {', '.join(map(str, places))}")
        return next((Series(place, numbered_names(place, names)) for place, names in places.items()), None)

    for ending in BEST_FIRST:
        if depths := series("Depth", ending):
            return Layout(depths, series("Color", ".png"), aligned=False)
    for place, names in found.get(("Depth", ".png"), {}).items():
        if _is_colorized(place / names[0]):
            raise SourceError(
                f"{place / names[0]}: rs-convert's PNGs of depth are coloured pictures that hold no distances; "
                "track the .bag itself, or convert it with -r (.raw) or -b (.bin)"
            )
    return None


def _is_colorized(path: Path) -> bool:
    try:
        return read_image(path, cv2.IMREAD_UNCHANGED).ndim == 3
    except SourceError:
        return False

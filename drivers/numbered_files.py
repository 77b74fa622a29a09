"""Finds the frames in a folder of numbered images."""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from decimal import Decimal
from os.path import splitext
from pathlib import Path

from .driver import SourceError
from .losses import warn_once

NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
COPY = re.compile(r"\(#\)|\bcopy\b")
"""What file managers add to the name of a duplicate."""
FrameNumber = tuple[Decimal, ...]


def numbered_files(folder: Path, endings: Collection[str]) -> dict[FrameNumber, str]:
    """File names by their numbers, in order."""
    return numbered_names(folder, [name for name in os.listdir(folder) if splitext(name)[1].lower() in endings])


def numbered_names(folder: Path, names: Collection[str]) -> dict[FrameNumber, str]:
    """The frames are the largest family of names that differ only in their numbers, and any that carries it on.

    Strays such as `preview.png` and `0001 (2).png` are left out with a warning. Two sequences are refused.
    """
    families: dict[str, list[str]] = defaultdict(list)
    strays = []
    for name in sorted(names):
        if not name.startswith("."):
            stem = splitext(name)[0]
            (families[NUMBER.sub("#", stem.lower())] if NUMBER.search(stem) else strays).append(name)
    if not families:
        return {}
    largest, *others = sorted(families, key=lambda pattern: (-len(families[pattern]), len(pattern), pattern))
    files = _by_number(folder, families[largest])
    for pattern in others:
        family = families[pattern]
        if COPY.search(pattern) and not COPY.search(largest):
            strays += family
        elif _carries_on(numbered := _by_number(folder, family), files):
            files |= numbered
        elif len(family) == 1 or 10 * len(family) <= len(files):
            strays += family
        else:
            raise SourceError(
                f"{folder}: holds two sequences, {len(families[largest])} images like {families[largest][0]} and "
                f"{len(family)} like {family[0]}; give each a folder of its own, or number them as one"
            )
    if strays:
        rest = f" and {len(strays) - 1} more" if strays[1:] else ""
        warn_once(f"{folder}: left out {strays[0]}{rest}, not named like the frames ({families[largest][0]})")
    return dict(sorted(files.items()))


def _by_number(folder: Path, family: list[str]) -> dict[FrameNumber, str]:
    """A frame's number leaves out those that all names share, as the 2 in `cam2_0001`."""
    rows = [tuple(map(Decimal, NUMBER.findall(splitext(name)[0]))) for name in family]
    varying = [at for at, column in enumerate(zip(*rows, strict=False)) if len(set(column)) > 1] or [-1]
    files: dict[FrameNumber, str] = {}
    for numbers, name in zip(rows, family, strict=True):
        other = files.setdefault(tuple(numbers[at] for at in varying), name)
        if other != name:
            raise SourceError(f"{folder}: {other} and {name} have the same frame number")
    return files


def _carries_on(family: dict[FrameNumber, str], files: dict[FrameNumber, str]) -> bool:
    number = next(iter(family))
    if len(number) != len(next(iter(files))) or any(each in files for each in family):
        return False
    return len(family) > 1 or any((*number[:-1], number[-1] + step) in files for step in (-1, 1))

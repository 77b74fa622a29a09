"""Finds the keys of a typed file that its layout lacks, and what each was meant to be."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any

from msgspec import inspect

OTHER_NAMES = {
    "distortion": r"d|k[1-6]|p[12]|coeff(icient)?s|(lens_?)?dist(ortions?)?_?(coef.*|param.*)?",
    "mirrored": r"(is_?)?(mirror|flip).*",
    "color": r"(colou?r|rgb)_?(camera|intrinsics|lens)",
    "depth_scale": r"scale|depth_?(units?|factor)",
    "fps": r"(frame_?)?rate|hz",
    "cx": r"ppx",
    "cy": r"ppy",
    "camera_to_world": r"pose|extrinsics?|transform|matrix",
}
"""What OpenCV, ROS and the vendors' tools call our keys."""
MISSPELT = 0.85
SIMILAR = 0.5


def unknown_keys(content: object, layout: type) -> Iterator[str]:
    """Describes each that does no harm. Raises `ValueError` for one that holds a setting which is otherwise missing.

    Keys that start with an underscore are the user's own.
    """
    return _unknown_in(content, inspect.type_info(layout), "")


def _unknown_in(content: Any, kind: inspect.Type, where: str) -> Iterator[str]:
    if isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from _unknown_in(content, member, where)
    elif isinstance(kind, inspect.ListType) and isinstance(content, list):
        for at, item in enumerate(content):
            yield from _unknown_in(item, kind.item_type, f"{where}[{at}]")
    elif isinstance(kind, inspect.StructType) and isinstance(content, dict):
        fields = {field.name: field for field in kind.fields}
        for key, value in content.items():
            if key in fields:
                yield from _unknown_in(value, fields[key].type, f"{where}.{key}".lstrip("."))
            elif not key.startswith("_"):
                yield _describe(key[:40], value, fields, content, where)


def _describe(key: str, value: object, fields: dict[str, inspect.Field], given: Collection[str], where: str) -> str:
    unknown = f"unknown key {key!r}" + (f" in {where}" if where else "")
    spelling = key.strip().lower()
    meant = [name for name in fields if name in OTHER_NAMES and re.fullmatch(OTHER_NAMES[name], spelling)]
    meant += get_close_matches(spelling, fields, n=1, cutoff=MISSPELT)
    for name in meant:
        if name not in given and (fields[name].required or (name != "version" and _is_setting(value))):
            raise ValueError(f"{unknown}; did you mean {name!r}?")
    nearest = meant or get_close_matches(spelling, fields, n=1, cutoff=SIMILAR)
    return f"{unknown} (the nearest is {nearest[0]!r})" if nearest else f"{unknown} (known: {', '.join(fields)})"


def _is_setting(value: object) -> bool:
    """As opposed to a remark, or to zeros and `false`, which are the defaults."""
    if isinstance(value, list):
        return any(map(_is_setting, value))
    return isinstance(value, dict) or (isinstance(value, int | float) and value != 0)

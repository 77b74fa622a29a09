"""What a user tells of a recording that it does not tell itself. Light to import.

Options travel in the SOURCE, as in `walk,sensor=d435,fps=15`, so whatever takes a SOURCE takes them.
"""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated

import msgspec

from .driver import SourceError

NO_COLOR = "none"
"""As `color_topic`."""
_OPTION = re.compile(r",\s*([A-Za-z_-]+)\s*=")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}

Name = Annotated[str, msgspec.Meta(min_length=1)]


class SourceOptions(msgspec.Struct, frozen=True, kw_only=True):
    """Each overrides what the recording says."""

    sensor: Name | None = None
    intrinsics: tuple[float, ...] | None = None
    """fx, fy, cx, cy, then any distortion."""
    depth_scale: Annotated[float, msgspec.Meta(ge=1e-6, le=1e9)] | None = None
    fps: Annotated[float, msgspec.Meta(ge=0.01, le=1000)] | None = None
    mirrored: bool | None = None
    depth_topic: Name | None = None
    color_topic: Name | None = None
    info_topic: Name | None = None

    def __post_init__(self) -> None:
        if self.sensor and self.intrinsics:
            raise ValueError("give --sensor or --intrinsics, not both")
        if self.intrinsics is not None and len(self.intrinsics) not in (4, 8, 9, 12):
            raise ValueError("--intrinsics takes FX,FY,CX,CY in pixels, then OpenCV's 4, 5 or 8 coefficients if any")

    def allow_only(self, names: Collection[str], source: object, kind: str) -> None:
        for name in OPTION_NAMES:
            if name not in names and getattr(self, name) is not None:
                raise SourceError(f"{source}: {flag(name)} does not apply to {kind}")


OPTION_NAMES: tuple[str, ...] = SourceOptions.__struct_fields__
NO_OPTIONS = SourceOptions()


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def split_options(source: str, folder: str | os.PathLike[str] = "") -> tuple[str, dict[str, str]]:
    """The path or name, and the options as typed. A path that exists in `folder` is never cut."""
    if "," not in source:
        return source, {}
    marks = [] if os.path.exists(os.path.join(folder, source)) else list(_OPTION.finditer(source))
    after_path = (mark for mark in reversed(marks) if os.path.exists(os.path.join(folder, source[: mark.start()])))
    if not (first := next(after_path, None) or next((mark for mark in marks if _name(mark[1]) in OPTION_NAMES), None)):
        return source, {}
    _, *parts = _OPTION.split(source[first.start() :])
    options: dict[str, str] = {}
    for name, value in zip(map(_name, parts[::2]), map(str.strip, parts[1::2]), strict=True):
        if options.setdefault(name, value) != value:
            raise SourceError(f"{source}: {name} is given twice, with different values")
    return source[: first.start()], options


def without_options(source: str) -> str:
    return split_options(source)[0]


def with_options(source: str, options: Mapping[str, object]) -> str:
    """Adds those that are not None, and that the source does not have already."""
    bare, own = split_options(source)
    added = {name: value for name, value in options.items() if value is not None}
    if own.keys() & {"sensor", "intrinsics"}:
        added = {name: value for name, value in added.items() if name not in ("sensor", "intrinsics")}
    return bare + typed_options(added | own)


def typed_options(options: Mapping[str, object]) -> str:
    return "".join(f",{name}={_typed(value)}" for name, value in options.items())


def parse_source(source: str) -> tuple[str, SourceOptions]:
    bare, typed = split_options(source)
    values: dict[str, object] = {}
    for name, text in typed.items():
        if name not in OPTION_NAMES:
            raise SourceError(f"{bare}: unknown option {name!r}; choose from {', '.join(OPTION_NAMES)}")
        try:
            values[name] = _value(name, text)
        except (ValueError, KeyError):
            expected = {"mirrored": "yes or no", "intrinsics": "numbers, as in 525,525,319.5,239.5"}
            raise SourceError(f"{bare}: {flag(name)} takes {expected.get(name, 'a number')}, not {text!r}") from None
    try:
        return bare, msgspec.convert(values, SourceOptions)
    except msgspec.ValidationError as error:
        raise SourceError(f"{bare}: {error}") from error


def _name(typed: str) -> str:
    return typed.lower().replace("-", "_")


def _value(name: str, text: str) -> object:
    if name == "intrinsics":
        return [float(number) for number in re.split(r"\s*,\s*|\s+", text.strip("[]() "))]
    if name == "mirrored":
        return _ANSWERS[text.lower()]
    return float(text) if name in ("depth_scale", "fps") else text


def _typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else str(value)

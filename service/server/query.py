"""Options in a URL's query."""

from collections.abc import Iterable
from typing import Annotated, TypeVar, get_args

import msgspec
from msgspec.structs import fields, replace

from ...protocol.errors import InputError, Refusal, unknown_name
from ...protocol.layouts import LAYOUTS
from ...protocol.messages import StreamOptions
from ..recording.folder import IMAGES_OFF

Options = TypeVar("Options", bound=msgspec.Struct)
Query = Iterable[tuple[str, str]]
_SHOWN = 60
"""Characters of a wrong name or value that an error repeats."""


class PreviewOptions(msgspec.Struct, frozen=True):
    depth: bool = True
    color: bool = True
    silhouettes: bool = False
    max_fps: Annotated[float, msgspec.Meta(gt=0, le=1000)] = 15


def parse_options(kind: type[Options], query: Query) -> Options:
    """The last value of an option wins, but for lists, which add up."""
    types = {field.name: field.type for field in fields(kind)}
    defaults = kind()
    values = {}
    for name, text in query:
        if name == "token":
            continue
        if name not in types:
            raise unknown_name("option", name[:_SHOWN], types)
        if isinstance(getattr(defaults, name), tuple):
            values[name] = (*values.get(name, ()), *filter(None, map(str.strip, text.split(","))))
        else:
            values[name] = _parse_value(name, text, types[name])
    return kind(**values)


def parse_stream_options(query: Query) -> StreamOptions:
    options = parse_options(StreamOptions, query)
    names = LAYOUTS[options.layout].names
    for joint in options.joints:
        if joint not in names:
            raise InputError(f"option joints: {unknown_name(f'{options.layout} joint', joint[:_SHOWN], names)}")
    return replace(options, joints=tuple(name for name in names if name in options.joints))


def check_allowed(options: StreamOptions, access: str, images: bool) -> None:
    """Silhouettes are as private as the camera's images. `images` is the service's setting."""
    if options.silhouettes and access != "full":
        raise Refusal(
            403, "option silhouettes needs full access, as images do: not the read-only token or another page"
        )
    if options.silhouettes and not images:
        raise Refusal(403, f"option silhouettes: {IMAGES_OFF}")


def _parse_value(name: str, text: str, kind: type) -> object:
    try:
        value = msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        value = None
    if value is not None:
        return value
    choices = ("true", "false") if kind is bool else [choice for choice in get_args(kind) if isinstance(choice, str)]
    wanted = f"choose from {', '.join(choices)}" if choices else "give a number above 0, up to 1000"
    raise InputError(f"option {name} cannot be {text[:_SHOWN]!r}; {wanted}")

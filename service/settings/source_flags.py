"""The flags that tell of a recording what it does not tell itself, for every command that takes a SOURCE."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from ...protocol.errors import InputError

FLAGS = {
    "sensor": ("NAME", "For a recording with no intrinsics: kinect-v1, xtion, kinect-v2, azure-kinect, d435, d455."),
    "intrinsics": ("FX,FY,CX,CY", "Or the depth images' own, in pixels."),
    "depth_scale": ("METRES", "Of one stored depth unit: 0.001 for millimetres."),
    "fps": ("RATE", "Of a folder whose images are named by number."),
    "mirrored": ("yes|no", "Whether a folder's or ROS bag's images are stored mirrored."),
    "depth_topic": ("TOPIC", "Of a ROS bag, where several fit."),
    "color_topic": ("TOPIC", "Likewise, or none."),
    "info_topic": ("TOPIC", "Likewise: the depth's CameraInfo."),
}
SOURCE_TYPES = str, str | None, list[str]


def with_source_flags(command: Callable[..., None]) -> Callable[..., None]:
    """If it has a text parameter `source` or `sources`, that arrives with the flags written into it."""
    signature = inspect.signature(command)
    source = signature.parameters.get("source") or signature.parameters.get("sources")
    if not source or getattr(source.annotation, "__origin__", None) not in SOURCE_TYPES:
        return command
    added = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[str | None, typer.Option(metavar=metavar, help=text)],
        )
        for name, (metavar, text) in FLAGS.items()
        if name not in signature.parameters
    ]

    @wraps(command)
    def run(**arguments: Any) -> None:
        options = {each.name: value for each in added if (value := arguments.pop(each.name)) is not None}
        if options:
            from ...drivers.source_options import flag, with_options

            if (given := arguments[source.name]) is None:
                raise InputError(f"{flag(next(iter(options)))} describes a SOURCE, so name one on the command line")
            several = isinstance(given, list)
            joined = [with_options(each, options) for each in (given if several else [given])]
            arguments[source.name] = joined if several else joined[0]
        command(**arguments)

    run.__signature__ = signature.replace(parameters=[*signature.parameters.values(), *added])  # pyright: ignore[reportAttributeAccessIssue]
    run.__annotations__ = command.__annotations__ | {each.name: each.annotation for each in added}
    return run

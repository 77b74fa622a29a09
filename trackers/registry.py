"""Trackers by name."""

from importlib import import_module

from msgspec.structs import replace

from ..protocol.errors import unknown_name
from .tracker import Tracker, TrackerOptions

# Each module has `create(options) -> Tracker`, and is imported only when chosen.
TRACKERS = {
    "hybrid": ".hybrid",
    "discriminative": ".reference.discriminative",
    "volumetric": ".reference.volumetric.solver",
    "disjoint": ".reference.disjoint",
    "parts": ".reference.parts.method",
}


def create_tracker(name: str, options: TrackerOptions) -> Tracker:
    """A tracker that is compiled, warmed up and has seen nothing. `name` takes the place of `options.name`."""
    base, _, variant = name.partition(":")
    if base not in TRACKERS or (variant and base != "parts"):
        raise unknown_name("tracker", name, TRACKERS)
    return import_module(TRACKERS[base], __package__).create(replace(options, name=name))

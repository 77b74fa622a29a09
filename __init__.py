"""Live 3D skeletons from a depth camera. docs/python.md describes these names; each loads on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "JOINTS",
    "AsyncClient",
    "Body",
    "Camera",
    "Client",
    "FrameMessage",
    "FramesLost",
    "InputError",
    "Person",
    "Skeletons",
    "SourceError",
    "StreamOptions",
    "Tracker",
    "Zone",
    "load",
    "track",
]

if TYPE_CHECKING:
    from .api.sources import track
    from .api.tracker import Tracker
    from .drivers.driver import FramesLost, SourceError
    from .drivers.frame import Camera
    from .protocol.arrays import Skeletons, load
    from .protocol.client import AsyncClient, Client
    from .protocol.errors import InputError
    from .protocol.joints import JOINTS
    from .protocol.messages import Body, FrameMessage, StreamOptions
    from .protocol.person import Person
    from .trackers.tracker import Zone
else:  # Hidden from type checkers, which would otherwise accept any name.
    _MODULES = {
        "api.sources": ["track"],
        "api.tracker": ["Tracker"],
        "drivers.driver": ["FramesLost", "SourceError"],
        "drivers.frame": ["Camera"],
        "protocol.arrays": ["Skeletons", "load"],
        "protocol.client": ["AsyncClient", "Client"],
        "protocol.errors": ["InputError"],
        "protocol.joints": ["JOINTS"],
        "protocol.messages": ["Body", "FrameMessage", "StreamOptions"],
        "protocol.person": ["Person"],
        "trackers.tracker": ["Zone"],
    }

    def __getattr__(name: str) -> object:
        module = next((module for module, names in _MODULES.items() if name in names), None)
        if module is None:
            raise AttributeError(f"module 'posewire' has no attribute {name!r}; it has {', '.join(__all__)}")
        try:
            globals()[name] = getattr(import_module(f".{module}", __name__), name)
        except ModuleNotFoundError as error:
            if error.name == f"{__name__}.{module.partition('.')[0]}":
                error.msg = f"posewire.{name} needs the whole of Posewire, and this is the client-only install"
            raise
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__

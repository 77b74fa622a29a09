"""What subscribers are told about a camera."""

from dataclasses import dataclass
from typing import Literal

State = Literal["starting", "running", "missing", "failed"]


@dataclass(frozen=True)
class CameraState:
    source: str
    view: int
    state: State
    """`missing` is not attached; `failed` cannot be opened or has stopped. Both are retried for ever."""
    detail: str | None = None
    """The cause and the remedy, for a user to read."""
    restarts: int = 0
    """How often its frames have stopped."""
    warning: str | None = None
    """What holds a running camera back."""

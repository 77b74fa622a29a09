"""What subscribers are told about a camera."""

from dataclasses import dataclass

from ...protocol.messages import CameraState


@dataclass(frozen=True)
class CameraStatus:
    source: str
    view: int
    state: CameraState
    """`missing` is not attached; `failed` cannot be opened or has stopped. Both are retried for ever."""
    detail: str | None = None
    """The cause and the remedy, for a user to read."""
    restarts: int = 0
    """How often its frames have stopped."""
    warning: str | None = None
    """What holds a running camera back."""

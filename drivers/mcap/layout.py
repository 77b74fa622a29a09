"""What a recording holds. Each camera has the topics `/cameraN/{calibration,depth,color,frame}`, in that order."""

from typing import Annotated

import msgspec

from ..json_file import Finite, Matrix

VERSION = 1
METADATA_NAME = "posewire"
MAGIC = b"\x89MCAP0\r\n"
Seconds = Annotated[float, msgspec.Meta(ge=-1e11, le=1e11)]


class FrameDetails(msgspec.Struct, kw_only=True, omit_defaults=True):
    """The `frame` topic: what the standard schemas have no place for. It ends a frame's messages."""

    index: Annotated[int, msgspec.Meta(ge=0)]
    elapsed: Seconds
    time: Seconds | None = None
    depth_scale: Annotated[float, msgspec.Meta(gt=0, le=1)]
    gravity: tuple[Finite, Finite, Finite] | None = None
    camera_to_world: Matrix | None = None
    simulated: bool = False
    first_camera_to_world: Matrix | None = None
    """In the frames of a rig's other cameras."""

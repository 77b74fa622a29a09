"""The bodies of HTTP requests and replies, and the dashboard's preview."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .messages import WARNINGS, CameraEvent, Floor, FrameMessage, RecordingEvent


class Health(Struct):
    healthy: bool
    message: Annotated[str, Meta(description="What has stopped; `ok` when nothing has.")]


class Status(Struct, kw_only=True):
    version: int
    posewire: Annotated[str, Meta(description="The release.")]
    run: str
    uptime: Annotated[float, Meta(description="Seconds.")]
    health: Health
    camera: CameraEvent
    simulated: bool
    replay: Annotated[bool, Meta(description="Whether the source is a skeleton file.")]
    live: Annotated[bool, Meta(description="Whether the source is a camera, not a recording or the demo.")]
    color: Annotated[bool, Meta(description="Whether the latest frame came with colour.")]
    zoned: Annotated[bool, Meta(description="Whether zones limit where people are tracked.")]
    tracker: str
    ready: Annotated[bool, Meta(description="False while the tracker loads or compiles.")]
    detectors: Annotated[list[str], Meta(description="Which of `color` and `depth` are loaded.")]
    floor: Annotated[Floor | None, Meta(description="Null before the first frame.")]
    bumped: list[int]
    warnings: Annotated[list[str], WARNINGS]
    people: int
    fps: Annotated[float, Meta(description="Frames tracked a second, over the last two seconds.")]
    compute_ms: Annotated[float | None, Meta(description="Median over the last two seconds.")]
    latency_ms: Annotated[float | None, Meta(description="Capture to send; median over the last two seconds.")]
    frames: Annotated[int, Meta(description="Tracked since the start.")]
    dropped: Annotated[int, Meta(description="Captured but skipped, because a newer frame had come.")]
    errors: Annotated[int, Meta(description="Frames on which the tracker failed.")]
    subscribers: int
    access: Annotated[Literal["full", "read"], Meta(description="What the caller may do.")]
    images: Annotated[bool, Meta(description="Whether the caller may see and record images.")]
    recording: Annotated[RecordingEvent | None, Meta(description="The present or latest recording of this run.")]


class RecordingRequest(Struct, forbid_unknown_fields=True):
    name: Annotated[str | None, Meta(description="The date and time, if left out.")] = None
    images: bool = False


class RecordingFile(Struct):
    name: Annotated[str, Meta(description="Download it from /v1/recordings/files/NAME.")]
    size: Annotated[int, Meta(description="Bytes.")]


class Recording(Struct, kw_only=True):
    name: str
    active: bool
    started: Annotated[float, Meta(description="Unix seconds.")]
    seconds: Annotated[float, Meta(description="From its first frame to its last; while it runs, from its start.")]
    files: list[RecordingFile]
    message: Annotated[str, Meta(description="As in the `recording` event; kept for this run's latest only.")]


class DownloadRequest(Struct, forbid_unknown_fields=True):
    format: Literal["jsonl", "mcap", "csv", "bvh", "glb", "trc", "c3d"]


class Download(Struct, kw_only=True):
    url: Annotated[str, Meta(description="A path on this service that gives the file for 10 minutes, with no token.")]
    name: Annotated[str, Meta(description="Ends in `.zip` where the format gives each person a file.")]
    size: Annotated[int, Meta(description="Bytes.")]
    message: Annotated[str, Meta(description="The export's warnings, for a person to read.")]


class PreviewView(Struct, kw_only=True):
    """One camera's images, free of lens distortion. The intrinsics are those of `depth`."""

    view: int
    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    camera_to_world: Annotated[list[float], Meta(description="4x4, row by row. Camera: x right, y down, z forward.")]
    depth: Annotated[bytes | None, Meta(description="Little-endian uint16 millimetres, row by row; 0 is unknown.")]
    color: Annotated[bytes | None, Meta(description="JPEG of the same field of view, possibly larger.")]
    silhouettes: Annotated[bytes | None, Meta(description="A byte a pixel: n on the frame's nth body.")] = None


class Preview(Struct, tag="preview", kw_only=True):
    """The images of one moment with its skeletons in `world`, so that an overlay is in step."""

    frame: FrameMessage
    views: list[PreviewView]

"""Plays what `posewire record` wrote."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import cv2
import msgspec
import numpy as np
from foxglove_schemas_protobuf.CameraCalibration_pb2 import CameraCalibration
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from foxglove_schemas_protobuf.RawImage_pb2 import RawImage
from google.protobuf.message import DecodeError
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.records import Channel, Message, Metadata, Statistics

from ..camera_file import checked_camera
from ..driver import SourceError
from ..frame import MAX_CAMERAS, Frame
from ..json_file import Matrix, rigid_pose
from ..losses import Losses, warn_once
from .layout import METADATA_NAME, VERSION, FrameDetails
from .records import Gap, RecordFile

DAMAGE = (ValueError, KeyError, struct.error, DecodeError, McapError, msgspec.MsgspecError, cv2.error)
TOPICS = {
    f"/camera{view}/{kind}": (view, kind)
    for view in range(MAX_CAMERAS)
    for kind in ("calibration", "depth", "color", "frame")
}
SCHEMAS = {"calibration": CameraCalibration, "depth": RawImage, "color": CompressedImage}

Topic = tuple[int, str]
"""A view and a kind."""


class McapRecording:
    """A rig's frames come one at a time; those of one moment share an index."""

    live = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("rb")
        self._records = RecordFile(self._file)
        if not (self._records.started or self._records.finished):
            self.close()
            raise SourceError(f"{path}: not an MCAP file")
        self._counts = self._frames_by_camera()
        self.length, self.losses = max(self._counts, default=None), Losses()
        self._skipped_kind = ""
        self._frames = self._salvage()

    def read(self) -> Frame | None:
        return next(self._frames, None)

    def skip_color(self) -> None:
        self._skipped_kind = "color"

    def close(self) -> None:
        self._file.close()

    def _frames_by_camera(self) -> list[int]:
        """As the summary has them; the frames can be read without one."""
        ours, counts = [], {}
        with suppress(*DAMAGE):
            for opcode, body in self._records.summary():
                stream = ReadDataStream(BytesIO(body))
                if opcode == Opcode.CHANNEL and (channel := Channel.read(stream)).topic in TOPICS:
                    ours += [channel.id] if TOPICS[channel.topic][1] == "frame" else []
                elif opcode == Opcode.STATISTICS:
                    counts = Statistics.read(stream).channel_message_counts
        return [counts[channel] for channel in ours if channel in counts]

    def _salvage(self) -> Iterator[Frame]:
        """Every readable frame, and then an error that tells of the rest."""
        losses, gap, count, since = self.losses, None, 0, None
        for item in self._frames_and_gaps():
            if isinstance(item, Gap):
                gap = item
                continue
            if gap:
                until = f"{item.elapsed:.2f} s"
                losses.add(f"damaged between {since} and {until}" if since else f"damaged before {until}")
            gap, count, since = None, count + 1, f"{item.elapsed:.2f} s"
            yield item
        if not count:
            cause = gap.value if gap else "cut short, or was not made by `posewire record`"
            raise SourceError(f"{self._path}: holds no frames; it is {cause}")
        if gap:
            losses.add(f"{gap.value} after {since}")
        elif not self._records.finished:
            warn_once(f"{self._path}: cut short in its index, after the last frame")
        if count < sum(self._counts) and not losses:
            losses.add("frames are missing")
        losses.report(self._path, count, sum(self._counts))

    def _frames_and_gaps(self) -> Iterator[Frame | Gap]:
        topics: dict[int, Topic | None] = {}
        latest: dict[int, dict[str, Message]] = defaultdict(dict)
        view = 0
        for record in self._records:
            if isinstance(record, Gap):
                yield record
                continue
            opcode, body = record
            stream = ReadDataStream(BytesIO(body))
            try:
                if opcode == Opcode.METADATA:
                    self._check_version(Metadata.read(stream))
                elif opcode == Opcode.CHANNEL:
                    channel = Channel.read(stream)
                    topics[channel.id] = TOPICS.get(channel.topic)
                elif opcode == Opcode.MESSAGE:
                    message = Message.read(stream, len(body))
                    if message.channel_id not in topics:
                        topics[message.channel_id] = _recognise(message.data, view)
                    if (topic := topics[message.channel_id]) and topic[1] != self._skipped_kind:
                        view, kind = topic
                        latest[view][kind] = message
                        if kind == "frame":
                            yield _assemble(view, latest.pop(view))
            except DAMAGE:
                yield Gap.DAMAGE

    def _check_version(self, metadata: Metadata) -> None:
        if metadata.name == METADATA_NAME and (version := int(metadata.metadata["version"])) > VERSION:
            raise SourceError(f"{self._path}: format version {version} needs a newer Posewire")


def _assemble(view: int, messages: dict[str, Message]) -> Frame:
    # Across a gap, the latest image may be another frame's.
    parts = {kind: each.data for kind, each in messages.items() if each.log_time == messages["frame"].log_time}
    details = msgspec.json.decode(parts["frame"], type=FrameDetails)
    calibration = CameraCalibration.FromString(parts["calibration"])
    fx, _, cx, _, fy, cy, *_ = calibration.K
    distortion = calibration.D if any(calibration.D) else ()
    camera = checked_camera(calibration.width, calibration.height, fx, fy, cx, cy, distortion)
    camera = replace(camera, depth_scale=details.depth_scale)
    depth = np.frombuffer(RawImage.FromString(parts["depth"]).data, "<u2").reshape(camera.height, camera.width)
    color = None
    if "color" in parts:
        compressed = np.frombuffer(CompressedImage.FromString(parts["color"]).data, np.uint8)
        color = cv2.imdecode(compressed, cv2.IMREAD_COLOR_RGB)
        if color is None or color.shape[:2] != depth.shape:
            raise ValueError("a colour image cannot be decoded to the size of the depth")
    return Frame(
        depth.copy(),
        color,  # pyright: ignore[reportArgumentType]
        camera,
        details.index,
        details.elapsed,
        time=details.time,
        gravity=np.array(details.gravity) if details.gravity else None,
        view=view,
        camera_to_world=_pose(details.camera_to_world) if details.camera_to_world else None,
        simulated=details.simulated,
        first_camera_to_world=_pose(details.first_camera_to_world) if details.first_camera_to_world else None,
    )


def _pose(matrix: Matrix) -> np.ndarray:
    try:
        return rigid_pose(matrix, "camera_to_world")
    except SourceError as error:
        raise ValueError(error) from None


def _recognise(message: bytes, latest_view: int) -> Topic | None:
    """The topic of a message whose channel was defined in a lost chunk. Images and lenses name their camera."""
    if message.startswith(b"{"):
        return latest_view, "frame"
    for kind, schema in SCHEMAS.items():
        with suppress(DecodeError):
            if topic := TOPICS.get(f"/{schema.FromString(message).frame_id}/{kind}"):
                return topic
    return None

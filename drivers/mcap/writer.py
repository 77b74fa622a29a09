"""Writes frames to MCAP so that whatever stops the writing, all but the last moments can be read."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import cv2
import msgspec
import numpy as np
from foxglove_schemas_protobuf.CameraCalibration_pb2 import CameraCalibration
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from foxglove_schemas_protobuf.FrameTransform_pb2 import FrameTransform
from foxglove_schemas_protobuf.RawImage_pb2 import RawImage
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.message import Message
from mcap.data_stream import RecordBuilder
from mcap.records import DataEnd, Footer
from mcap.writer import Writer

from ...protocol import quaternions
from ..frame import Camera, Frame
from .layout import MAGIC, METADATA_NAME, VERSION, FrameDetails

FLUSH_SECONDS = 0.4
CHUNK_BYTES = 16 << 20
JPEG_QUALITY = 95


class McapWriter:
    """Replaces what is at `path`. Raises `OSError` when the disk is full. Always close it."""

    def __init__(self, path: Path, lossless_color: bool = False) -> None:
        self.path = path
        self._lossless_color = lossless_color
        self._file = path.open("wb")
        self._writer = Writer(self._file, chunk_size=CHUNK_BYTES)
        self._writer.start()
        self._writer.add_metadata(METADATA_NAME, {"version": str(VERSION)})
        self._schemas: dict[str, int] = {}
        self._channels: dict[str, int] = {}
        self._first: Frame | None = None
        self._flushed_at = 0.0
        self.size = 0
        """Bytes that are safely on the disk."""
        self.moments = 0
        """Moments that are."""
        self._unflushed = 0
        self._broken = False

    def write(self, moment: Sequence[Frame]) -> None:
        first = self._first = self._first or min(moment, key=lambda frame: frame.elapsed)
        self._broken = True  # Until the whole moment is in.
        for frame in moment:
            self._write_frame(frame, first)
        self._broken = False
        self._unflushed += 1
        if self.size == 0 or abs(moment[0].elapsed - self._flushed_at) >= FLUSH_SECONDS:
            self._flushed_at = moment[0].elapsed
            self.flush()

    def flush(self) -> None:
        self._broken = True
        self._writer.flush()
        if self._file.tell() > self.size:
            os.fsync(self._file.fileno())
        self.size, self._broken = self._file.tell(), False
        self.moments, self._unflushed = self.moments + self._unflushed, 0

    def close(self) -> None:
        if self._file.closed:
            return
        try:
            if not self._broken:
                self.flush()
                self._writer.finish()
                self.flush()
                self._file.close()
        finally:
            if not self._file.closed:
                self._end_at_last_flush()

    def _end_at_last_flush(self) -> None:
        """Leaves a valid file without an index, which other programs read too."""
        with suppress(OSError):
            self._file.close()
        ending = RecordBuilder()
        DataEnd(0).write(ending)
        Footer(0, 0, 0).write(ending)
        with suppress(OSError), self.path.open("r+b") as file:
            file.truncate(file.seek(self.size))
            if self.size:
                file.write(ending.end() + MAGIC)

    def _write_frame(self, frame: Frame, first: Frame) -> None:
        name, camera = f"camera{frame.view}", frame.camera
        elapsed = float(frame.elapsed) - float(first.elapsed)  # A driver's numbers may be NumPy's.
        nanoseconds = max(0, round(float(first.time or 0) * 1e9) + round(elapsed * 1e9))
        seconds, nanos = divmod(nanoseconds, 10**9)
        stamp: dict = {"timestamp": {"seconds": seconds, "nanos": nanos}}
        header = stamp | {"frame_id": name}
        size: dict = {"width": camera.width, "height": camera.height}
        depth = frame.depth.astype("<u2", copy=False).tobytes()
        messages: dict[str, Message] = {
            f"/{name}/calibration": CameraCalibration(**header, **size, **_lens(camera)),
            f"/{name}/depth": RawImage(**header, **size, encoding="16UC1", step=2 * camera.width, data=depth),
        }
        if frame.color is not None:
            messages[f"/{name}/color"] = CompressedImage(**header, **self._compressed(frame.color))
        if frame.camera_to_world is not None:
            messages["/tf"] = FrameTransform(**stamp, child_frame_id=name, **_transform(frame.camera_to_world))
        for topic, message in messages.items():
            self._writer.add_message(
                self._channel(topic, message), nanoseconds, message.SerializeToString(), nanoseconds
            )
        first_pose = frame.first_camera_to_world if frame.view else None
        details = FrameDetails(
            index=int(frame.index) - int(first.index),
            elapsed=elapsed,
            time=None if frame.time is None else float(frame.time),
            depth_scale=float(camera.depth_scale),
            gravity=None if frame.gravity is None else frame.gravity.tolist(),
            camera_to_world=None if frame.camera_to_world is None else frame.camera_to_world.tolist(),
            simulated=bool(frame.simulated),
            first_camera_to_world=None if first_pose is None else first_pose.tolist(),
        )
        channel = self._channel(f"/{name}/frame", None)
        self._writer.add_message(channel, nanoseconds, msgspec.json.encode(details), nanoseconds)

    def _compressed(self, color: np.ndarray) -> dict:
        kind, options = ("png", []) if self._lossless_color else ("jpeg", [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
        _, data = cv2.imencode(f".{kind}", cv2.cvtColor(color, cv2.COLOR_RGB2BGR), options)
        return {"format": kind, "data": data.tobytes()}

    def _channel(self, topic: str, message: Message | None) -> int:
        if topic not in self._channels:
            name = message.DESCRIPTOR.full_name if message else "posewire.Frame"
            if name not in self._schemas:
                schema = ("protobuf", _descriptors(message)) if message else ("jsonschema", _details())
                self._schemas[name] = self._writer.register_schema(name, *schema)
            encoding = "protobuf" if message else "json"
            self._channels[topic] = self._writer.register_channel(topic, encoding, self._schemas[name])
        return self._channels[topic]


def _lens(camera: Camera) -> dict:
    coefficients = [*camera.distortion, *[0.0] * (5 - len(camera.distortion))]
    return {
        "distortion_model": "plumb_bob" if len(coefficients) == 5 else "rational_polynomial",
        "D": coefficients,
        "K": camera.matrix.ravel(),
        "R": np.eye(3).ravel(),
        "P": (camera.matrix @ np.eye(3, 4)).ravel(),
    }


def _transform(camera_to_world: np.ndarray) -> dict:
    quaternion = quaternions.from_matrix(camera_to_world[:3, :3])
    quaternion *= np.copysign(1, quaternion[3])
    return {
        "parent_frame_id": "world",
        "translation": dict(zip("xyz", camera_to_world[:3, 3], strict=True)),
        "rotation": dict(zip("xyzw", quaternion, strict=True)),
    }


def _descriptors(message: Message) -> bytes:
    descriptors, file = FileDescriptorSet(), message.DESCRIPTOR.file
    for each in (*file.dependencies, file):
        each.CopyToProto(descriptors.file.add())
    return descriptors.SerializeToString()


def _details() -> bytes:
    """A flat JSON Schema: Foxglove reads neither references nor unions."""
    numbers = {"type": "array", "items": {"type": "number"}}
    kinds = {"index": "integer", "elapsed": "number", "time": "number", "depth_scale": "number", "simulated": "boolean"}
    properties = {name: {"type": kind} for name, kind in kinds.items()}
    return msgspec.json.encode({"type": "object", "properties": properties | {"gravity": numbers}})

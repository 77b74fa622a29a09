"""The messages that a camera publishes, in ROS 1's or ROS 2's serialisation."""

import struct
from functools import cache
from typing import Any

from rosbags.serde import SerdeError
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

IMAGE, COMPRESSED_IMAGE = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
CAMERA_INFO, TRANSFORMS = "sensor_msgs/msg/CameraInfo", "tf2_msgs/msg/TFMessage"


def type_name(name: str) -> str:
    """As ROS 2 has it."""
    package, *_, message = name.split("/") if "/" in name else ("", name)
    return TRANSFORMS if message == "tfMessage" else f"{package}/msg/{message}"


def deserialize(data: bytes, name: str, ros1: bool) -> Any:
    """Raises `ValueError`."""
    store = _types(ros1)
    try:
        return (store.deserialize_ros1 if ros1 else store.deserialize_cdr)(memoryview(data), name)
    except (SerdeError, struct.error, AssertionError, IndexError, OverflowError, MemoryError) as error:
        raise ValueError(f"not a readable {name}") from error


def stamp_of(message: Any) -> int:
    """When it was taken, in nanoseconds; 0 if its publisher did not say."""
    return message.header.stamp.sec * 10**9 + message.header.stamp.nanosec


def frame_name(frame_id: str) -> str:
    """ROS 1 may put a slash in front, which TF ignores."""
    return frame_id.lstrip("/")


@cache
def _types(ros1: bool) -> Typestore:
    """These four messages are the same in every release."""
    store = get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_HUMBLE)
    if TRANSFORMS not in store.types:
        store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", TRANSFORMS))
    return store

"""Frames as ROS nodes publish them, in bags that `rosbags` and `mcap` write."""

import random
import shutil
import struct
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np
from mcap.writer import Writer as McapWriter
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from scipy.spatial.transform import Rotation

from .saved_folders import COLOR_DELAY, EPOCH, metres

DEPTH, COLOR = "/camera/depth/image_raw", "/camera/color/image_raw"
DEPTH_FRAME, COLOR_FRAME = "camera_depth_optical_frame", "camera_color_optical_frame"
START = round(EPOCH * 1e6) * 1000
OPTICAL_TO_BODY = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])


class Entry(NamedTuple):
    logged: int
    topic: str
    message: object


@cache
def typestore(ros1):
    store = get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_JAZZY)
    if ros1:
        store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", "tf2_msgs/msg/TFMessage"))
    return store


def rvl(depth):
    numbers, previous = [], 0
    for is_reading, run in groupby(depth.ravel().tolist(), bool):
        run = list(run)
        numbers += [0] * (is_reading and not numbers) + [len(run)]
        for value in run if is_reading else ():
            numbers.append(2 * (value - previous) if value >= previous else 2 * (previous - value) - 1)
            previous = value
    digits = []
    for number in numbers + [0] * (not depth.flat[-1]):
        while number > 7:
            digits.append(f"{number & 7 | 8:x}")
            number >>= 3
        digits.append(f"{number:x}")
    words = np.frombuffer(bytes.fromhex("".join(digits) + "0" * (-len(digits) % 8)), ">u4")
    return struct.pack("<II", *depth.shape[::-1]) + words.astype("<u4").tobytes()


class Node:
    """Makes the messages of one ROS version."""

    def __init__(self, ros1=False):
        self.ros1 = ros1

    def make(self, name, *fields, **named):
        return typestore(self.ros1).types[name.replace("/", "/msg/")](*fields, **named)

    def header(self, stamp, frame):
        time = self.make("builtin_interfaces/Time", *divmod(stamp, 10**9))
        return self.make("std_msgs/Header", *[0] * self.ros1, time, frame)

    def raw(self, header, pixels, encoding, padding=0):
        rows = np.pad(np.ascontiguousarray(pixels).view(np.uint8).reshape(len(pixels), -1), [(0, 0), (0, padding)])
        big = int(pixels.dtype.byteorder == ">")
        return self.make("sensor_msgs/Image", header, *pixels.shape[:2], encoding, big, rows.shape[1], rows.ravel())

    def compressed(self, header, format, data):
        return self.make("sensor_msgs/CompressedImage", header, format, np.frombuffer(data, np.uint8))

    def depth(self, header, frame, kind):
        """The topic's ending, and the message."""
        pixels = frame.depth if kind.startswith("16UC1") else metres(frame)
        if "compressedDepth" not in kind:
            if "big-endian" in kind:
                return "", self.raw(header, pixels.astype(pixels.dtype.newbyteorder(">")), kind[:5], padding=6)
            return "", self.raw(header, pixels, kind)
        a = b = 0
        if kind.startswith("32FC1"):  # With the plugin's defaults, which keep 10 m.
            a = np.float32(100 * 101)
            b = 1 - a / 10
            pixels = np.where(pixels < 10, a / pixels + b, 0).astype(np.uint16)
        data = rvl(pixels) if "rvl" in kind else cv2.imencode(".png", pixels)[1].tobytes()
        return "/compressedDepth", self.compressed(header, kind, struct.pack("<iff", 0, a, b) + data)

    def color(self, header, pixels, kind):
        if kind in ("rgb8", "bgr8"):
            return "", self.raw(header, pixels if kind == "rgb8" else pixels[..., ::-1], kind, padding=4)
        data = cv2.imencode(".png" if "png" in kind else ".jpg", pixels if "rgb8" in kind[5:] else pixels[..., ::-1])[1]
        return "/compressed", self.compressed(header, kind, data.tobytes())

    def info(self, header, camera, rectified=None, model="plumb_bob", binning=0, roi=(0, 0, 0, 0)):
        projection = np.hstack([(rectified or camera).matrix, np.zeros((3, 1))]).ravel()
        matrices = camera.distortion or [0] * 5, camera.matrix, np.eye(3), projection
        matrices = [np.ravel(each).astype(float) for each in matrices]
        region = self.make("sensor_msgs/RegionOfInterest", *roi, False)
        size = camera.height, camera.width
        return self.make("sensor_msgs/CameraInfo", header, *size, model, *matrices, binning, binning, region)

    def transforms(self, *links):
        """Each is a parent, a child, and the child's pose in the parent."""
        stamped = []
        for parent, child, pose in links:
            shift = self.make("geometry_msgs/Vector3", *pose[:3, 3])
            turn = self.make("geometry_msgs/Quaternion", *Rotation.from_matrix(pose[:3, :3]).as_quat())
            transform = self.make("geometry_msgs/Transform", shift, turn)
            stamped.append(self.make("geometry_msgs/TransformStamped", self.header(START, parent), child, transform))
        return self.make("tf2_msgs/TFMessage", stamped)

    def camera_links(self, color_to_depth):
        """As a RealSense's node has them: each optical frame hangs from a frame with x forward."""
        body = OPTICAL_TO_BODY @ color_to_depth @ OPTICAL_TO_BODY.T
        return self.transforms(
            ("camera_link", "camera_depth_frame", np.eye(4)),
            ("camera_depth_frame", DEPTH_FRAME, OPTICAL_TO_BODY),
            ("/camera_link", "/camera_color_frame", body),
            ("camera_color_frame", COLOR_FRAME, OPTICAL_TO_BODY),
        )

    def publish(self, frames, depth="16UC1", color="rgb8", lens=None, color_to_depth=None, stamps=None, prefix=""):
        """Messages arrive late, by up to most of a frame, and colour by far more."""
        chance, entries = random.Random(0), []
        color_frame = DEPTH_FRAME if lens is None else COLOR_FRAME
        if color_to_depth is not None:
            entries.append(Entry(START, "/tf_static", self.camera_links(color_to_depth)))
        for at, frame in enumerate(frames):
            taken = START + round(frame.elapsed * 1e9)
            stamp, logged = taken if stamps is None else stamps[at], taken + chance.randrange(25_000_000)
            header = self.header(stamp, DEPTH_FRAME)
            ending, message = self.depth(header, frame, depth)
            entries.append(Entry(logged, prefix + DEPTH + ending, message))
            entries.append(Entry(logged, f"{prefix}/camera/depth/camera_info", self.info(header, frame.camera)))
            if frame.color is not None:
                header = self.header(stamp and stamp + round(COLOR_DELAY * 1e9), color_frame)
                ending, message = self.color(header, frame.color, color)
                logged += 400_000_000 if stamp else 0
                entries.append(Entry(logged, prefix + COLOR + ending, message))
                entries.append(
                    Entry(logged, f"{prefix}/camera/color/camera_info", self.info(header, lens or frame.camera))
                )
        return sorted(entries, key=lambda entry: entry.logged)


def write_entries(writer, entries, ros1):
    store, connections = typestore(ros1), {}
    with writer:
        for logged, topic, message in entries:
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            writer.write(
                connections[topic], logged, (store.serialize_ros1 if ros1 else store.serialize_cdr)(message, kind)
            )


def write_ros1(path, entries, compression=None, chunk=100_000):
    writer = rosbag1.Writer(path := path.with_suffix(".bag"))
    writer.chunk_threshold = chunk
    if compression:
        writer.set_compression(writer.CompressionFormat[compression])
    write_entries(writer, entries, ros1=True)
    return path


def write_ros2(folder, entries, storage="SQLITE3", compression=None):
    writer = rosbag2.Writer(folder, version=9, storage_plugin=rosbag2.StoragePlugin[storage])
    if compression:
        writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
    write_entries(writer, entries, ros1=False)
    return folder


def write_db3(path, entries):
    """Alone, without its folder or metadata."""
    shutil.move(next(write_ros2(path, entries).glob("*.db3")), path.with_suffix(".db3"))
    shutil.rmtree(path)
    return path.with_suffix(".db3")


def write_mcap(path, entries, ros1=False, **options):
    store, channels = typestore(ros1), {}
    with (path := path.with_suffix(".mcap")).open("wb") as file:
        writer = McapWriter(file, **{"chunk_size": 100_000} | options)
        writer.start("" if ros1 else "ros2")
        for logged, topic, message in entries:
            kind = message.__msgtype__
            if topic not in channels:
                name, text = kind.replace("/msg", "") if ros1 else kind, store.generate_msgdef(kind)[0].encode()
                schema = writer.register_schema(name, "ros1msg" if ros1 else "ros2msg", text)
                channels[topic] = writer.register_channel(topic, "ros1" if ros1 else "cdr", schema)
            data = (store.serialize_ros1 if ros1 else store.serialize_cdr)(message, kind)
            writer.add_message(channels[topic], logged, bytes(data), logged)
        writer.finish()
    return path


def write_split(folder, entries, write=write_db3, parts=11, name="walk_{}"):
    folder.mkdir()
    bounds = np.linspace(0, len(entries), parts + 1).astype(int)
    for part in range(parts):
        write(folder / name.format(part), entries[bounds[part] : bounds[part + 1]])
    return folder


def bag(write, ros1=False, **how):
    """With colour in a frame of its own, which TF puts at the depth's."""

    def save(path, frames):
        entries = Node(ros1).publish(frames, lens=frames[0].camera, color_to_depth=np.eye(4), **how)
        return str(write(path, entries))

    return save


PNG = "rgb8; png compressed bgr8"
BAGS = {
    "ROS 1, 16UC1": bag(write_ros1, ros1=True),
    "ROS 1, LZ4, 32FC1": bag(partial(write_ros1, compression="LZ4"), ros1=True, depth="32FC1", color="bgr8"),
    "ROS 1, BZ2, compressedDepth": bag(
        partial(write_ros1, compression="BZ2"), ros1=True, depth="16UC1; compressedDepth", color=PNG
    ),
    "ROS 1, split": bag(partial(write_split, write=write_ros1, name="walk_2024-01-12-03-45-0{0}_{0}", parts=3), True),
    "ROS 1 as .mcap": bag(partial(write_mcap, ros1=True), ros1=True),
    "ROS 2 folder, .db3": bag(write_ros2, depth="16UC1; compressedDepth png", color="bgr8; png compressed rgb8"),
    "ROS 2 folder, .mcap, 32FC1": bag(partial(write_ros2, storage="MCAP"), depth="32FC1"),
    "ROS 2 folder, files compressed": bag(partial(write_ros2, compression="FILE")),
    "ROS 2 folder, messages compressed": bag(partial(write_ros2, compression="MESSAGE")),
    "ROS 2 folder, split, no metadata": bag(write_split),
    ".db3, big-endian and padded": bag(write_db3, depth="16UC1 big-endian"),
    ".mcap, big-endian 32FC1": bag(write_mcap, depth="32FC1 big-endian"),
    ".mcap, unchunked, RVL": bag(partial(write_mcap, use_chunking=False), depth="16UC1; compressedDepth rvl"),
    ".mcap, topic after topic": bag(lambda path, entries: write_mcap(path, sorted(entries, key=lambda e: e.topic))),
    ".mcap, compressedDepth of 32FC1": bag(write_mcap, depth="32FC1; compressedDepth png", color=PNG),
    ".mcap, JPEG colour": bag(write_mcap, color="rgb8; jpeg compressed bgr8"),
}

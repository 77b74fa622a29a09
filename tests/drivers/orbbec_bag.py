"""A bag as Orbbec's recorder writes it, which its library plays as a whole camera."""

import cv2
import numpy as np
from rosbags.rosbag1 import Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

FEMTO_BOLT = 0x066B
DEPTH, COLOR = 3, 2
"""As a sensor, a stream and a kind of frame."""
Y16, MJPG, RGB = 8, 5, 22
BROWN_CONRADY = 3
TYPES = {
    "sensor_msgs/msg/Image": """uint32 height, uint32 width, string encoding, uint8 is_bigendian, uint32 step,
        uint8[] data, float32 depth_units, uint64 number, uint64 timestamp_usec, uint64 timestamp_systemusec,
        uint64 timestamp_globalusec, uint8[] metadata, uint32 metadatasize, uint8 pixel_bit_size""",
    "custom_msg/msg/OBDeviceInfo": """string name, string fullName, string asicName, uint16 vid, uint16 pid, string uid,
        string sn, string fwVersion, string hwVersion, string supportedSdkVersion, string connectionType, uint16 type,
        uint8 backendType, string ipAddress, string localMac""",
    "custom_msg/msg/OBStreamProfileInfo": """uint8 streamType, uint8 format, float32[9] rotationMatrix,
        float32[3] translationMatrix, uint16 width, uint16 height, uint16 fps, float32[4] cameraIntrinsic,
        float32[8] cameraDistortion, uint8 distortionModel""",
    "custom_msg/msg/OBProperty": "uint32 propertyId, uint8[] data, uint32 datasize",
}
IMAGE, DEVICE, PROFILE, PROPERTY = TYPES
DIGESTS = {IMAGE: "060021388200f6f0f447d0fcd9c64743", DEVICE: "afef5328bb4abebd1a309e1ea8b26b3a"}
OTHER_DIGEST = "0123456789abcdef" * 2
FILE_VERSION = np.array([2.1]).view(np.uint8)


def write_orbbec_bag(path, frames, lens, depth_to_color, jpeg=False):
    store, stock = get_typestore(Stores.EMPTY), get_typestore(Stores.ROS1_NOETIC)
    store.register({name: stock.fielddefs[name] for name in ("builtin_interfaces/msg/Time", "std_msgs/msg/Header")})
    for name, fields in TYPES.items():
        store.register(
            get_types_from_msg("\n".join(["std_msgs/Header header", *map(str.strip, fields.split(","))]), name)
        )
    connections = {}

    def write(topic, kind, microseconds, *fields):
        if topic not in connections:
            connections[topic] = bag.add_connection(topic, kind, msgdef="-", md5sum=DIGESTS.get(kind, OTHER_DIGEST))
        time = store.types["builtin_interfaces/msg/Time"](*divmod(microseconds * 1000, 10**9))
        message = store.types[kind](store.types["std_msgs/msg/Header"](0, time, ""), *fields)
        bag.write(connections[topic], microseconds * 1000, store.serialize_ros1(message, kind))

    def profile(stream, format, camera):
        k1, k2, p1, p2, k3, k4, k5, k6 = [*camera.distortion, *[0] * 8][:8]
        pose = np.float32(depth_to_color[:3, :3].ravel()), np.float32(depth_to_color[:3, 3] * 1000)
        optics = np.float32([camera.fx, camera.fy, camera.cx, camera.cy]), np.float32([k1, k2, k3, k4, k5, k6, p1, p2])
        mode = camera.width, camera.height, 30
        write(f"/cam/streamProfileType_{stream}", PROFILE, 10**6, stream, format, *pose, *mode, *optics, BROWN_CONRADY)

    def image(stream, frame, pixels, encoding, data):
        taken, data = 10**6 + round(frame.elapsed * 1e6), data.view(np.uint8).ravel()
        details = 0, frame.index + 1, taken, taken, taken, np.zeros(0, np.uint8), 0, 8 * pixels.itemsize
        topic = f"/cam/sensor_{stream}/frameType_{stream}"
        write(topic, IMAGE, taken, *pixels.shape[:2], encoding, 0, pixels.strides[0], data, *details)

    with Writer(path) as bag:
        write("/cam/property", PROPERTY, 10**6, 0, FILE_VERSION, len(FILE_VERSION))
        identity = "Femto Bolt", "Orbbec Femto Bolt", "", 0x2BC5, FEMTO_BOLT, "1", "CL8", "1.1.2", "", "", "USB3.2"
        write("/cam/deviceInfo", DEVICE, 10**6, *identity, 2, 0, "", "")
        profile(DEPTH, Y16, frames[0].camera)
        if lens:
            profile(COLOR, MJPG if jpeg else RGB, lens)
        for frame in frames:
            image(DEPTH, frame, frame.depth, "mono16", frame.depth)
            if lens and frame.color is not None:
                data = cv2.imencode(".jpg", frame.color[..., ::-1])[1] if jpeg else frame.color
                image(COLOR, frame, frame.color, "mjpg" if jpeg else "rgb8", data)
    return path

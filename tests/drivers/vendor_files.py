"""Writes frames as each vendor's tools would."""

import json
import math
import struct
from fractions import Fraction
from importlib import import_module

import av
import numpy as np

from tests.needs import require


def realsense():
    try:
        return import_module("posewire.drivers.realsense.library").rs
    except Exception as error:
        require(False, f"pyrealsense2 ({error})")


def need_openni():
    try:
        import_module("posewire.drivers.openni.library").library_file()
    except Exception as error:
        require(False, f"OpenNI2 ({error})")


class SoftwareRealSense:
    """librealsense's own software device, with a depth, a colour and a motion sensor."""

    def __init__(
        self, camera, serial="123", units=0.001, usb="3.2", modes=(), color_format="rgb8", imu=False, d405=False
    ):
        self.rs = rs = realsense()
        self.units, self.color_format = units, color_format
        self.device = rs.software_device()
        for key, value in {"name": "Software D435i", "serial_number": serial, "usb_type_descriptor": usb}.items():
            self.device.register_info(getattr(rs.camera_info, key), value)
        self.depth_sensor = self.device.add_sensor("Depth")
        self.color_sensor = self.depth_sensor if d405 else self.device.add_sensor("Color")
        self.depth_sensor.add_read_only_option(rs.option.depth_units, units)
        priority = rs.option_range()
        priority.min, priority.max, priority.step, priority.default = 0, 1, 1, 1
        self.color_sensor.add_option(rs.option.auto_exposure_priority, priority, True)
        self.depth = self._video(self.depth_sensor, rs.stream.depth, "z16", camera, camera.width, camera.height, 30)
        self.color = self._video(
            self.color_sensor, rs.stream.color, color_format, camera, camera.width, camera.height, 30
        )
        for mode in modes:
            self._video(self.depth_sensor, rs.stream.depth, "z16", camera, *mode)
        same_place = rs.extrinsics()
        same_place.rotation, same_place.translation = np.eye(3).ravel().tolist(), [0, 0, 0]
        self.depth.register_extrinsics_to(self.color, same_place)
        self.sensors = [(self.depth_sensor, self.depth), (self.color_sensor, self.color)]
        if imu:
            stream = rs.motion_stream()
            stream.type, stream.fmt, stream.fps, stream.uid = rs.stream.accel, rs.format.motion_xyz32f, 63, 9
            self.motion_sensor = self.device.add_sensor("Motion")
            self.motion = self.motion_sensor.add_motion_stream(stream)

    def add_color_mode(self, camera, *mode):
        self._video(self.color_sensor, self.rs.stream.color, self.color_format, camera, *mode)

    def active_modes(self):
        profiles = [each for sensor in self.device.query_sensors() for each in sensor.get_active_streams()]
        modes = [profile.as_video_stream_profile() for profile in profiles]
        return [(mode.width(), mode.height(), mode.fps()) for mode in modes]

    def _video(self, sensor, kind, pixel_format, camera, width, height, fps):
        lens, stream = self.rs.intrinsics(), self.rs.video_stream()
        lens.width, lens.height, lens.fx, lens.fy = width, height, camera.fx, camera.fy
        lens.ppx, lens.ppy, lens.model = camera.cx, camera.cy, self.rs.distortion.brown_conrady
        stream.type, stream.fmt, stream.uid = kind, getattr(self.rs.format, pixel_format), int(kind)
        stream.width, stream.height, stream.fps, stream.intrinsics = width, height, fps, lens
        stream.bpp = 2 if pixel_format == "z16" else 3
        return sensor.add_video_stream(stream)

    def push(self, frame, color=True, clock_ms=1000.0):
        depth = np.round(frame.depth * frame.camera.depth_scale / self.units).astype(np.uint16)
        self._push(self.depth_sensor, self.depth, depth, frame, clock_ms)
        if color:
            image = frame.color[..., ::-1] if self.color_format == "bgr8" else frame.color
            self._push(self.color_sensor, self.color, np.ascontiguousarray(image), frame, clock_ms)

    def _push(self, sensor, profile, image, frame, clock_ms):
        pushed = self.rs.software_video_frame()
        pushed.stride, pushed.bpp = image.strides[:2]
        pushed.pixels, pushed.profile, pushed.depth_units = image, profile.as_video_stream_profile(), self.units
        pushed.timestamp, pushed.frame_number = clock_ms + 1000 * frame.elapsed, frame.index
        pushed.domain = self.rs.timestamp_domain.hardware_clock
        sensor.on_video_frame(pushed)

    def accelerate(self, x, y, z):
        pushed, vector = self.rs.software_motion_frame(), self.rs.vector()
        vector.x, vector.y, vector.z = x, y, z
        pushed.data, pushed.profile, pushed.timestamp = vector, self.motion.as_motion_stream_profile(), 1000.0
        self.motion_sensor.on_motion_frame(pushed)


def write_db3(path, frames, camera=None, **options):
    """Through librealsense's recorder."""
    software = SoftwareRealSense(camera or frames[0].camera, **options)
    recorder = software.rs.recorder(str(path), software.device)
    for sensor, profile in software.sensors:
        sensor.open(profile)
        sensor.start(lambda frame: frame.keep())  # Or a burst would use up the device's pool of frames.
    for frame in frames:
        software.push(frame)
    for sensor, _ in software.sensors:
        sensor.stop()
        sensor.close()
    del recorder
    return path


def write_oni(path, frames, mirrored=False, tenth_millimetres=False, color_camera=None, color_every=1):
    """Uncompressed, in the record layout of OpenNI2's recorder."""
    camera, out = frames[0].camera, bytearray(struct.pack("<4sBBHIQI", b"NI10", 1, 0, 1, 0, 2**64 - 1, 2))

    def record(kind, node, fields=b"", payload=b""):
        out.extend(struct.pack("<4sIIIIQ", b"NIR", kind, node, 28 + len(fields), len(payload), 0) + fields + payload)

    def text(name):
        return struct.pack("<I", len(name) + 1) + name.encode() + b"\0"

    def store(node, name, value):
        kind, data = (3, struct.pack("<Q", value)) if isinstance(value, int) else (6, value)
        record(kind, node, text(name) + struct.pack("<I", len(data)) + data)

    streams = [
        (1, "Depth", 2, frames, camera, 4, 101 if tenth_millimetres else 100),
        (2, "Image", 3, frames[::color_every], color_camera or camera, 1, 200),
    ]
    for node, name, size, its_frames, lens, old_format, pixel_format in streams:
        last = round(frames[-1].elapsed * 1e6)
        record(13, node, text(name) + struct.pack("<I4sIQQQ", size, b"NONE", len(its_frames), 0, last, 0))
        field_of_view = 2 * math.atan(lens.width / 2 / lens.fx), 2 * math.atan(lens.height / 2 / lens.fy)
        properties = {
            "oniRequiredFrameSize": camera.width * camera.height * size,
            "xnIsGenerating": 1,
            "xnDeviceMaxDepth": 65535,
            "xnMapOutputMode": struct.pack("<3I", camera.width, camera.height, 30),
            "xnPixelFormat": old_format,
            "oniPixelFormat": pixel_format,
            "xnFOV": struct.pack("<2d", *field_of_view),
            "xnCropping": bytes(12),
        }
        for key, value in (properties | ({"xnMirror": 1} if mirrored else {})).items():
            store(node, key, value)
    for node in (2, 1):
        record(9, node)
        record(8, node, b"\xff" * 12)
    for position, frame in enumerate(frames):
        images = {1: (frame.depth * np.uint16(10 if tenth_millimetres else 1), position)}
        if position % color_every == 0:
            images[2] = frame.color, position // color_every
        for node, (image, number) in images.items():
            fields = struct.pack("<QI", round(frame.elapsed * 1e6), number + 1)
            record(10, node, fields, (image[:, ::-1] if mirrored else image).tobytes())
    for node in (2, 1):
        record(7, node)
    record(11, 0)
    path.write_bytes(out)
    return path


AZURE_MODES = {(320, 288): (512, 96, 90), (640, 576): (1024, 192, 180)}


def azure_calibration(camera):
    """Both lenses as `camera`, for colour of the same size, and an accelerometer turned as the real one is."""
    side, left, top = AZURE_MODES[camera.width, camera.height]

    def lens(purpose, width, height, left, top):
        fractions = [
            (camera.cx + 0.5 + left) / width,
            (camera.cy + 0.5 + top) / height,
            camera.fx / width,
            camera.fy / height,
        ]
        return {
            "Purpose": f"CALIBRATION_CameraPurpose{purpose}",
            "Intrinsics": {"ModelParameters": fractions + [0] * 10},
            "Rt": {"Rotation": np.eye(3).ravel().tolist(), "Translation": [0, 0, 0]},
            "SensorWidth": width,
            "SensorHeight": height,
        }

    accelerometer = {
        "SensorType": "CALIBRATION_InertialSensorType_Accelerometer",
        "Rt": {"Rotation": [0, 0, -1, -1, 0, 0, 0, 1, 0], "Translation": [0, 0, 0]},
    }
    cameras = [lens("Depth", side, side, left, top), lens("PhotoVideo", camera.width, camera.height, 0, 0)]
    return json.dumps({"CalibrationInformation": {"Cameras": cameras, "InertialSensors": [accelerometer]}})


def write_mkv(path, frames, **options):
    camera = frames[0].camera
    with av.open(str(path), "w", options=options) as container:
        container.add_attachment("calibration.json", "application/octet-stream", azure_calibration(camera).encode())
        streams = {}
        for title, pixel_format in ("COLOR", "bgr0"), ("DEPTH", "gray16le"):
            stream = streams[title] = container.add_stream("ffv1", 30)
            stream.width, stream.height, stream.pix_fmt = camera.width, camera.height, pixel_format
            stream.metadata["title"], stream.time_base = title, Fraction(1, 1000)
            stream.codec_context.time_base = stream.time_base
            stream.codec_context.gop_size = 1  # A camera's images do not depend on each other.
        for frame in frames:
            for title, image, pixel_format in ("COLOR", frame.color, "rgb24"), ("DEPTH", frame.depth, "gray16le"):
                picture = av.VideoFrame.from_ndarray(image, pixel_format)
                picture.pts, picture.time_base = round(frame.elapsed * 1000), Fraction(1, 1000)
                container.mux(streams[title].encode(picture))
        for stream in streams.values():
            container.mux(stream.encode())
    return path


def write_fakenect(folder, images, first_tick=0):
    """`images` are pairs of 640x480 raw depth and RGB."""
    folder.mkdir()
    names = []
    for number, (raw, color) in enumerate(images):
        stamp = f"{1000 + number / 30:f}-{(first_tick + 2_000_000 * number) % 2**32}"
        (folder / f"d-{stamp}.pgm").write_bytes(b"P5 640 480 65535\n" + raw.astype("<u2").tobytes())
        (folder / f"r-{stamp}.ppm").write_bytes(b"P6 640 480 255\n" + color.tobytes())
        names += [f"d-{stamp}.pgm", f"r-{stamp}.ppm"]
    (folder / "INDEX.txt").write_text("\n".join(names) + "\n")
    return folder

"""An Azure Kinect's factory calibration, as its SDK interprets it, and frames made with it."""

import json

import numpy as np

from ..clock import SensorClock
from ..driver import SourceError
from ..frame import Camera, Frame
from ..gravity import GravityFilter
from ..registration import ColorRegistration

# By the size of a depth image: the side of the whole (binned) sensor, and where the image is cut from it.
DEPTH_MODES = {
    (320, 288): (512, 96, 90),
    (640, 576): (1024, 192, 180),
    (512, 512): (512, 0, 0),
    (1024, 1024): (1024, 0, 0),
}


class CalibratedFrames:
    def __init__(
        self, source: str, calibration: bytes, depth_size: tuple[int, int], color_size: tuple[int, int] | None
    ) -> None:
        """`color_size` is the size at which colour will be handed in; any scale of a mode will do."""
        if depth_size not in DEPTH_MODES:
            raise SourceError(f"{source}: {depth_size[0]}x{depth_size[1]} is no depth mode of an Azure Kinect")
        self._clock = SensorClock()
        self.registration = None
        try:
            described = json.loads(calibration.rstrip(b"\0"))["CalibrationInformation"]
            cameras = {
                camera["Purpose"].removeprefix("CALIBRATION_CameraPurpose"): camera for camera in described["Cameras"]
            }
            side, left, top = DEPTH_MODES[depth_size]
            self.camera = _camera(cameras["Depth"], depth_size, (side, side), (left, top))
            if color_size:
                color, (width, height) = cameras["PhotoVideo"], color_size
                whole_height = width * color["SensorHeight"] / color["SensorWidth"]
                color_camera = _camera(color, color_size, (width, whole_height), (0, (whole_height - height) / 2))
                self.registration = ColorRegistration(self.camera, color_camera, _from_depth(color))
            sensors = described.get("InertialSensors", ())
            accelerometer = next((each for each in sensors if each["SensorType"].endswith("Accelerometer")), None)
            self.gravity = GravityFilter(_from_depth(accelerometer)[:3, :3].T if accelerometer else np.zeros((3, 3)))
        except (ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError) as error:
            raise SourceError(f"{source}: its calibration cannot be read ({type(error).__name__}: {error})") from error
        self._has_imu = accelerometer is not None

    def frame(self, seconds: float, depth: np.ndarray, color: np.ndarray | None, number: int | None = None) -> Frame:
        color = self.registration(depth, color) if self.registration and color is not None else None
        gravity = self.gravity.down() if self._has_imu else None
        return Frame(depth, color, self.camera, *self._clock.place(seconds, number), gravity=gravity)


def _camera(described: dict, size: tuple[int, int], whole: tuple[float, float], corner: tuple[float, float]) -> Camera:
    """The stored intrinsics are fractions of the whole sensor, counted from the corner of its first pixel."""
    cx, cy, fx, fy, k1, k2, k3, k4, k5, k6, _, _, p2, p1 = map(float, described["Intrinsics"]["ModelParameters"][:14])
    if not (fx > 0 and fy > 0):
        raise ValueError("a focal length is not positive")
    centre = cx * whole[0] - corner[0] - 0.5, cy * whole[1] - corner[1] - 0.5
    return Camera(*size, fx * whole[0], fy * whole[1], *centre, distortion=(k1, k2, p1, p2, k3, k4, k5, k6))


def _from_depth(described: dict) -> np.ndarray:
    pose = np.eye(4)
    pose[:3, :3] = np.reshape(described["Rt"]["Rotation"], (3, 3))
    pose[:3, 3] = described["Rt"]["Translation"]
    return pose

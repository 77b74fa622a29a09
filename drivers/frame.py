"""What every driver delivers: a depth image, its colour, and the camera that took them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

MAX_SIDE = 4096
"""The widest and tallest image, in pixels, that a file may declare."""
MAX_CAMERAS = 16
"""In a rig."""


@dataclass(frozen=True)
class Camera:
    """A pinhole camera in OpenCV's convention: x right, y down, z forward, pixel centres at whole numbers."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    depth_scale: float = 0.001
    """Metres a depth unit."""
    distortion: tuple[float, ...] = ()
    """OpenCV's coefficients (k1, k2, p1, p2[, k3[, k4, k5, k6]]), or none."""

    @property
    def matrix(self) -> np.ndarray:
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])

    def project(self, points: np.ndarray) -> np.ndarray:
        """Pixels (..., 2) of points (..., 3) in this camera's frame."""
        if not any(self.distortion):
            return points[..., :2] / points[..., 2:] * (self.fx, self.fy) + (self.cx, self.cy)
        flat, none = points.reshape(-1, 3).astype(float), np.zeros(3)
        pixels, _ = cv2.projectPoints(flat, none, none, self.matrix, np.array(self.distortion))
        return pixels.reshape(*points.shape[:-1], 2)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """The points (..., 3) at z = 1 that pixels (..., 2) see."""
        if any(self.distortion):
            flat = pixels.reshape(-1, 1, 2).astype(float)
            # OpenCV's default of five steps leaves pixels of error at the rim of an Azure Kinect's lens.
            until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)
            plane = cv2.undistortPoints(flat, self.matrix, np.array(self.distortion), criteria=until)
            plane = plane.reshape(pixels.shape)
        else:
            plane = (pixels - np.array([self.cx, self.cy])) / (self.fx, self.fy)
        return np.concatenate([plane, np.ones_like(plane[..., :1])], axis=-1)


@dataclass(frozen=True, eq=False)
class Frame:
    """One exposure of one camera, un-mirrored."""

    depth: NDArray[np.uint16]
    """(height, width) distance along z in units of `camera.depth_scale`; 0 where the sensor gave none."""
    color: NDArray[np.uint8] | None
    """(height, width, 3) RGB, registered to `depth`."""
    camera: Camera
    index: int
    """Counts captured frames from 0, so a dropped frame leaves a gap."""
    elapsed: float
    """Capture time in monotonic seconds since the source's first frame; one clock for all cameras of a rig."""
    time: float | None = None
    """The same moment in Unix seconds, where it is known."""
    gravity: np.ndarray | None = None
    """(3,) unit vector that points down, in the camera's frame, where the camera has an IMU."""
    view: int = 0
    """Which camera of a rig took it."""
    camera_to_world: np.ndarray | None = None
    """(4, 4) pose of that camera, where a rig file gives one."""
    simulated: bool = False
    first_camera_to_world: np.ndarray | None = None
    """(4, 4) pose of the rig's view 0, which may start later than this camera or never."""
    odometry: bool = False
    """Whether `camera_to_world` is that of one camera that may move, and not of a rig."""

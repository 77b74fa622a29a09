"""Frames that were stored as a mirror shows them."""

from dataclasses import replace

import cv2

from .frame import Frame


def unmirrored(frame: Frame) -> Frame:
    camera = frame.camera
    distortion = tuple(-value if at == 3 else value for at, value in enumerate(camera.distortion))  # p2 acts along x.
    return replace(
        frame,
        depth=cv2.flip(frame.depth, 1),
        color=None if frame.color is None else cv2.flip(frame.color, 1),
        camera=replace(camera, cx=camera.width - 1 - camera.cx, distortion=distortion),
    )

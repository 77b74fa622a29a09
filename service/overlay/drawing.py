"""One camera's image with a frame's skeletons on it."""

from typing import NamedTuple

import cv2
import numpy as np

from ...drivers.frame import Frame
from ...protocol.joints import INDEX, JOINTS, PARENTS
from ...protocol.messages import Body, FrameMessage
from ...protocol.transforms import transform_points
from ..tracking.screen import NEAREST, project

Color = tuple[int, int, int]
LEFT, RIGHT = (255, 150, 20), (30, 170, 255)
"""RGB of the person's own sides, which the colour-blind can tell apart too."""
_TRUNKS = (120, 255, 120), (255, 240, 80), (255, 130, 230), (110, 255, 240), (255, 110, 100), (190, 170, 255)
_WHITE, _BLACK, _EMPTY = (255, 255, 255), (0, 0, 0), 32
_DEPTH_RANGE = 8.0
"""Metres at which depth is drawn darkest."""
_GREYS = np.concatenate([[0], np.linspace(1, 0, 255) ** 1.6 * 190 + 25]).astype(np.uint8)
_SUBPIXEL_BITS = 4


class Shot(NamedTuple):
    """All that one picture shows."""

    frame: Frame
    """Its depth is empty where there are no images."""
    message: FrameMessage | None
    """None for a frame that was not tracked."""
    to_camera: np.ndarray
    """(4, 4) from the message's coordinates."""


def draw(shot: Shot, size: tuple[int, int], depth: bool) -> np.ndarray:
    """RGB of `size` (width, height): on the colour image, unless there is none or `depth` is asked for."""
    frame, message, _ = shot
    image = _background(frame, size, depth)
    unit = max(size) / 640
    bodies = [(body, _places(body, shot)) for body in (message.bodies if message else ())]
    for body, places in bodies:  # First, so that a label hides no limb.
        u, v, z = places[INDEX["head"]]
        if z > NEAREST:
            _write(image, _label(body), (u * size[0] + 12 * unit, v * size[1] - 12 * unit), _trunk(body), unit)
    for body, places in sorted(bodies, key=lambda each: -each[1][0, 2]):  # The nearest is drawn last.
        _draw_body(image, body, places[:, :2] * size - 0.5, places[:, 2] > NEAREST, unit)
    notes = ["not tracked"] * (message is None) + ["simulated"] * frame.simulated
    number, seconds = (message.frame, message.elapsed) if message else (frame.index, frame.elapsed)
    _write(image, "   ".join([f"frame {number}", f"{seconds:.2f} s", *notes]), (0, size[1]), _WHITE, unit)
    return image


def _background(frame: Frame, size: tuple[int, int], depth: bool) -> np.ndarray:
    if frame.color is not None and not depth:
        return cv2.resize(frame.color, size, interpolation=cv2.INTER_LINEAR)
    if not frame.depth.size:
        return np.full((size[1], size[0], 3), _EMPTY, np.uint8)
    units = cv2.resize(frame.depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    steps = cv2.convertScaleAbs(units, alpha=255 * frame.camera.depth_scale / _DEPTH_RANGE)
    return cv2.cvtColor(cv2.LUT(steps, _GREYS), cv2.COLOR_GRAY2RGB)


def _places(body: Body, shot: Shot) -> np.ndarray:
    """(23, 3) as in `image` coordinates. What a file puts absurdly far off counts as behind the camera."""
    positions = np.array([body.joints[name].position for name in JOINTS]).clip(-1e6, 1e6)
    places = project(transform_points(positions, shot.to_camera), shot.frame.camera)
    return np.where((abs(places[:, :2]) < 1000).all(axis=1, keepdims=True), places, 0)


def _draw_body(image: np.ndarray, body: Body, pixels: np.ndarray, in_front: np.ndarray, unit: float) -> None:
    """Inferred joints are rings, and their bones thin."""
    colors = [{"left": LEFT, "right": RIGHT}.get(name.partition("_")[0], _trunk(body)) for name in JOINTS]
    tracked = [body.joints[name].state == "tracked" for name in JOINTS]
    points = np.rint(pixels * 2**_SUBPIXEL_BITS).astype(int).tolist()
    thin, thick, radius = max(1, round(unit)), max(2, round(2.5 * unit)), round(3 * unit * 2**_SUBPIXEL_BITS)
    for joint, parent in enumerate(PARENTS[1:], 1):
        if in_front[joint] and in_front[parent]:
            width = thick if tracked[joint] and tracked[parent] else thin
            cv2.line(image, points[parent], points[joint], colors[joint], width, cv2.LINE_AA, _SUBPIXEL_BITS)
    for joint in np.flatnonzero(in_front).tolist():
        width = cv2.FILLED if tracked[joint] else thin
        cv2.circle(image, points[joint], radius, colors[joint], width, cv2.LINE_AA, _SUBPIXEL_BITS)


def _trunk(body: Body) -> Color:
    return _TRUNKS[(body.id - 1) % len(_TRUNKS)]


def _label(body: Body) -> str:
    hands = {"left": body.hands.left.state, "right": body.hands.right.state} if body.hands else {}
    words = [body.posture or "unknown", *(body.gestures or ()), *(body.zones or ())]
    words += [f"{side} {state}" for side, state in hands.items() if state != "unknown"]
    doing = ", ".join(word for word in words if word not in ("unknown", "standing"))
    return f"{body.id} {doing}"[:80].strip()


def _write(image: np.ndarray, text: str, corner: tuple[float, float], color: Color, unit: float) -> None:
    """On a black plate, whose lower left is at `corner` or as near as the image allows."""
    scale, margin = 0.5 * max(unit, 0.8), 3
    (width, height), below = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, 1)
    width, height = width + 2 * margin, height + below + margin
    left = round(max(0, min(corner[0], image.shape[1] - width)))
    bottom = round(max(height, min(corner[1], image.shape[0])))
    cv2.rectangle(image, (left, bottom - height), (left + width, bottom), _BLACK, cv2.FILLED)
    cv2.putText(
        image, text, (left + margin, bottom - below - 1), cv2.FONT_HERSHEY_SIMPLEX, scale, color, 1, cv2.LINE_AA
    )


def picture_size(frame: Frame, longest: int) -> tuple[int, int]:
    """The frame's shape with this longer side. Both sides are even, as video needs."""
    camera = frame.camera
    scale = longest / max(camera.width, camera.height)
    return max(2, 2 * round(camera.width * scale / 2)), max(2, 2 * round(camera.height * scale / 2))

"""People and their keypoints from colour, by BlazePose's two networks."""

from pathlib import Path

import cv2
import numpy as np

from ...drivers.frame import Frame
from .. import tuning
from ..body.skeleton import KEYPOINT, SIDES
from .color_weights import DETECTOR, LANDMARKS
from .detector import ACROSS, UNKNOWN, Detection, Guess
from .runtime import Network

# Our keypoint: BlazePose's left landmark (the right one is next), and its error across the ray in metres.
_PAIRS = {
    "shoulder": (11, 0.04),
    "elbow": (13, 0.035),
    "wrist": (15, 0.03),
    "hip": (23, 0.06),
    "knee": (25, 0.05),
    "ankle": (27, 0.045),
}
_SOURCES = {"nose": (0, 0.025)} | {
    f"{side}_{joint}": (left + offset, error)
    for offset, side in enumerate(SIDES)
    for joint, (left, error) in _PAIRS.items()
}
_OURS = np.array([KEYPOINT[name] for name in _SOURCES])
_THEIRS, _ERRORS = (np.array(column) for column in zip(*_SOURCES.values(), strict=True))
_HIPS = [KEYPOINT[f"{side}_hip"] for side in SIDES]
_SHOULDERS = [KEYPOINT[f"{side}_shoulder"] for side in SIDES]

_OVERVIEW, _CROP = 224, 256
_ANCHORS = np.concatenate(
    [
        (np.indices((_OVERVIEW // stride,) * 2)[::-1].reshape(2, -1).T.repeat(count, axis=0) + 0.5) * stride
        for stride, count in ((8, 2), (16, 2), (32, 6))
    ]
)


def is_lit(image: np.ndarray | None) -> bool:
    return image is not None and image[::16, ::16].max(2).mean() > tuning.color.DARKEST


class ColorDetector:
    def __init__(self, weights: Path) -> None:
        self._finder = Network(weights / DETECTOR, (0, 1), coarse=True)
        self._landmarks = Network(weights / LANDMARKS, (0, 1), coarse=True)

    def find(self, frame: Frame) -> list[tuple[float, Guess]]:
        assert frame.color is not None
        zoom = max(frame.depth.shape) / _OVERVIEW
        small = cv2.resize(frame.color, None, fx=1 / zoom, fy=1 / zoom)
        self._finder.input[:] = -1
        self._finder.input[: small.shape[0], : small.shape[1]] = small * np.float32(1 / 127.5) - 1
        boxes, logits = self._finder.run()
        strong = np.flatnonzero(logits[:, 0] > 0)
        # A box is a face's centre and size, then the hips' middle, a point above the head, and the shoulders' middle.
        points = (boxes[strong].reshape(-1, 6, 2) + _ANCHORS[strong, None]) * zoom
        (centres, _, hips, _, shoulders, _), sizes = points.swapaxes(0, 1), boxes[strong, 2:4] * zoom
        faces = np.concatenate([centres - sizes / 2, sizes], axis=1)
        scores = 1 / (1 + np.exp(-logits[strong, 0]))
        kept = cv2.dnn.NMSBoxes(faces.tolist(), scores.tolist(), 0.5, 0.3)
        guesses = ((float(scores[index]), _lift(frame, hips[index], shoulders[index])) for index in kept)
        return [(score, guess) for score, guess in guesses if guess is not None]

    def detect(self, frame: Frame, guess: Guess) -> Detection:
        """Colour gives directions only, so the keypoints keep the distances of those in `guess`."""
        assert frame.color is not None and guess.keypoints is not None
        known = guess.keypoints.copy()
        known[:, 2] = known[:, 2].clip(0.3)
        pixels = frame.camera.project(known)
        hips = pixels[_HIPS].mean(0)
        up = pixels[_SHOULDERS].mean(0) - hips + (0, -1e-3)
        least = 0.3 * guess.height * frame.camera.fx / known[_HIPS, 2].mean()
        radius = 1.35 * max(np.linalg.norm(pixels - hips, axis=1).max(), least)
        x, y = up * (2 * radius / _CROP / np.linalg.norm(up))
        turn = np.array([[-y, -x], [x, -y]])
        crop_to_image = np.column_stack([turn, hips - turn.sum(1) * (_CROP - 1) / 2])
        crop = cv2.warpAffine(frame.color, crop_to_image, (_CROP, _CROP), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        errors = np.full((len(known), 2), UNKNOWN, np.float32)
        if not is_lit(crop[:, _CROP // 4 : -_CROP // 4]):
            return Detection(known, errors, 0.0)  # in the dark, or outside a colour view that is narrower than depth's
        np.multiply(crop, np.float32(1 / 255), out=self._landmarks.input)
        landmarks, presence = self._landmarks.run()
        places, _, logits = np.split(landmarks.reshape(-1, 5)[_THEIRS], [2, 3], axis=1)  # visibility and presence
        known[_OURS] = frame.camera.rays((places - 0.5) @ turn.T + crop_to_image[:, 2]) * known[_OURS, 2:]
        visibility = logits.min(1)
        errors[_OURS, ACROSS] = np.where(visibility > 0, _ERRORS * (1 + 2 * np.exp(-visibility.clip(0))), UNKNOWN)
        chance = np.clip(presence[0], 1e-4, 1 - 1e-4)
        return Detection(known, errors, float(np.log(chance / (1 - chance))))


def _lift(frame: Frame, hips: np.ndarray, shoulders: np.ndarray) -> Guess | None:
    """Places a person at the depth between their shoulders."""
    column, row = shoulders.round().astype(int).clip(4)
    patch = frame.depth[row - 4 : row + 5, column - 4 : column + 5]
    if not patch.any():
        return None
    z = np.median(patch[patch > 0]) * frame.camera.depth_scale + 0.1
    low, high = frame.camera.rays(np.stack([hips, shoulders])) * z
    return Guess((low + high) / 2, high - low)

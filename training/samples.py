"""Batches for the two networks, cut from rendered shots."""

from typing import NamedTuple

import numpy as np

from ..trackers.body.skeleton import KEYPOINT, KEYPOINTS, mirror_order
from ..trackers.detect import overview
from ..trackers.detect.crop import ADULT_HEIGHT, CENTRE, SIZE, Window, aim, body_up, cut
from .shots import ON_SURFACE, Shot

_NECK = KEYPOINT["neck"]
_UPPER_BODY = [KEYPOINT[name] for name in ("head", "neck", "chest", "left_shoulder", "right_shoulder")]
_MIRRORED = mirror_order(KEYPOINTS)
_LEAST_AREA = 0.025
"""Square metres of an adult that must be read for them to be worth asking for."""
_CLEAR_OF_PEOPLE = 0.55
"""Metres from any crop centre at which a crop counts as having nobody in its middle."""


class CropSample(NamedTuple):
    channels: np.ndarray
    keypoints: np.ndarray
    visible: np.ndarray
    masks: np.ndarray
    standoff: np.ndarray
    """Metres from the skin to the cloth, as the mean over each 4 x 4 block's readings on the person; -1 with none."""
    present: np.ndarray


class OverviewSample(NamedTuple):
    channels: np.ndarray
    heat: np.ndarray
    """1 in a neck's cell, falling off around it; -1 where a person is too hidden to ask for."""
    guesses: np.ndarray
    near: np.ndarray
    """Cells whose guess is trained."""


def trackable(shot: Shot) -> np.ndarray:
    """The people of whom enough is in view to estimate a pose."""
    in_view = (shot.visible.sum(1) >= 7) | (shot.visible[:, _UPPER_BODY].sum(1) >= 3)
    return np.flatnonzero(in_view & (shot.areas > _LEAST_AREA * (shot.heights / ADULT_HEIGHT) ** 2))


def _roll(up: np.ndarray, centre: np.ndarray, angle: float) -> np.ndarray:
    x, y, z = centre / np.linalg.norm(centre)
    return np.cos(angle) * up + np.sin(angle) * (np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]) @ up)


def person_crop(shot: Shot, person: int, rng: np.random.Generator) -> CropSample:
    """Aimed as well as a track aims it, or as roughly as the finder does."""
    keypoints, rough = shot.keypoints[person], rng.random() < 0.22
    centre = keypoints[CENTRE] + rng.normal(0, (0.1, 0.1, 0.17) if rough else 0.045, 3)
    roll = rng.normal(0, 0.4 if rough else 0.1) if rng.random() < (0.95 if rough else 0.997) else rng.uniform(0, 7)
    height = ADULT_HEIGHT if rough else shot.heights[person] * rng.normal(1, 0.05)
    window = aim(centre, _roll(body_up(keypoints, shot.up), centre, roll), height)
    crop = cut(shot.depth, shot.camera, window)
    channels, pixels, visible = crop.channels, crop.pixels, shot.visible[person]
    coded = window.encode(keypoints).clip(-1.4, 1.4).astype(np.float32)
    if rng.random() < 0.5:
        channels, pixels, visible, coded = channels[..., ::-1], pixels[:, ::-1], visible[_MIRRORED], coded[_MIRRORED]
        coded[:, 0] *= -1
    pixels = pixels.reshape(SIZE // 4, 4, SIZE // 4, 4).swapaxes(1, 2).reshape(SIZE // 4, SIZE // 4, 16)
    labels = shot.labels.take(pixels) * (pixels >= 0)
    masks = np.concatenate([labels & (ON_SURFACE - 1) == person + 1, labels == ON_SURFACE + person + 1], axis=2)
    cells, standoff = masks[..., 16:].any(2), np.full(pixels.shape[:2], -1, np.float32)
    read = masks[cells, 16:]
    standoff[cells] = (shot.standoff.take(pixels[cells]) * read).sum(1) / read.sum(1) / 1000
    return CropSample(channels, coded, visible, masks, standoff, np.array(True))


def empty_crop(shot: Shot, window: Window) -> CropSample | None:
    """A crop with nobody in its middle, or None if somebody is too near it."""
    if (np.linalg.norm(shot.keypoints[:, CENTRE] - window.axes[2] * window.distance, axis=1) < _CLEAR_OF_PEOPLE).any():
        return None
    crop = cut(shot.depth, shot.camera, window)
    keypoints, visible = np.zeros((len(KEYPOINTS), 3), np.float32), np.zeros(len(KEYPOINTS), bool)
    masks, standoff = np.zeros((SIZE // 4, SIZE // 4, 32), bool), np.full((SIZE // 4, SIZE // 4), -1, np.float32)
    return CropSample(crop.channels, keypoints, visible, masks, standoff, np.array(False))


def overview_sample(shot: Shot) -> OverviewSample:
    camera, cell = shot.camera, overview.stride(shot.camera) * overview.CELL
    rows, columns = overview.HEIGHT // overview.CELL, overview.WIDTH // overview.CELL
    cells = np.indices((rows, columns))[::-1] + 0.5
    heat, guesses = np.zeros((rows, columns), np.float32), np.zeros((5, rows, columns), np.float32)
    nearest, unsure = np.full((rows, columns), 1.3**2), np.zeros((rows, columns), bool)
    wanted = trackable(shot)
    for person, (keypoints, visible) in enumerate(zip(shot.keypoints, shot.visible, strict=True)):
        if not visible.any() or keypoints[[_NECK, CENTRE], 2].min() < 0.3:
            continue
        centre, up = keypoints[CENTRE], body_up(keypoints, shot.up)
        neck, middle, above = (camera.project(np.stack([keypoints[_NECK], centre, centre + 0.1 * up])) + 0.5) / cell
        neck = neck.clip(0.01, (camera.width / cell - 0.01, camera.height / cell - 0.01))
        squares = ((cells - neck[:, None, None]) ** 2).sum(0)
        if person not in wanted or (visible[_UPPER_BODY].sum() < 2 and visible.sum() < 12):
            unsure |= squares < 2**2
            continue
        heat = np.maximum(heat, np.exp(-squares / 1.2), dtype=np.float32)
        heat[int(neck[1]), int(neck[0])] = 1
        own, metres = squares < nearest, centre[2] / camera.fx * cell
        nearest[own] = squares[own]
        guesses[:2, own] = (middle[:, None] - cells[:, own]) * metres
        guesses[2, own] = np.log(metres / overview.CELL / overview.TYPICAL_PIXEL)
        guesses[3:, own] = ((above - middle) / np.linalg.norm(above - middle))[:, None]
    heat[unsure & (heat < 1)] = -1
    return OverviewSample(overview.overview(shot.depth, camera), heat, guesses, nearest < 1.3**2)

"""The report's pictures: accuracy curves, and skeletons drawn over frames."""

from collections.abc import Mapping
from io import BytesIO

import cv2
import numpy as np
from matplotlib.figure import Figure

from ...drivers.frame import Frame
from ...protocol.joints import JOINTS, PARENTS
from ..datasets.labels import Skeletons
from .matching import project
from .metrics import THRESHOLDS_CM

_TILE = 240
_LEFT, _RIGHT, _UNSURE, _TRUTH = (255, 70, 220), (0, 225, 255), (150, 150, 150), (60, 255, 60)

Curves = Mapping[str, list[float]]


def accuracy_plots(panels: Mapping[str, Mapping[str, Curves]]) -> bytes:
    """SVG of A(t), with a row for each set of joints and a column for each experiment."""
    columns = max(map(len, panels.values()))
    figure = Figure(figsize=(3.4 * columns + 1.8, 2.8 * len(panels)), layout="constrained")
    grid, lines = figure.subplots(len(panels), columns, squeeze=False, sharex=True, sharey=True), {}
    names = list(dict.fromkeys(name for row in panels.values() for curves in row.values() for name in curves))
    for row, (joints, experiments) in zip(grid, panels.items(), strict=True):
        row[0].set_ylabel(f"A(t), %\n{joints}")
        for axes, (title, curves) in zip(row, experiments.items(), strict=False):
            for name, curve in curves.items():
                (lines[name],) = axes.plot(THRESHOLDS_CM, curve, color=f"C{names.index(name)}")
            axes.set(xlim=(0, 20), ylim=(0, 101), xlabel="t, cm")
            axes.set_title(title, parse_math=False, fontsize=10)
            axes.grid(alpha=0.3)
    for text in figure.legend(lines.values(), lines, loc="outside right upper").get_texts():
        text.set_parse_math(False)
    figure.savefig(file := BytesIO(), format="svg", metadata={"Date": None})
    return file.getvalue()


def overlay(frame: Frame, people: np.ndarray, predicted: Skeletons) -> bytes:
    """JPEG of the square around the labelled people: their joints as dots, and the skeletons as lines."""
    camera = frame.camera
    image = frame.color
    if image is None:
        metres = frame.depth * camera.depth_scale
        image = np.dstack([np.where(metres > 0, 255 - 40 * metres, 0).clip(0, 255).astype(np.uint8)] * 3)
    true_pixels, size = project(camera, people).reshape(-1, 2), np.array([camera.width, camera.height])
    true_pixels = true_pixels[((true_pixels >= 0) & (true_pixels < size)).all(1)]
    low, high = (true_pixels.min(0), true_pixels.max(0)) if len(true_pixels) > 1 else (0 * size, size)
    zoom = _TILE / (1.25 * (high - low).max() + 10)
    shift = _TILE / 2 - zoom * (low + high) / 2
    tile = cv2.warpAffine(image, np.column_stack([zoom * np.eye(2), shift]), (_TILE, _TILE))
    for pixels, tracked in zip(project(camera, predicted.positions) * zoom + shift, predicted.tracked, strict=True):
        known = (abs(pixels) < 1e4).all(1)
        for joint in np.flatnonzero(known):
            parent = PARENTS[joint]
            while parent >= 0 and not known[parent]:
                parent = PARENTS[parent]
            color = (_LEFT if JOINTS[joint].startswith("left") else _RIGHT) if tracked[joint] else _UNSURE
            start, end = pixels[[joint, parent if parent >= 0 else joint]].round().astype(int).tolist()
            cv2.line(tile, start, end, color, 2, cv2.LINE_AA)
    for dot in (true_pixels * zoom + shift).round().astype(int).tolist():
        cv2.circle(tile, dot, 2, _TRUTH, -1, cv2.LINE_AA)
    return cv2.imencode(".jpg", tile[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()

"""Both lenses of an RGB-D camera, and the pose between them, from pictures of a chessboard.

The depth camera sees the board in its infrared image.
"""

import re
from pathlib import Path
from typing import NamedTuple

import cv2
import msgspec
import numpy as np

from ...drivers.camera_file import CameraFile
from ...drivers.images import COLOR_ENDINGS, DEPTH_ENDINGS, read_image
from ...drivers.numbered_files import FrameNumber, numbered_files
from ...protocol.errors import InputError

LEAST_VIEWS, MOST_VIEWS = 6, 60
LEAST_TILT = 20.0
"""Degrees between the two most different views. Parallel boards leave the focal length open."""
WORST_ERROR = 1.5
"""Pixels of reprojection error, at a width of 640, that a view may have."""
_FOLDERS = {"ir": ("ir", "infrared"), "color": ("color", "rgb", "colour")}


class Board(NamedTuple):
    columns: int
    rows: int
    """Inner corners."""
    square: float

    @classmethod
    def parse(cls, corners: str, square: float) -> "Board":
        match = re.fullmatch(r"\s*(\d{1,2})\s*[xX\u00d7]\s*(\d{1,2})\s*", corners)
        if not match or min(int(match[1]), int(match[2])) < 3 or int(match[1]) == int(match[2]):
            raise InputError(
                f"--board {corners}: give the inner corners, as in 9x6; at least 3, and not the same twice"
            )
        if not 0.003 <= square <= 0.5:
            raise InputError(f"--square {square:g}: give a square's side in metres, as in 0.025")
        return cls(int(match[1]), int(match[2]), square)

    @property
    def points(self) -> np.ndarray:
        row, column = np.divmod(np.arange(self.rows * self.columns), self.columns)
        return (self.square * np.stack([column, row, 0 * row], axis=1)).astype(np.float32)


class BoardDetections(NamedTuple):
    folder: Path
    size: tuple[int, int]
    corners: dict[FrameNumber, np.ndarray]
    names: dict[FrameNumber, str]


class Intrinsics(NamedTuple):
    matrix: np.ndarray
    distortion: np.ndarray
    error: float


def _sharpened(image: np.ndarray, grid: np.ndarray) -> np.ndarray:
    """The finder's corners are a tenth of a pixel off, which on small squares moves the focal length by 2%."""
    spacing = min(np.linalg.norm(np.diff(grid, axis=axis), axis=2).min() for axis in (0, 1))
    reach, until = int(np.clip(spacing / 3, 2, 11)), (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 40, 1e-3)
    return cv2.cornerSubPix(image, grid.reshape(-1, 1, 2), (reach, reach), (-1, -1), until).reshape(-1, 2)


def _find_boards(root: Path, kind: str, board: Board) -> BoardDetections:
    folder = next((path for path in sorted(root.iterdir()) if path.name.lower() in _FOLDERS[kind]), None)
    names = numbered_files(folder, COLOR_ENDINGS | DEPTH_ENDINGS) if folder and folder.is_dir() else {}
    if folder is None or not names:
        raise InputError(f"{root}: needs a folder named {kind} with numbered pictures of the board")
    if len(names) > MOST_VIEWS:
        raise InputError(
            f"{folder}: {len(names)} pictures; keep at most {MOST_VIEWS}, each with the board somewhere else"
        )
    corners, sizes = {}, set()
    for number, name in names.items():
        image = read_image(folder / name, cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION)
        sizes.add(image.shape[::-1])
        if len(sizes) > 1:
            raise InputError(f"{folder / name}: differs in size from the pictures before it")
        # Infrared images fill little of their range, but for a few glints.
        stretched = cv2.convertScaleAbs(image, alpha=255 / max(float(np.quantile(image, 0.998)), 1))
        found, places = cv2.findChessboardCornersSB(stretched, board[:2])
        if found:
            corners[number] = _sharpened(stretched, places.reshape(board.rows, board.columns, 2))
    if len(corners) < LEAST_VIEWS:
        raise InputError(
            f"{folder}: a board of {board.columns}x{board.rows} inner corners is in {len(corners)} of {len(names)} "
            f"pictures, and {LEAST_VIEWS} are needed. It must be whole, and a projector's dots must not fall on it"
        )
    return BoardDetections(folder, sizes.pop(), corners, names)


def _require_fit(errors: np.ndarray, numbers: list[FrameNumber], seen: BoardDetections, cause: str) -> None:
    if not errors.max() <= WORST_ERROR * max(seen.size[0] / 640, 1):
        worst = seen.folder / seen.names[numbers[int(errors.argmax())]]
        raise InputError(f"{worst}: its corners are {errors.max():.1f} px off the best fit; {cause}")


def _calibrate_lens(seen: BoardDetections, board: Board) -> Intrinsics:
    views = list(seen.corners.values())
    error, matrix, distortion, turns, _, _, _, errors = cv2.calibrateCameraExtended(
        [board.points] * len(views), views, seen.size, np.eye(3), np.zeros(5), flags=cv2.CALIB_FIX_K3
    )
    normals = np.array([cv2.Rodrigues(turn)[0][:, 2] for turn in turns])
    if np.degrees(np.arccos(abs(normals @ normals.T).min().clip(max=1))) < LEAST_TILT:
        raise InputError(f"{seen.folder}: the board always faces one way; tilt it by 30 degrees to each side")
    _require_fit(np.ravel(errors), list(seen.corners), seen, "is it blurred, or the board bent?")
    return Intrinsics(matrix, np.ravel(distortion)[:4], error)


def _same_way_round(corners: np.ndarray, like: np.ndarray, board: Board) -> np.ndarray:
    """A board may be listed from any corner; the two lenses see it nearly alike."""
    grid = corners.reshape(board.rows, board.columns, 2)
    orders = [grid[::down, ::across].reshape(-1, 2) for down in (1, -1) for across in (1, -1)]
    return np.ascontiguousarray(max(orders, key=lambda order: ((order - order.mean(0)) * like).sum()))


def calibrate_lenses(root: Path, board: Board, depth_scale: float, fps: float) -> tuple[CameraFile, str]:
    """The contents of a `camera.json`, and how well they fit."""
    if not root.is_dir():
        raise InputError(f"{root}: not a folder")
    ir, color = _find_boards(root, "ir", board), _find_boards(root, "color", board)
    pairs = [number for number in ir.corners if number in color.corners]
    if len(pairs) < LEAST_VIEWS:
        raise InputError(f"{root}: {len(pairs)} pairs of one number both show the board, and {LEAST_VIEWS} are needed")
    ir_lens, color_lens = _calibrate_lens(ir, board), _calibrate_lens(color, board)
    in_color = [_same_way_round(color.corners[number], ir.corners[number], board) for number in pairs]
    error, *_, rotation, shift, _, _, _, _, errors = cv2.stereoCalibrateExtended(
        *([board.points] * len(pairs), in_color, [ir.corners[number] for number in pairs]),
        *(color_lens.matrix, color_lens.distortion, ir_lens.matrix, ir_lens.distortion, ir.size),
        *(np.eye(3), np.zeros((3, 1))),
        flags=cv2.CALIB_FIX_INTRINSIC,
    )
    _require_fit(errors[:, 1], pairs, ir, "did the board move between this picture and its colour twin?")

    def described(seen: BoardDetections, intrinsics: Intrinsics) -> dict[str, object]:
        (fx, _, cx), (_, fy, cy), _ = intrinsics.matrix.round(3).tolist()
        lens = {"fx": fx, "fy": fy, "cx": cx, "cy": cy, "distortion": intrinsics.distortion.round(6).tolist()}
        return {"width": seen.size[0], "height": seen.size[1], **lens}

    pose = np.vstack([np.column_stack([rotation, shift]), (0, 0, 0, 1)]).round(7).tolist()
    rest = {"depth_scale": depth_scale, "fps": fps, "color": described(color, color_lens) | {"color_to_depth": pose}}
    try:
        camera = msgspec.convert(described(ir, ir_lens) | rest, CameraFile)
    except msgspec.ValidationError as fault:
        raise InputError(f"{root}: the result is no usable camera: {fault}") from None
    return camera, (
        f"Reprojection error: infrared {ir_lens.error:.2f} px in {len(ir.corners)} pictures, colour "
        f"{color_lens.error:.2f} px in {len(color.corners)}, together {error:.2f} px in {len(pairs)} pairs. "
        f"The lenses are {1000 * np.linalg.norm(shift):.1f} mm apart."
    )

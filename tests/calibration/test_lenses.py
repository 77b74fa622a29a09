"""Calibration from rendered chessboards, through the command and on into the clip driver."""

import shutil

import cv2
import numpy as np
import pytest
from posewire.drivers.camera_file import read_camera_file
from posewire.drivers.clip import ClipDriver
from posewire.drivers.frame import Camera
from posewire.protocol.errors import InputError
from posewire.service.calibration.lenses import Board, calibrate_lenses
from scipy.spatial.transform import Rotation

from tests.command import posewire

INFRARED = Camera(400, 300, 360.0, 362.0, 203.0, 146.0, distortion=(-0.12, 0.1, 0.001, 0))
COLOR = Camera(480, 360, 395.0, 396.0, 236.0, 184.0, distortion=(0.15, -0.25, 0, -0.001))
BOARD = Board(7, 5, 0.04)


def pose(degrees, shift):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = Rotation.from_rotvec(degrees, degrees=True).as_matrix(), shift
    return matrix


COLOR_TO_DEPTH = pose((0.8, -1.2, 0.5), (0.045, 0.003, -0.002))
RAYS = {camera: camera.rays(np.indices((camera.width, camera.height), float).T) for camera in (INFRARED, COLOR)}


def photograph(camera, board_to_camera):
    """The picture from 0 to 1, and the distance of the board's plane."""
    normal, centre = board_to_camera[:3, 2], board_to_camera[:3, 3]
    z = (centre @ normal) / (RAYS[camera] @ normal)
    x, y, _ = np.moveaxis((RAYS[camera] * z[..., None] - centre) @ board_to_camera[:3, :3] / BOARD.square, -1, 0)
    squares = np.tanh(5 * np.sin(np.pi * x)) * np.tanh(5 * np.sin(np.pi * y))
    return 0.5 + 0.4 * np.where((abs(x) < 4) & (abs(y) < 3), squares, 1), z


def write_pictures(folder, poses):
    for name in ("ir", "color"):
        (folder / name).mkdir(parents=True)
    for number, board in enumerate(poses):
        cv2.imwrite(str(folder / f"ir/{number}.png"), (900 * photograph(INFRARED, board)[0]).astype(np.uint16))
        seen = photograph(COLOR, np.linalg.inv(COLOR_TO_DEPTH) @ board)[0]
        cv2.imwrite(str(folder / f"color/{number:03}.JPG"), (255 * seen).astype(np.uint8))
    return folder


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    tilts = [(30, 0, 0), (-30, 0, 8), (0, 32, 0), (0, -32, -10), (22, 22, 90), (-22, 22, 0), (20, -25, 170), (0, 0, 5)]
    places = [(0, -0.07), (0.02, 0.08), (0.12, 0), (-0.1, 0), (0, 0), (0.1, 0.06), (-0.08, -0.06), (0.02, 0)]
    poses = [pose(tilt, (*place, 0.62)) for tilt, place in zip(tilts, places, strict=True)]
    return write_pictures(tmp_path_factory.mktemp("board"), poses)


def test_the_camera_file_is_true_and_registers_colour(pictures, tmp_path):
    arguments = "calibrate-lenses", pictures, "--board", "7x5", "--square", "0.04", "--out", tmp_path / "camera.json"
    assert "Wrote" in posewire(*arguments)
    found = read_camera_file(tmp_path / "camera.json")
    assert found.camera().matrix == pytest.approx(INFRARED.matrix, abs=1)
    assert found.color.camera().matrix == pytest.approx(COLOR.matrix, abs=1)
    assert np.array(found.color.color_to_depth)[:3, 3] == pytest.approx(COLOR_TO_DEPTH[:3, 3], abs=0.001)
    with pytest.raises(InputError, match="exists; choose another name"):
        posewire(*arguments)

    board = pose((10, -15, 20), (0.05, 0, 1.0))
    expected, z = photograph(INFRARED, board)
    seen = photograph(COLOR, np.linalg.inv(COLOR_TO_DEPTH) @ board)[0]
    for name, image in (("depth", (1000 * z).astype(np.uint16)), ("color", (255 * seen).astype(np.uint8))):
        (tmp_path / name).mkdir()
        cv2.imwrite(str(tmp_path / name / "0.png"), image)
    registered = ClipDriver(tmp_path).read().color[..., 0] / 255
    assert abs(registered - expected)[110:190, 170:270].mean() < 0.04


def test_a_pair_that_does_not_match_is_named(pictures, tmp_path):
    shutil.copytree(pictures, folder := tmp_path / "copy")
    moved = photograph(COLOR, np.linalg.inv(COLOR_TO_DEPTH) @ pose((0, 32, 0), (0.1, 0.02, 0.62)))[0]
    cv2.imwrite(str(folder / "color/002.JPG"), (255 * moved).astype(np.uint8))
    with pytest.raises(InputError, match=r"2\.png: .* did the board move"):
        calibrate_lenses(folder, BOARD, 0.001, 30)


def test_a_board_that_is_never_tilted_is_refused(tmp_path):
    write_pictures(tmp_path, [pose((0, 0, 0), (x, y, 0.7)) for x in (-0.08, 0, 0.1) for y in (-0.06, 0.06)])
    with pytest.raises(InputError, match="tilt it"):
        calibrate_lenses(tmp_path, BOARD, 0.001, 30)


def test_wrong_boards_and_folders_are_refused(pictures, tmp_path):
    with pytest.raises(InputError, match="8x6 inner corners is in 0 of 8"):
        calibrate_lenses(pictures, Board(8, 6, 0.04), 0.001, 30)
    with pytest.raises(InputError, match="needs a folder named ir"):
        calibrate_lenses(tmp_path, BOARD, 0.001, 30)
    with pytest.raises(InputError, match="in metres"):
        Board.parse("9x6", 25)
    with pytest.raises(InputError, match="inner corners"):
        Board.parse("7x7", 0.025)

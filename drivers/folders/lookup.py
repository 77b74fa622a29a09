"""Recognises a folder's layout, and finds what it says of its camera."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from ..camera_file import depth_to_color, read_camera_file
from ..driver import SourceError
from ..images import COLOR_ENDINGS, DEPTH_ENDINGS
from ..losses import warn_once
from ..numbered_files import numbered_files, numbered_names
from . import open3d, rs_convert, tum
from .layout import Description, Layout, Series

CAMERA_FILE = "camera.json"
COLOR_FOLDERS = "color", "rgb", "colour", "image"
COLOR_NAME = re.compile(r"colou?r|rgb", re.IGNORECASE)
KNOWN_NAMES = {"depth", *COLOR_FOLDERS, CAMERA_FILE, "depth.txt", "rgb.txt", *open3d.NAMES}


def recognise(folder: Path) -> tuple[Layout, Description]:
    with os.scandir(folder) as listing:
        is_folder = {entry.name: entry.is_dir() for entry in listing}
    known = {name.lower(): folder / name for name in sorted(is_folder) if name.lower() in KNOWN_NAMES}
    subfolders = [folder / name for name in sorted(is_folder) if is_folder[name]]
    colors = next((known[name] for name in COLOR_FOLDERS if known.get(name) in subfolders), None)
    if depths := _listed(folder, known, "depth.txt"):
        layout = tum.layout(depths, _listed(folder, known, "rgb.txt") or _series(colors, COLOR_ENDINGS))
        return layout, _description(known) or tum.describe(folder) or Description()
    if not (layout := rs_convert.find_layout(folder, subfolders)):
        if known.get("depth") in subfolders:
            layout = _in_subfolders(known["depth"], colors)
        else:
            layout = _side_by_side(folder, [name for name in is_folder if not is_folder[name]])
    return layout, _description(known) or Description()


def _listed(folder: Path, known: dict[str, Path], name: str) -> Series | None:
    try:
        return tum.read_list(folder, known[name]) if name in known else None
    except SourceError as error:
        if CAMERA_FILE not in known:
            raise
        warn_once(f"{error}; the list is not used")  # One of our own clips needs none.
        return None


def _description(known: dict[str, Path]) -> Description | None:
    if not (path := known.get(CAMERA_FILE)):
        return next((open3d.describe(known[name]) for name in open3d.NAMES if name in known), None)
    stored = read_camera_file(path)
    color = (stored.color.camera(), depth_to_color(stored.color, path)) if stored.color else (None, None)
    return Description(CAMERA_FILE, stored.camera(), stored.depth_scale, stored.fps, stored.mirrored, *color)


def _series(folder: Path | None, endings: Collection[str]) -> Series | None:
    return Series(folder, files) if folder and (files := numbered_files(folder, endings)) else None


def _in_subfolders(depth_folder: Path, color_folder: Path | None) -> Layout:
    # Beside arrays, images are mostly previews. JPEG depth is listed only so that reading it names the fault.
    for endings in {".npy"}, DEPTH_ENDINGS, COLOR_ENDINGS:
        if depths := _series(depth_folder, endings):
            return Layout(depths, _series(color_folder, COLOR_ENDINGS))
    raise SourceError(f"{depth_folder}: no numbered images (16-bit PNG, TIFF or PGM; float TIFF or .npy)")


def _side_by_side(folder: Path, names: list[str]) -> Layout:
    """Depth alone, or with colour that says so in its names."""

    def series(among: list[str], endings: Collection[str]) -> Series | None:
        files = numbered_names(folder, [name for name in among if os.path.splitext(name)[1].lower() in endings])
        return Series(folder, files) if files else None

    colors = [name for name in names if COLOR_NAME.search(name) and "depth" not in name.lower()]
    rest = [name for name in names if "depth" in name.lower()] or list({*names} - {*colors})
    if not (depths := series(rest, {".npy"}) or series(rest, DEPTH_ENDINGS)):
        raise SourceError(f"{folder}: holds no numbered depth images, no folder named depth, and no ROS bag")
    return Layout(depths, series(colors, COLOR_ENDINGS))

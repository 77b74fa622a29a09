"""Recognises a path inside a data set as a SOURCE."""

from pathlib import Path

from ..driver import Driver
from .cad60 import is_cad60_take, open_take
from .mhad import KinectPair, mhad_take, open_kinect


def dataset_name(path: Path) -> str | None:
    """A name for a source whose own, such as `R01`, would not tell it from others."""
    return take.stem if (take := mhad_take(path)) else None


def open_dataset(path: Path) -> Driver | None:
    if take := mhad_take(path):
        return open_kinect(take, take.kinect) if take.kinect else KinectPair(take)
    if is_cad60_take(path):
        return open_take(path)
    return None

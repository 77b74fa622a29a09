"""Tells the service's own recordings from other files."""

from pathlib import Path

import msgspec

from ...protocol.messages import RecordingHeader
from ...protocol.skeleton_file import MAX_LINE


def read_header(skeletons: Path) -> RecordingHeader | None:
    """None for a file that the service did not record."""
    try:
        with skeletons.open("rb") as file:
            return msgspec.json.decode(file.readline(MAX_LINE), type=RecordingHeader)
    except (OSError, ValueError, RecursionError):
        return None


def images_of(skeletons: Path) -> Path:
    return skeletons.with_suffix(".mcap")


def has_images(skeletons: Path) -> bool:
    return images_of(skeletons).is_file() and read_header(skeletons) is not None

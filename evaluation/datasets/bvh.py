"""Joint positions from a BVH file."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ...drivers.datasets.text_file import parsing
from ...drivers.driver import SourceError


class _Node(NamedTuple):
    name: str
    parent: str | None
    offset: list[float]
    channels: list[str]


def _hierarchy(words: Iterator[str]) -> list[_Node]:
    nodes: list[_Node] = []
    inside: list[str] = []
    for word in words:
        if word in ("ROOT", "JOINT", "End"):
            name = next(words)
            nodes.append(_Node(f"{inside[-1]}End" if word == "End" else name, inside[-1] if inside else None, [], []))
            inside.append(nodes[-1].name)
        elif word == "OFFSET":
            nodes[-1].offset.extend(float(next(words)) for _ in range(3))
        elif word == "CHANNELS":
            nodes[-1].channels.extend([next(words).lower() for _ in range(int(next(words)))])
        elif word == "}":
            inside.pop()
    return nodes


def read_positions(path: Path, frames: np.ndarray) -> dict[str, np.ndarray]:
    """(len(frames), 3) for each joint, in the file's units; NaN beyond its frames. Head's end site is `HeadEnd`."""
    with parsing(path, "a BVH file with one value for each channel in each frame") as text:
        hierarchy, motion = text.split("MOTION", 1)
        nodes, rows = _hierarchy(iter(hierarchy.split())), motion.strip().splitlines()[2:]
        exists = (frames >= 0) & (frames < len(rows))
        if not exists.any():
            raise SourceError(f"{path}: has {len(rows)} frames, and none of those that the images were matched to")
        values = np.array([rows[frame].split() for frame in np.where(exists, frames, 0)], float)
        if values.shape[1] != sum(len(node.channels) for node in nodes):
            raise ValueError
        columns, positions, turns = iter(values.T), {}, {}
        for name, parent, offset, channels in nodes:
            shift, turn = np.tile(offset, (len(frames), 1)), Rotation.identity(len(frames))
            for channel, column in zip(channels, columns, strict=False):
                if channel.endswith("position"):
                    shift[:, "xyz".index(channel[0])] = column
                else:
                    turn = turn * Rotation.from_euler(channel[0], column[:, None], degrees=True)
            positions[name] = positions[parent] + turns[parent].apply(shift) if parent else shift
            turns[name] = turns[parent] * turn if parent else turn
    return {name: np.where(exists[:, None], places, np.nan) for name, places in positions.items()}

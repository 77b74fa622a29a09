"""The best placement of a tree of parts, by dynamic programming with distance transforms (equations 3 and 4).

    S = sum of appearance[i, t_i, x_i] + pairs[i, t_i, t_j] + springs[i, t_i] . (dx, dx², dy, dy²)

over the parts i with parents j, where (dx, dy) = x_i - x_j - anchors[i, t_i].
"""

from typing import NamedTuple

import numpy as np

from ...kernel import kernel

IMPOSSIBLE = -1e4
"""A score that nothing else outweighs, and that keeps the arithmetic finite."""


class Structure(NamedTuple):
    """For P parts of T types each. The root's rows are not read."""

    parents: np.ndarray
    """(P,) int32; parents come first."""
    pairs: np.ndarray
    """(P, T, T) co-occurrence bias of a part's type and its parent's."""
    anchors: np.ndarray
    """(P, T, 2) the usual way from the parent, in columns and rows."""
    springs: np.ndarray
    """(P, T, 4) weights of dx, dx², dy and dy²; those of the squares are negative."""


class Placement(NamedTuple):
    score: float
    types: np.ndarray
    """(P,)"""
    cells: np.ndarray
    """(P, 2) column and row."""


@kernel
def distance_transform(scores: np.ndarray, linear: float, square: float, anchor: float, out: np.ndarray) -> None:
    """out[q, line] = max over p of scores[line, p] + linear d + square d², with d = p - q - anchor.

    The upper envelope of parabolas of Felzenszwalb and Huttenlocher. `out` is transposed, ready for the other axis.
    """
    lines, length = scores.shape
    peaks, heights, starts = np.empty(length, np.int64), np.empty(length), np.empty(length)
    shift = anchor - linear / (2 * square)
    for line in range(lines):
        last = -1
        for p in range(length):
            if scores[line, p] <= IMPOSSIBLE:
                continue
            height, start = p * p + scores[line, p] / square, -np.inf
            while last >= 0:
                start = (height - heights[last]) / (2 * (p - peaks[last]))
                if start > starts[last]:
                    break
                last -= 1
            last += 1
            peaks[last], heights[last], starts[last] = p, height, start
        current = 0
        for q in range(length):
            if last < 0:
                out[q, line] = IMPOSSIBLE
                continue
            while current < last and starts[current + 1] < q + shift:
                current += 1
            d = peaks[current] - q - anchor
            out[q, line] = scores[line, peaks[current]] + (linear + square * d) * d


@kernel
def best_placement(scores: np.ndarray, structure: Structure) -> Placement:
    """The maximum of S. `scores` (P, T, rows, columns) holds the appearance, and gains each part's messages."""
    parents, pairs, anchors, springs = structure
    parts, kinds, rows, columns = scores.shape
    across, spread = np.empty((columns, rows), np.float32), np.empty((kinds, rows, columns), np.float32)
    message = np.empty(rows * columns, np.float32)
    for part in range(parts - 1, 0, -1):
        for kind in range(kinds):
            (linear_x, square_x, linear_y, square_y), (anchor_x, anchor_y) = springs[part, kind], anchors[part, kind]
            distance_transform(scores[part, kind], linear_x, square_x, anchor_x, across)
            distance_transform(across, linear_y, square_y, anchor_y, spread[kind])
        for parent_kind in range(kinds):
            message[:] = -np.inf
            for kind in range(kinds):
                bias, source = pairs[part, kind, parent_kind], spread[kind].ravel()
                for cell in range(len(message)):
                    value, best = source[cell] + bias, message[cell]
                    message[cell] = value if value > best else best
            target = scores[parents[part], parent_kind].ravel()
            for cell in range(len(message)):
                target[cell] += message[cell]

    types, cells = np.empty(parts, np.int64), np.empty((parts, 2), np.int64)
    types[0], cell = divmod(scores[0].argmax(), rows * columns)
    cells[0, 1], cells[0, 0] = divmod(cell, columns)
    # One search a part is cheaper than keeping every transform's arguments.
    for part in range(1, parts):
        parent, best = parents[part], -np.inf
        for kind in range(kinds):
            (linear_x, square_x, linear_y, square_y), bias = springs[part, kind], pairs[part, kind, types[parent]]
            for row in range(rows):
                dy = row - cells[parent, 1] - anchors[part, kind, 1]
                so_far = bias + (linear_y + square_y * dy) * dy
                for column in range(columns):
                    dx = column - cells[parent, 0] - anchors[part, kind, 0]
                    value = scores[part, kind, row, column] + so_far + (linear_x + square_x * dx) * dx
                    if value > best:
                        best, types[part], cells[part, 0], cells[part, 1] = value, kind, column, row
    return Placement(float(scores[0, types[0], cells[0, 1], cells[0, 0]]), types, cells)

"""Which pixels of a crop are the person's, as the keypoint network says."""

from typing import NamedTuple

import numpy as np

from ..kernel import kernel
from .crop import SIZE, Crop

_BLOCK = 16
"""Pixels in a block of 4 x 4."""


class Segmentation(NamedTuple):
    crop: Crop
    logits: np.ndarray
    """(blocks, 32): for each block of the crop, its pixels' `outline_logit` and then their `surface_logit`."""
    standoff: np.ndarray
    """(blocks,) metres from the skin to the cloth or hair that each block shows."""

    @property
    def mean_standoff(self) -> float:
        """Over the blocks on the person."""
        on_person = self.logits[:, _BLOCK:].mean(1) > 0
        return float(self.standoff @ on_person) / max(int(np.count_nonzero(on_person)), 1)

    @property
    def pixel_count(self) -> int:
        """How many readings lie on the person."""
        return int(np.count_nonzero(self.logits[:, _BLOCK:] > 0))

    def images(self) -> np.ndarray:
        """(2, SIZE, SIZE) every pixel's `outline_logit`, and its `surface_logit`."""
        return self.logits.reshape(SIZE // 4, SIZE // 4, 2, 4, 4).transpose(2, 0, 3, 1, 4).reshape(2, SIZE, SIZE)


@kernel
def _place(row: int, column: int) -> tuple[int, int]:
    return (row >> 2) * (SIZE >> 2) + (column >> 2), (row & 3) * 4 + (column & 3)


@kernel
def outline_logit(logits: np.ndarray, row: int, column: int) -> float:
    """That a crop pixel is within the person's outline."""
    block, within = _place(row, column)
    return logits[block, within]


@kernel
def surface_logit(logits: np.ndarray, row: int, column: int) -> float:
    """That a crop pixel's reading lies on the person."""
    block, within = _place(row, column)
    return logits[block, _BLOCK + within]

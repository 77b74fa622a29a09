"""RVL, Wilson's run-length and variable-length code for depth, apart so that only its users wait for Numba."""

from functools import partial

import numpy as np

from ..kernel_cache import cached_njit

ZEROS, READINGS, STEP = range(3)


@partial(cached_njit, nogil=True)
def decode(words: np.ndarray, depth: np.ndarray) -> bool:
    """Fills the flat, zeroed `depth`, and says whether `words` held exactly that many pixels.

    They hold a count of zeros, a count of readings, and each reading's zigzag step from the last, over and over.
    A number takes nibbles from the top of a word, three bits in each, lowest first; a fourth says that more follow.
    """
    at = readings = previous = value = shift = 0
    expected = ZEROS
    for word in words:
        for place in range(28, -1, -4):
            nibble = (np.int64(word) >> place) & 15
            value |= (nibble & 7) << shift
            if nibble & 8:
                shift += 3
                if shift > 30:
                    return False
                continue
            if expected == ZEROS:
                at += value
                expected = READINGS
            else:
                if expected == READINGS:
                    readings = value
                    if at + readings > depth.size:
                        return False
                else:
                    previous += (value >> 1) ^ -(value & 1)
                    depth[at] = previous & 0xFFFF
                    at, readings = at + 1, readings - 1
                if at == depth.size:
                    return True
                expected = STEP if readings else ZEROS
            value = shift = 0
    return False

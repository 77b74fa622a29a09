"""The decorator for the tracker's Numba kernels."""

from ..drivers.kernel_cache import Function, cached_njit

# Everything that lets loops vectorise, but not the assumption that there is no NaN or infinity.
_FAST_MATH = {"contract", "reassoc", "arcp", "nsz", "afn"}


def kernel(function: Function) -> Function:
    """Compile `function` on first use, to run without the GIL, and keep the result on disk."""
    return cached_njit(function, nogil=True, fastmath=_FAST_MATH, error_model="numpy")

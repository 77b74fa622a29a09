"""The decorator for the tracker's Numba kernels."""

from ..drivers.kernel_cache import Function, cached_njit

# Everything that lets loops vectorise, but not the assumption that there is no NaN or infinity.
_FAST_MATH = {"contract", "reassoc", "arcp", "nsz", "afn"}
_TUNING = f"{__package__}.tuning"


def kernel(function: Function) -> Function:
    """Compile `function` on first use, to run without the GIL, and keep the result on disk.

    What it calls is always inlined. A call goes to whichever copy of the callee was loaded first, and copies round
    differently, so a run that compiles would give other skeletons than one that loads the cache.
    """
    used = (function.__globals__.get(name) for name in function.__code__.co_names)
    if any(getattr(value, "__package__", None) == _TUNING for value in used):
        raise TypeError(f"{function.__name__} must take tuning constants as arguments: the cache would keep old values")
    return cached_njit(function, nogil=True, fastmath=_FAST_MATH, error_model="numpy", forceinline=True)

"""The tuning constants of `hybrid`, and of the parts that other trackers share with it. One file for each stage.

Code reads them when it needs them, as `tuning.search.NEW_AT`, and hands them to kernels as arguments. So no change
recompiles anything, and a script can try a value:

    from posewire.trackers import tuning

    tuning.terms.KEYPOINT_WEIGHT = 4.0

Not here: sizes and indexes, what a network was trained with (`detect/crop.py`, `detect/overview.py`), the
constants of the papers' methods, which stand beside their equations in `reference/`, and the definitions of postures
and gestures in `interaction/`.
"""

from . import checks, color, detection, fitter, floor, hands, output, refine, rig, search, silhouettes, terms, tracks

__all__ = [
    "checks",
    "color",
    "detection",
    "fitter",
    "floor",
    "hands",
    "output",
    "refine",
    "rig",
    "search",
    "silhouettes",
    "terms",
    "tracks",
]

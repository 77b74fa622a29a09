"""The report's tables, as rows of text."""

from collections.abc import Mapping

import numpy as np

from . import published
from .methods import ABLATIONS
from .metrics import Accuracy
from .results import BodySizes, Figures

Row = Mapping[str, object]
Methods = Mapping[str, Figures]
PAPER_MARK = " †"
"""Ends the first cell of a row that a paper's authors measured."""

_LENGTHS = {
    **{"upper_body": "UBL", "lower_body": "LBL", "shoulder_neck": "SND", "head_neck": "HND", "leg_hip": "LHD"},
    **{"upper_arm": "BAL", "forearm": "FAL", "thigh": "BLL", "shank": "FLL"},
}
_ACCURACY_TITLES = ("Mean, mm", "Deviation, mm", "A(10), %")
_KEYPOINT_GROUPS = ("head", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
_KEYPOINT_METRICS = {"apk": "APK, %", "pck": "PCK, %", "error_px": "Error, px"}
_SWITCHED_OFF = dict(zip(ABLATIONS, ("SLQE", "Inverse kinematics", "Depth channel"), strict=True))


def number(value: float | None, digits: int = 1) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def _three(accuracy: Accuracy) -> tuple[str, str, str]:
    return (
        number(accuracy.mean_mm),
        number(accuracy.deviation_mm),
        number(accuracy.curve[10] if accuracy.share else None),
    )


def _paper(method: str) -> str:
    return f"{method}, as {published.ROLES[method]}{PAPER_MARK}"


def overview(methods: Methods) -> list[Row]:
    return [
        {
            "Tracker": name,
            "Found, %": number(own.found),
            "Ghosts": own.ghosts,
            **dict(zip(_ACCURACY_TITLES, _three(own.all_joints), strict=True)),
            "Confident, %": number(own.confident.share),
            "Their mean, mm": number(own.confident.mean_mm),
            "Start-up, s": number(own.start_up_seconds, 2),
            "ms a frame": number(own.compute_ms),
        }
        for name, own in methods.items()
    ]


def published_overview() -> list[Row]:
    return [
        {"Tracker": _paper(method)}
        | {title: pair.split(" /")[0] for title, pair in zip(_ACCURACY_TITLES, cells, strict=True)}
        | {"Confident, %": published.ESTIMATED[method], "Start-up, s": published.START_UP[method]}
        for method, cells in published.ACCURACY["aggregate"].items()
    ]


def accuracy(experiment: str, methods: Methods) -> list[Row]:
    rows: list[Row] = []
    for name, own in methods.items():
        sets = [own.all_joints, *([own.confident_of_disjoint] if own.confident_of_disjoint else [])]
        cells = map(" / ".join, zip(*map(_three, sets), strict=True))
        rows.append(
            {"Tracker": name, **dict(zip(_ACCURACY_TITLES, cells, strict=True))}
            | {"Estimated, %": number(own.all_joints.share), "Confident, %": number(own.confident.share)}
            | {"Own confident: mean / deviation / A(10)": " / ".join(_three(own.confident))}
            | {"As the paper's body: mean, mm": number(own.paper_body.mean_mm)}
        )
    theirs = published.ACCURACY[experiment.partition(",")[0]]
    return rows + [{"Tracker": _paper(m), **dict(zip(_ACCURACY_TITLES, c, strict=True))} for m, c in theirs.items()]


def by_recording(recordings: Mapping[str, Methods]) -> list[Row]:
    def cell(own: Figures) -> str:
        mean, deviation, within = _three(own.all_joints)
        return f"{mean} ± {deviation} ({within}; {own.confident.share:.0f})"

    return [
        {"Recording": recording} | {name: cell(own) for name, own in methods.items() if name not in ABLATIONS}
        for recording, methods in recordings.items()
    ]


def length_errors(sizes: BodySizes) -> list[Row]:
    rows: list[Row] = [
        {"Tracker": name}
        | {short: number(errors.get(length)) for length, short in _LENGTHS.items()}
        | {
            "Mean": number(np.mean([*errors.values()]).item(), 2),
            "Deviation": number(np.std([*errors.values()]).item(), 2),
        }
        for name, errors in sizes.errors_cm.items()
        if errors and name not in ABLATIONS
    ]
    return rows + [{"Tracker": _paper(m), "Mean": a, "Deviation": b} for m, (a, b) in published.LENGTH_ERRORS.items()]


def lengths(sizes: BodySizes) -> list[Row]:
    sources = {"truth": sizes.truth} | {name: own for name, own in sizes.estimated.items() if name not in ABLATIONS}
    return [
        {"Subject": subject, "From": name}
        | {short: number(100 * own[subject][length]) for length, short in _LENGTHS.items() if length in own[subject]}
        for subject in sizes.truth
        for name, own in sources.items()
        if subject in own
    ]


def _group_score(own: Figures, metric: str, groups: tuple[str, ...]) -> float | None:
    """The mean over the groups, each of which is the mean of its left and right."""
    sides = [
        [s[metric] for joint, s in own.keypoints.items() if joint.endswith(group) and metric in s] for group in groups
    ]
    return float(np.mean([np.mean(scores) for scores in sides if scores])) if any(sides) else None


def keypoints(methods: Methods) -> list[Row]:
    ours: list[Row] = [
        {"Tracker": name, "Metric": title}
        | {group.title(): number(_group_score(own, metric, (group,))) for group in _KEYPOINT_GROUPS}
        | {"Average": number(_group_score(own, metric, published.KEYPOINT_COLUMNS))}
        for name, own in methods.items()
        for metric, title in _KEYPOINT_METRICS.items()
    ]
    titles = *map(str.title, published.KEYPOINT_COLUMNS), "Average"
    return ours + [
        {"Tracker": method + PAPER_MARK, "Metric": title, **dict(zip(titles, map(number, own[metric]), strict=True))}
        for method, own in published.KEYPOINTS.items()
        for metric, title in _KEYPOINT_METRICS.items()
    ]


def ablations(methods: Methods) -> list[Row]:
    """Nothing, unless `parts` ran both whole and with something switched off."""
    whole = methods.get("parts")
    if whole is None or not any(name in methods for name in ABLATIONS):
        return []
    return [
        {
            "Switched off": title,
            "Found, %": number(own.found),
            "Mean, mm": number(mean := own.all_joints.mean_mm),
            "Worth, mm": number(mean - whole.all_joints.mean_mm if mean and whole.all_joints.mean_mm else None),
            "A(10), %": number(own.all_joints.curve[10]),
            "PCK, %": number(_group_score(own, "pck", published.KEYPOINT_COLUMNS)),
            "Elbow and knee error, px": number(_group_score(own, "error_px", ("elbow", "knee"))),
        }
        for name, title in ({"parts": "Nothing"} | _SWITCHED_OFF).items()
        if (own := methods.get(name))
    ]

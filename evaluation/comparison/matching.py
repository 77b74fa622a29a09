"""Pairs a method's skeletons with the people who are really there, frame by frame."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from ...drivers.frame import Camera, Frame
from ..datasets.labels import Skeletons, nobody
from .keypoint_metrics import Guesses, judge_guesses

SAME_PERSON = 0.5
"""Metres of median joint distance within which a skeleton is that person's."""
_LEAST_IN_VIEW = 4
"""Labelled joints inside the image, for a person to count as there."""


class Matches(NamedTuple):
    """A row for each person in each frame. Positions are (N, 23, 3) in the first camera's frame, or NaN."""

    truth: np.ndarray
    found: np.ndarray
    tracked: np.ndarray
    true_pixels: np.ndarray
    found_pixels: np.ndarray
    person: np.ndarray
    """(N,) their place among that frame's labels."""
    elapsed: np.ndarray
    compute_ms: np.ndarray


class FrameScore(NamedTuple):
    matches: Matches
    guesses: Guesses
    ghosts: int


def project(camera: Camera, points: np.ndarray) -> np.ndarray:
    """Pixels (..., 2); NaN for points that are unknown or behind the camera."""
    before = points[..., 2:] > 0.05
    return np.where(before, camera.project(np.where(before, points, 1.0)), np.nan) if points.size else points[..., :2]


def _median_distance(a: np.ndarray, b: np.ndarray) -> float:
    distances = np.linalg.norm(a - b, axis=1)
    return float(np.nanmedian(distances)) if np.isfinite(distances).any() else np.inf


def score_frame(frame: Frame, people: np.ndarray, predicted: Skeletons) -> FrameScore:
    """A skeleton on someone who is out of view counts neither for nor against."""
    costs = np.array([[_median_distance(person, one) for one in predicted.positions] for person in people])
    costs = costs.reshape(len(people), len(predicted.positions)).clip(max=SAME_PERSON)
    rows, columns = linear_sum_assignment(costs)
    close = costs[rows, columns] < SAME_PERSON
    rows, columns, own = rows[close], columns[close], nobody(len(people))
    own.positions[rows], own.tracked[rows] = predicted.positions[columns], predicted.tracked[columns]

    camera = frame.camera
    pixels = project(camera, people)
    there = ((pixels >= 0) & (pixels < (camera.width, camera.height))).all(2).sum(1) >= _LEAST_IN_VIEW
    same = np.ones(len(people))
    fields = people, own.positions, own.tracked, pixels, project(camera, own.positions), np.arange(len(people))
    timing = same * frame.elapsed, same * (predicted.compute_ms or 0)
    judged = np.setdiff1d(np.arange(len(predicted.positions)), columns[~there[rows]])
    return FrameScore(
        Matches(*(field[there] for field in (*fields, *timing))),
        judge_guesses(pixels[there], project(camera, predicted.positions[judged]), predicted.confidence[judged]),
        len(predicted.positions) - len(columns),
    )


def joined(scores: list[FrameScore]) -> FrameScore:
    matches, guesses, ghosts = zip(*scores, strict=True)
    return FrameScore(
        Matches(*map(np.concatenate, zip(*matches, strict=True))),
        Guesses(*map(np.concatenate, zip(*guesses, strict=True))),
        sum(ghosts),
    )

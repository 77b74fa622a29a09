"""One person's poses over a window of moments: fitted where they were seen, and carried across short gaps."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from .. import tuning
from ..body.model import BodyState
from .measured_pose import MeasuredPose
from .own_body import OwnBody
from .passes import best_fits
from .smoother import smoothed


class Stretch(NamedTuple):
    """Moments in a row, in each of which a person has a pose."""

    moments: range
    states: list[BodyState]


def stretches(
    body: OwnBody,
    times: np.ndarray,
    settled: Mapping[int, BodyState],
    measured_poses: Mapping[int, MeasuredPose],
    smoothing: bool,
) -> list[Stretch]:
    """Both mappings are by the moment's index in `times`, in order. The `settled` ones come first, and in a row."""
    pelvises = {index: state.position for index, state in settled.items()}
    pelvises |= {index: measured_pose.state.position for index, measured_pose in measured_poses.items()}
    runs: list[list[int]] = []
    for index, pelvis in pelvises.items():
        last = runs[-1][-1] if runs else None
        if last is None or not _bridged(times[index] - times[last], pelvis - pelvises[last], index - last):
            runs.append([])
        runs[-1].append(index)

    result = []
    for run in runs:
        known = {index: settled[index] for index in run if index in settled}
        held, seen = len(known), run[len(known) :]
        if seen:
            fits = best_fits(body, times[seen], [measured_poses[index] for index in seen], known.get(run[held - 1]))
            moments = range(run[0], run[-1] + 1)
            states = _filled(times, run, [*known.values(), *fits])
            evidence = [measured_poses[index].evidence if index in measured_poses else None for index in moments]
            result.append(Stretch(moments, smoothed(body.model, times[moments], states, evidence, held, smoothing)))
    return result


def _bridged(seconds: float, move: np.ndarray, moments: int) -> bool:
    tuned = tuning.refine
    within_reach = moments == 1 or np.linalg.norm(move) <= tuned.BRIDGE_SLACK + tuned.FASTEST_BRIDGE * seconds
    return bool(seconds <= tuned.LONGEST_BRIDGE and within_reach)


def _filled(times: np.ndarray, indexes: Sequence[int], states: Sequence[BodyState]) -> list[BodyState]:
    """With a state, evenly on the way, for each index that is missing."""
    filled = [states[0]]
    for (start, one), (end, other) in pairwise(zip(indexes, states, strict=True)):
        shares = (times[start + 1 : end] - times[start]) / (times[end] - times[start] + 1e-9)
        filled += [*(_between(one, other, share) for share in shares.tolist()), other]
    return filled


def _between(one: BodyState, other: BodyState, share: float) -> BodyState:
    turn = Rotation.from_matrix(other.root @ one.root.T) ** share
    position, angles = (
        one.position + share * (other.position - one.position),
        one.angles + share * (other.angles - one.angles),
    )
    return BodyState(position, (turn.as_matrix() @ one.root).astype(np.float32), angles, one.shape)

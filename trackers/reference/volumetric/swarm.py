"""Particle swarm optimisation, with Clerc and Kennedy's constriction."""

import numpy as np

from ...kernel import kernel
from .objective import Problem, discrepancy

_CONSTRICTION, _OWN_PULL, _SOCIAL_PULL = 0.6, 2.05, 2.05


@kernel
def search(
    problem: Problem, pose: np.ndarray, free: np.ndarray, starts: np.ndarray, limits: np.ndarray, randoms: np.ndarray
) -> np.ndarray:
    """`pose` with the best values found for its parameters `free` (D,).

    Particles begin at `starts` (N, D) and stay within `limits` (2, 35). `randoms` (generations, N, D, 2) is uniform.
    """
    places, speeds, trial = starts.copy(), np.zeros_like(starts), pose.copy()
    bests, costs, leader = starts.copy(), np.full(len(starts), np.inf), 0
    for generation in range(len(randoms)):
        for particle in range(len(places)):
            for d in range(len(free)):
                if generation:
                    own_share, social_share = randoms[generation, particle, d, 0], randoms[generation, particle, d, 1]
                    own = _OWN_PULL * own_share * (bests[particle, d] - places[particle, d])
                    social = _SOCIAL_PULL * social_share * (bests[leader, d] - places[particle, d])
                    speeds[particle, d] = _CONSTRICTION * (speeds[particle, d] + own + social)
                moved = places[particle, d] + speeds[particle, d]
                trial[free[d]] = places[particle, d] = min(max(moved, limits[0, free[d]]), limits[1, free[d]])
            cost = discrepancy(problem, trial)
            if cost < costs[particle]:
                costs[particle] = cost
                for d in range(len(free)):
                    bests[particle, d] = places[particle, d]
                if cost < costs[leader]:
                    leader = particle
    for d in range(len(free)):
        trial[free[d]] = bests[leader, d]
    return trial

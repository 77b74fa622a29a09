"""The skeleton-constrained linear quadratic estimator (section 2.2): one Kalman filter over all parts.

Each part has a position, a velocity and an acceleration. The three axes of space follow the same model, so the state
is a (3 P, 3) matrix with one covariance. The unit of time is a frame at 30 a second.
"""

import numpy as np

_OWN = np.array([[0.0, 1, 0], [0, 0, 1], [0, 0, 0]])
"""A1 of equation 8, less the identity. A2 of equation 9 is its negative."""
_PROCESS_NOISE = np.array([1.0, 0.1, 0.001])
_MEASUREMENT_NOISE = 0.5
"""Variances, of which only the ratios matter."""
_OUTLIER_AT = 0.25
"""Metres from its prediction at which a detection's variance has doubled; it rises with the fourth power."""
_PATIENCE = 2
"""Frames in a row for which a detection may be disbelieved."""
_LONGEST_GAP = 0.25
"""Seconds after which the filter starts afresh."""


def transition(parents: np.ndarray, frames: float) -> np.ndarray:
    """A of equation 10: a part moves by its own velocity less its parent's."""
    links = np.eye(len(parents)) - (parents[:, None] == np.arange(len(parents)))
    return np.eye(3 * len(parents)) + frames * np.kron(links, _OWN)


def choose(detected: np.ndarray, filtered: np.ndarray, last: np.ndarray) -> np.ndarray:
    """Equation 15: of the filter's estimate and the last solution, the one nearer to the detection."""
    return filtered if np.linalg.norm(detected - filtered) <= np.linalg.norm(detected - last) else last


class SkeletonFilter:
    def __init__(self, parents: np.ndarray) -> None:
        self._parents, self._time = parents, -np.inf
        self._state = self._covariance = self._last = self._outliers = np.zeros(0)

    def update(self, time: float, detected: np.ndarray) -> np.ndarray:
        """The solution (P, 3) for this frame's detections."""
        count, seconds, self._time = len(detected), time - self._time, time
        if not 0 < seconds <= _LONGEST_GAP:
            self._state, self._covariance = (
                np.zeros((3 * count, 3)),
                np.diag(np.tile([_MEASUREMENT_NOISE, 3, 0.1], count)),
            )
            self._state[::3], self._last, self._outliers = detected, detected, np.zeros(count)
            return detected
        step = transition(self._parents, 30 * seconds)
        state = step @ self._state
        covariance = step @ self._covariance @ step.T + np.diag(np.tile(_PROCESS_NOISE * 30 * seconds, count))
        excess = (((detected - state[::3]) ** 2).sum(1) / _OUTLIER_AT**2) ** 2
        self._outliers = np.where(excess > 1, self._outliers + 1, 0)
        # A part that stays far from its prediction has really gone there: move it, but learn no speed from the jump.
        jumped = np.flatnonzero(self._outliers > _PATIENCE)
        covariance[3 * jumped, 3 * jumped] += 1e4
        excess[jumped] = self._outliers[jumped] = 0
        noise = np.diag(_MEASUREMENT_NOISE * (1 + excess))
        gain = np.linalg.solve(covariance[::3, ::3] + noise, covariance[::3]).T
        self._state = state + gain @ (detected - state[::3])
        covariance -= gain @ covariance[::3]
        self._covariance = (covariance + covariance.T) / 2
        self._last = choose(detected, self._state[::3], self._last)
        return self._last

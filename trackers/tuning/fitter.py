"""One body from frame to frame: the solver's schedules, the prediction, restarts, and what is learned on the way."""

from .iteration import Iteration

# Schedules
FOLLOW = Iteration(400, 200, 3.0), Iteration(800, 350, 1.5), Iteration(2400, 900, 1.0)
"""From the predicted pose, in every frame."""
SETTLE = FOLLOW[1:]
"""After a fit that moved far, and after a restart that has won."""
KEYPOINTS_ALONE = (Iteration(0, 0, 10.0),) * 2
"""Before `RESTART`, when the whole body starts from the detected keypoints."""
RESTART = Iteration(400, 200, 3.0), Iteration(600, 350, 1.5), Iteration(1000, 500, 1.0)
"""For a second fit, of some limbs or of the whole body."""
COMPARE = RESTART[-1]
"""How finely the energies of the two fits are measured."""
SETTLE_BEYOND = 0.06
"""Metres that a keypoint may move from its prediction before the fit gets more iterations."""

# Prediction
VELOCITY_SHARE = 0.75
"""Share of the last velocity that the next pose is predicted with."""
LONGEST_PREDICTION = 0.12
"""Seconds for which the pose is extrapolated at most."""
GAP_POWER = 2.5
"""The prediction's weight falls with this power of the time between frames."""
PELVIS_TIME = 0.3
"""Seconds over which the pelvis's velocity is averaged."""
LONGEST_COAST = 0.5
"""Seconds for which that velocity carries along someone who is not seen."""

# Restarts
RESTART_AT = 2.5
"""Mismatch between a keypoint and its target at which a second fit is tried; in multiples of the target's error."""
MISMATCH_TOLERANCE = 0.015
"""Metres added to that error."""
RESTART_MARGIN = 3.0
"""Energy by which the second fit must win."""
ABOUT_TURN_MARGIN = 25.0
"""The same if it faces the other way, which nobody does between frames."""
COMPARE_GUESSES = 0.3
"""Share of their weight that keypoints and pose prior have in that contest, so that no guess moves a hidden limb."""

# Shape
SHAPE_MEMORY = 0.997
"""Share of what is known of the shape that lasts for 1/30 s, once the track has settled."""
SHAPE_WARM_UP = 2
"""After n fits, at most n / (n + this) of it lasts: a track's first fits are its worst."""
SHORTEST, TALLEST = 0.7, 2.3
"""Metres to which the standing height is clipped."""

# Noise
LEAST_TARGET_ERROR = 0.006
"""Metres added to every detector's own estimate of its error."""
FIRST_NOISE, MOST_NOISE = 0.02, 0.15
"""Metres of a view's noise: before it is measured, and at most."""
NOISE_FLOOR, NOISE_GAIN = 0.005, 1.5
"""A view's noise measures this many metres plus this multiple of its inliers' residual, added in squares."""
NOISE_RATE = 0.5
"""Share of the way to that measurement that the noise goes in a frame."""

"""Refining a whole recording: see `refine/`. A frame, as a unit, is 1/30 s."""

from .iteration import Iteration

# Time
LOOK_BACK, MOST_LOOKED_BACK = 1.5, 45
"""Seconds, and the most moments, for which depth images are kept, to follow someone back from where they were found."""
LONGEST_BRIDGE = 1.5
"""Seconds without a measured pose across which a skeleton is carried."""
FASTEST_BRIDGE, BRIDGE_SLACK = 3.0, 0.5
"""Metres a second, and metres beside that, by which the pelvis may move meanwhile."""
WINDOW, LOOK_AHEAD = 8.0, 2.0
"""Seconds that are finished at a time, and seconds after them that are fitted with them; more than LONGEST_BRIDGE."""
MOST_MOMENTS = 480
"""In each of those two, however fast the camera."""

# One id for each person: see `returning`
SAME_BUILD, OTHER_BUILD = 0.025, 0.035
"""Metres, as an RMS between two bodies' surfaces: up to which builds agree, and beyond which they differ."""
BUILD_KNOWN_AFTER = 15
"""Measured poses after which a visit's build can speak against someone."""
SAME_BRIGHTNESS, SAME_HUE = 0.4, 0.08
"""Of the logarithms of the ratios of a patch's red, green and blue: their greatest mean, and greatest deviation."""
BLACK_LEVEL = 15
"""8-bit levels added before those ratios are taken, as the hue of dark cloth is noise."""

# The energy, where it differs from the live fit's
FREE_SIGMA_SHARE, FREE_TOLERANCE_SHARE = 0.6, 0.5
"""Factors on FREE_SIGMA, and on FREE_SLACK and FREE_MARGIN: a surface that is the person's own needs less room."""

# One body for each person
KEYFRAME_STRIDE, MOST_KEYFRAMES = 5, 64
"""The body is fitted to every nth measured pose; the stride doubles when that would make more than the most."""
BODY_SCHEDULE = (Iteration(2400, 900, 1.0),) * 5
"""Each iteration covers all keyframes."""
BODY_STEP = 1.3
"""Factor on each step. Points slide along the surface to new partners, so a plain step always falls short."""
BODY_SHAPE_SHARE, BODY_KEYPOINT_SHARE = 0.5, 0.5
"""Factors on SHAPE_WEIGHT and KEYPOINT_WEIGHT: many frames average out the depth's noise, but not a detector's bias."""
RELIEF_COUNT, RELIEF_WIDTH, RELIEF_DEPTH = 80, 0.1, 0.005
"""How many smooth bumps the clothes may add to the model's surface, and the metres of their width and usual depth."""

# Choosing between the forward and the backward fit
CHOICE_GUESSES = 0.5
"""Share of their weight that keypoints and pose prior have in it."""
JUMP_COST, JUMP_SCALE = 2.0, 0.05
"""A keypoint that moves by d in a frame costs JUMP_COST * log(1 + (d / JUMP_SCALE)²); the scale is in metres."""

# Smoothing: see `smoothed`
SMOOTH_SCHEDULE = (Iteration(2400, 900, 1.0),) * 3
"""Each iteration covers a whole window."""
KEYPOINT_ACCELERATION = 0.005
"""Metres a frame²; a keypoint's usual one."""
ANGLE_ACCELERATION, ANGLE_SPEED = 0.02, 0.04
"""Radians a frame² and a frame; a joint angle's usual ones."""
MOTION_REACH = 2.0
"""Multiples of each of those three beyond which its pull fades, so that a kick stays sharp."""
PLANTED_SLIP, PLANTED_BELOW = 0.001, 0.003
"""Metres a frame: by which a resting foot moves, and the mean speed beyond which it is not taken to rest."""
PLANTED_OVER = 7
"""Measured poses over which that mean is taken."""

"""The terms of the fit, whose energies are negative log likelihoods. Each term's docstring has its formula.

Kernels get these as the fields of `fit.constants.Constants`.
"""

# Depth points
POINT_WEIGHT = 1.4
"""Measurements that one point counts as; neighbours share their errors."""
POINT_REACH = 2.3
"""Multiples of a view's noise beyond which a point counts as an outlier."""
POINT_PATCH = 0.04
"""Metres from where it touches the body up to which a sphere stands for the surface."""
POINT_FACING = 0.15
"""Cosine up to which a sphere that is turned away still counts as seen."""
MOST_NOISE_ACROSS = 0.018
"""Metres. A camera knows a point's direction well, so any more noise than this lies along its axis."""
CORRELATION_POWER = 2.2
"""Such noise comes in patches. A point counts for less by this power of how much larger it is than across."""
SWELL = 1.2
"""Stereo matching grows near things. Metres by which points lie outside the body, per metre of excess noise."""
SWELL_FROM = 0.012
"""Metres of noise up to which a sensor is taken not to swell what it sees."""
MOST_SWELL = 0.008
"""Metres."""

# Free space
FREE_MARGIN = 0.06
"""Metres by which the surface must float before the measured depth to be in free space."""
FREE_SIGMA = 0.05
"""Metres; how hard such surface is pulled to the nearest depth point."""
FREE_SLACK = 0.025
"""Metres that this point may be away from a surface that fits, as points are that sparse."""
FREE_REACH = 0.1
"""Metres beyond which the pull fades."""
FREE_SAMPLES = 1000
"""However many samples take part, they weigh as much as this many."""

# Keypoints
KEYPOINT_WEIGHT = 1.9
"""Factor on the term."""
KEYPOINT_INFLATION = 0.25
"""Metres of a target's own error at which that error is doubled."""
KEYPOINT_REACH = 3.0
"""Multiples of a target's error beyond which its pull fades."""

# Collisions and the floor
COLLISION_SIGMA = 0.015
"""Metres of a limb inside another part."""
COLLISION_CLEARANCE = 0.01
"""Metres from a probe to a surface; less than a limb's radius, as flesh and clothes give way."""
COLLISION_DEEPEST = 0.14
"""Metres from the nearest sample beyond which a probe is not pushed."""
FLOOR_SIGMA = 0.015
"""Metres of surface under the floor."""
FLOOR_GIVE = 0.02
"""Metres allowed: the floor is not known better, and the model's toes do not bend."""
FLOOR_REACH = 0.04
"""Metres beyond which the push fades, so that a wrong floor or a stair does little harm."""

# Priors
POSE_WEIGHT = 1.4
"""Factor on the learned mixture of poses."""
LIMIT_SIGMA = 0.03
"""Radians past a joint's limit."""
MOTION_WEIGHT = 0.4
"""Factor on the learned change of joint angles."""
SHAPE_WEIGHT = 1.2
"""Factor on the population's shape, which is added each frame."""

# The solver
COARSE_SAMPLES = 800
"""Samples that are enough for the terms that only keep the body out of somewhere."""
DAMPING = 1.0
"""Energy per square radian or square metre of a step of the pose."""
LONGEST_TURN = 0.7
"""Radians in one step; further than that the linearisation means nothing."""

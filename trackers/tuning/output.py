"""What is reported of a person: confidence, smoothing and foot contact."""

# Confidence
LEAST_SUPPORT = 2.5
"""Depth points over a joint for it to count as seen."""
SUPPORT_RADIUS, DEEP_SUPPORT_RADIUS = 0.12, 0.21
"""Metres within which those lie: for a limb's joint, and for one deep in the trunk or the head."""
HALF_CONFIDENCE = 0.09
"""Metres of expected error at which a joint's confidence is one half."""
UNSEEN_CONFIDENCE, COASTING_CONFIDENCE = 0.6, 0.3
"""Factors on the confidence of a joint that is not seen, and of a person who is not."""
TRACKED_AT = 0.5
"""Confidence above which a joint that is seen counts as tracked."""

# Smoothing: see `Smoother`
RESTING_TIME = 0.16
"""Seconds: the filter's memory at rest."""
TREND_TIME = 0.04
"""Seconds: the memory of the velocity, and of the trend of the filter's misses."""
HALF_GAIN_TREND = 0.009
"""Metres of trend at which the gain is halfway up."""
HALF_GAIN_SPEED = 0.35
"""Metres a second at which the gain is halfway up."""
LEVER = 0.1
"""Metres from its joint at which a bone's turning is measured."""

# Feet
HIGHEST_BALL, HIGHEST_ANKLE = 0.07, 0.11
"""Metres above the floor up to which either touches it."""
FASTEST_PLANTED = 0.45
"""Metres a second at which a planted foot may move."""
PLANTED_ERROR = 0.018
"""Metres by which a planted foot gives in the next fit."""
PLANTED_FOR = 0.05
"""Seconds between two fits up to which it is held at all."""

# Hidden feet: see `standing_targets`
HIDDEN_ANKLE_SUPPORT = 10
"""Depth points over an ankle under which it counts as hidden."""
LOWEST_STANDING, HIGHEST_STANDING = 0.4, 0.65
"""The hips' height, as a share of the person's, between which they stand."""
ANKLE_HEIGHT = 0.08
"""Metres above the floor."""
STANCE_ERROR, ANKLE_HEIGHT_ERROR = 0.1, 0.03
"""Metres by which such an ankle may lie elsewhere: along the floor, and in height."""

"""Finding and keeping a single camera's floor."""

# Planes
PATCH_COLUMNS = 48
"""Patches along the image's longer side."""
LEAST_SUPPORT = 0.015
"""Share of the image that a plane must cover."""

# What can be a floor
LOWEST_CAMERA, HIGHEST_CAMERA = 0.08, 6.0
"""Metres above the floor at which a camera can be."""
MOST_BEYOND = 0.05
"""Share of the image that may lie beneath a floor: reflections, a stairwell."""
BEYOND_A_SUPPORT = 0.1
"""The same until someone has stood on it, as a share of the floor's own part of the image."""
ASSUMED_HEIGHT = 1.0
"""Metres above the floor at which a camera is taken to be while nothing says otherwise."""
PARALLEL = 0.95
"""Cosine at which two planes face the same way."""
UP_BY_GRAVITY, UP_BY_PERSON, UP_AS_STOOD_ON, UP_AS_ASSUMED = 0.97, 0.88, 0.8, 0.35
"""Least cosines between a floor's normal and what says where up is: an IMU, someone who stands, or the last floor."""
SAME_GRAVITY = 0.998
"""Cosine within which an assumed floor does not follow the IMU."""

# Following it
SEARCH_EVERY, CHECK_EVERY = 1.0, 0.15
"""Seconds between searches for a missing floor, and between checks of a known one."""
STILL_DEGREES, STILL_METRES = 1.2, 0.035
"""Within which a floor counts as unchanged."""
SETTLE_FOR = 1.0
"""Seconds until a camera that has moved counts as still."""
ANOTHER_DEGREES, ANOTHER_METRES = 12.0, 0.2
"""Beyond which a plane is another one, and not the same one measured again."""
STOOD_ON_DEGREES, STOOD_ON_METRES = 20, 0.3
"""Within which it is still the floor on which someone has stood."""
MOVED_SHARE, MOVED_EACH_WAY = 0.7, 0.15
"""Share of the picture that changes when the camera moves: in all, or both nearer and further."""

# What people say of it
SURELY_A_PERSON = 2.0
"""Log odds, in one frame, at which a person is heard."""
CHECKED_POINTS, CHECKED_WEIGHT = 300, 0.8
"""How many of their points the floor is checked against, and the least weight of those."""
BENEATH, BENEATH_SHARE = 0.15, 0.03
"""Metres beneath a plane, and the share of a person's points there, that show it to be no floor."""
REJECT_AFTER = 0.25
"""Seconds for which a floor must be contradicted."""
POINTS_COUNT_FOR = 2.0
"""Seconds for which a person's points rule out new floors."""
STRAIGHT, UPRIGHT = 0.9, 0.85
"""Cosines: between a straight person's axis and their legs and trunk, and between that axis and a floor's normal."""
SOLES_WITHIN, ANKLES_WITHIN, LYING_WITHIN = 0.25, 0.3, 1.0
"""Metres from the floor to the soles of someone who stands on it, to their ankles, and to a lying person's pelvis."""
FOOT_HEIGHT = 0.03
"""Metres from the sole to the foot's keypoint."""

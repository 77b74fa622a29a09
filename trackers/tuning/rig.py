"""Noticing that a camera of a rig no longer stands where the rig file says."""

CHECK_EVERY = 0.5
"""Seconds between checks."""
CHECKS_IN_A_ROW = 3
"""Checks that must agree before anything is reported."""

# One camera's own pictures
PICTURE_COLUMNS = 40
"""Cells across the coarse depth image in which change is measured."""
MOST_CHANGE = 0.55
"""Share of the picture that people may change."""
LEAST_FURTHER = 0.15
"""Share of it that a turned camera sees further away."""
REVEALED = 0.3
"""Metres behind the background at which a reading takes its place."""
FLOOR_COSINE, FLOOR_WITHIN = 0.9, 0.35
"""The cosine to y and the metres from y = 0 within which a plane is the floor, and not furniture."""
FLOOR_DEGREES, FLOOR_METRES = 3.0, 0.08
"""By which the floor that it sees may differ from y = 0."""
FINE_TOLERANCE = 0.3
"""Share of the usual tolerance for a change of depth at which a turn of a few degrees shows."""
MORE_CHANGE = 0.1
"""Share of its picture by which one camera's must have changed more than another's for that to tell them apart."""

# Where two cameras see people
COMPARE_EVERY = 0.09
"""Seconds between comparisons."""
LEAST_COMPARISONS = 3
"""That a check needs."""
MOST_OFFSET = 0.15
"""Metres between where two cameras see a person's trunk."""
SAME_PERSON = 0.6
"""Metres within which two cameras' trunks are taken for one person's."""
SAME_POSE = 0.11
"""Mean metres between keypoints within which a turn or a swap has explained the difference."""
BETTER = 0.7
"""Share of the distance that the other explanation leaves, under which one is preferred."""

# A moving camera's poses
MOST_BENEATH = 0.1
"""Share of the picture that may lie more than `FLOOR_WITHIN` beneath y = 0."""
ODOMETRY_CHECKS = 2
"""Checks in a row that must find the floor elsewhere before that is reported."""

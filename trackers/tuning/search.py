"""Searching for people whom no track explains. A score is the finder's, from 0 to 1."""

# When
SOONEST, LATEST = 0.06, 0.5
"""Seconds between searches: when something moves, and when nothing does."""
EAGER_FOR = 0.15
"""Seconds at the start in which every frame is searched."""

# Which guesses get a crop
WEAK_SCORE = 0.4
"""The score under which a guess is weak, and which a blob of motion gets."""
MOST_CROPS, MOST_WEAK_CROPS = 10, 1
"""How many guesses, and how many weak ones, are checked in one frame."""
REJECTED_FOR, BETTER_BY = 2.0, 0.2
"""Seconds for which furniture is not checked again, unless its score rises by that much."""
ALWAYS_CHECK = 0.7
"""The score at which it is checked regardless."""
SAME_PLACE_ACROSS, SAME_PLACE_ALONG = 0.25, 0.2
"""Metres across the ray, and along it plus a tenth of the distance, within which two guesses are one."""

# Who gets a track
SMALL_BELOW, SMALL_PENALTY = 1.3, 1.5
"""Metres of height under which a person is rare and a lamp common, and the log odds against someone so small."""
FINDER_VOTE = 4.0
"""Log odds for each unit of score above `WEAK_SCORE`."""
NEW_AT = 0.0
"""Log odds at which someone is worth a track."""

# The motion detector
MOTION_COLUMNS = 48
"""Cells along the image's longer side."""
LEAST_MOVING_CELLS = 3
"""For a blob."""
BLOB_RADIUS = 0.8
"""Metres within which moving cells make one blob."""
PERSONAL_SPACE = 0.35
"""Metres around a tracked keypoint in which motion is that person's."""

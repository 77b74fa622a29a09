"""The warnings about too many people and about a wrong scale."""

# People without a track
LIKELY_SCORE = 0.4
"""The finder's score, from 0 to 1, for a guess that is worth a crop."""
TAKEN_WITHIN = 0.35
"""Metres from a known person within which a guess is them."""

# More people than `max_people`
CROWDING_EVERY = 0.5
"""Seconds between searches."""
CROWDING_CONFIRM_AFTER = 0.1
"""Seconds until the second search that a warning needs."""
CROWDING_HOLDS_FOR = 5.0
"""Seconds for which the warning then stands."""

# The scale, by people's heights
SHORTEST, TALLEST = 1.1, 2.2
"""Metres. A focal length that is twice too large leaves a tall adult just under the first."""
LEAST_CONFIDENCE = 0.35
"""Of a skeleton, from 0 to 1, for its height to count."""
LEAST_HEIGHTS, NEARLY_ALL = 8, 0.8
"""How many heights a warning needs, and the share of them that must be out of range."""

# The scale, by trial while nobody has been found
TRIAL_FACTORS = 0.1, 0.2, 0.45, 2.2, 5, 10
"""By which depth is scaled. The networks forgive what lies between."""
SHALLOWEST_ROOM, DEEPEST_ROOM = 1.0, 8.0
"""Metres between which a room's median reading lies."""
NEAREST_TENTH = 4.0
"""Metres within which a room has a tenth of its readings."""
TRIAL_HEIGHT = 1.3
"""Metres of height from which someone found on trial counts."""
FIRST_TRIAL, TRIAL_SOON, TRIAL_LATER = 0.3, 0.06, 1.0
"""Seconds: until the first trial, between the first few and after a hit, and between the rest."""
HITS_IN_A_ROW = 3
"""That a warning needs."""

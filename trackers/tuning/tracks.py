"""A track's life cycle, and giving people their ids back."""

# Life cycle
CONFIRM_AT = 4.0
"""Log odds at which a track is reported."""
MOST_LOG_ODDS, MOST_A_FRAME = 12.0, 3.0
"""Log odds that a track can have, and can gain in a frame."""
RETAINED = 0.8
"""Share of them that outlasts an observation: looking at the same chair again is no new evidence."""
CONFIRMED_BONUS = 1.5
"""Log odds added to each observation of a confirmed person, who may be half hidden or far away by now."""
CONTESTED_PENALTY = 20.0
"""Log odds against a tentative track that is made wholly of someone else's points."""
COAST_FOR, LOOK_FOR = 0.3, 1.0
"""Seconds for which a person who is not seen is still reported, and still looked for where they should be."""
OCCLUDED_COAST_FOR, OCCLUDED_LOOK_FOR = 1.5, 6.0
"""The same two for someone who was standing still and whom something now hides."""
STANDING_SPEED = 0.7
"""Metres a second under which someone stands still."""
REMEMBER_FOR = 20.0
"""Seconds for which they can come back under their id."""
MOST_ABSENT = 32
"""People who are remembered."""
ZONE_MARGIN = 0.15
"""Metres that a tracked person may stray out of the zones, so that one on the border does not flicker."""

# A person whom a search finds near a lost track
REGAIN_WITHIN, REGAIN_SPEED, REGAIN_AT_MOST = 0.7, 1.0, 1.0
"""Metres, metres for each second unseen, and the most metres, within which they are that track's."""
RECHECK_AFTER = 0.35
"""Seconds unseen after which they must also look the same."""

# Re-identification: see `reidentification_cost`
SAME_PERSON = 9.0
"""The cost up to which a person gets their id back."""
HEIGHT_SIGMA, BUILD_SIGMA, COLOR_SIGMA = 0.05, 1.3, 16.0
"""Metres, shape coefficients and 8-bit levels by which two appearances of one person differ."""
COLOR_WEIGHT = 3
"""Factor on the colours' part of the cost."""
ABSENCE_TIME = 8
"""Seconds of absence that add 1 to the cost."""
QUICK_RETURN = 3
"""The cost of appearance is divided by 1 plus this for someone who is back at once, where they were."""
PLACE_SIGMA, WALKING_SPEED = 0.5, 1.5
"""Metres, and metres for each second of absence, by which their place differs."""
APPEARANCE_EVERY = 0.5
"""Seconds between updates of a confirmed person's appearance."""
CLOTHES_WITHIN = 0.3
"""Metres from a person's bones within which a pixel shows them, and not someone in front."""
COLOR_RATE = 0.3
"""Share of the way to the colours seen that an update goes."""

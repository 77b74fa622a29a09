"""When the colour networks run, and how much they count."""

DARKEST = 12
"""8-bit level of the brightest channel under which an image or a pixel shows nothing."""
SEARCH_EVERY = 3.0
"""Seconds between searches in colour."""
KEYPOINTS_EVERY, UNSURE_EVERY = 1.5, 0.09
"""Seconds between colour keypoints for one person: usually, and while their fit is unsure."""
UNSURE_AT = 0.07
"""Metres of expected error, of the typical joint that is in view, at which a fit is unsure."""
LOOSE_AT, LOOSE_EVERY = 0.025, 0.2
"""Mean metres from skin to cloth at which clothes mislead the fit, and the seconds between colour keypoints then."""
ERROR_GAIN = 0.6
"""Factor on the colour keypoints' errors."""
MOVED_GAIN, FORGET_BEYOND = 2.0, 0.06
"""Metres of error for each that a keypoint has moved since colour saw it, and the metres at which it is forgotten."""
PRESENCE_GAIN = 0.4
"""Share of the colour network's log odds of a person that is believed."""
MOST_VOTE = 2.0
"""The most log odds that colour adds or takes away. Someone with less from depth counts as unsure."""

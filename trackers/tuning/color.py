"""When the colour networks run, and how much they count."""

DARKEST = 12
"""8-bit level of the brightest channel under which an image or a pixel shows nothing."""
SEARCH_EVERY = 3.0
"""Seconds between searches in colour."""
KEYPOINTS_EVERY, UNSURE_EVERY = 1.5, 0.09
"""Seconds between colour keypoints for one person: usually, and while their fit is unsure."""
UNSURE_AT = 0.07
"""Metres of expected error, of the typical joint that is in view, at which a fit is unsure."""
CONTRADICTION = 2.5
"""Multiples of a colour keypoint's error by which it must differ from depth's to count against a sure fit."""
PRESENCE_GAIN = 0.4
"""Share of the colour network's log odds of a person that is believed."""
MOST_VOTE = 2.0
"""The most log odds that colour adds or takes away. Someone with less from depth counts as unsure."""

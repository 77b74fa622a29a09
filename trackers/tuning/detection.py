"""Finding a person with the depth networks, and taking their depth points."""

# The finder, which sees the whole frame
FAINTEST_NECK = -1.9
"""Logit of the weakest peak that is worth a closer look."""
FAINTEST_NEIGHBOUR, NEIGHBOUR_APART = -1.5, 0.5
"""The same for a cell beside a peak, and the metres by which its guess must differ from all stronger ones."""
WIDE_FOCAL, ZOOMED_FOCAL = 75.0, 95.0
"""Focal lengths in the finder's pixels: under which distant people are too small for it, and of its second pass."""

# The keypoint network, which sees a crop
EVEN_ERROR, SHARPNESS_GAIN = 0.036, 8.0
"""Metres of keypoint error at which the odds of a person are even, and log odds for each factor of e from there."""
PRESENCE_DISCOUNT = 2.0
"""Log odds. The network saw people far more often than a search of a room does."""
SEEN_AT = -1.0
"""Presence, in log odds, at which a person counts as seen."""
HOPELESS = -2.0
"""Presence under which no better crop is tried."""
LEAST_PIXELS = 25
"""Crop pixels that must lie on the person."""
OFF_CENTRE = 0.2
"""Metres from the middle of a crop at which a person gets a better crop."""
SMALLEST_CROP, LARGEST_CROP = 0.9, 1.07
"""Factors on a person's height for the size of their crop: when they sit or crouch, and when they stretch out."""
CROP_SPAN = 0.6
"""Between those, the furthest keypoint lies this share of the crop's height from the person's middle."""
CLEARLY = 1.5
"""Log odds under which an observation is not believed if the person should be occluded, or is too far away."""
TOO_FAR = 0.25
"""Metres from where the trunk was expected."""
SAME_TRUNK = 0.3
"""Metres within which two trunks are one person."""
OWN_SURFACE = 0.35
"""Metres before or behind a trunk within which a surface may be its own, and so does not occlude it."""

# Depth points
LEAST_LOGIT, HALF_WEIGHT_LOGIT = -0.9, -2.0
"""Of the mask, for a point to be taken and to weigh one half. Generous, as it is least sure of hands and feet."""
SAME_SURFACE = 0.04
"""Metres, plus 1% of the distance, within which neighbouring readings are averaged."""
CLAIM_COLUMNS = 160
"""Cells across the image in which people compete for points."""

"""When a hand is looked at, and how the looks become a steady state."""

LOOK_EVERY = 0.16
"""Seconds between looks at a hand whose state is not in question."""
COARSEST_PIXEL = 0.0095
"""Metres that a depth pixel may cover on an adult's hand. With coarser ones, it is not looked at."""
FASTEST = 3.0
"""Metres a second above which a hand is too blurred to be looked at."""
GAIN = 0.5
"""How far one look moves the belief."""
ENTER_AT, KEEP_AT = 0.65, 0.4
"""The belief that a state needs to begin, and to last."""
HOLD = 0.4
"""Seconds for which a state outlasts that belief, or the last look."""
FORGET_AFTER = 1.0
"""Seconds without a look after which the belief starts afresh."""
FURTHEST_CORRECTION = 0.12
"""Metres by which a crop may be aimed beside an adult's fitted hand."""
CORRECTION_RANGE = 0.1
"""Metres that a hand moves for its correction to fade to 1 / e."""

"""People over time: their fits, life cycles, identities and what is reported of them.

Keypoints are (24, 3) metres in the tracking frame, and times are seconds of capture time. Names in capitals in a
docstring are those of `tuning/`.
"""

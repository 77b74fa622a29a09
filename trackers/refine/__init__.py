"""Tracks a whole recording better than `hybrid` can live, from what `hybrid` measured in it.

`journal.py` keeps those measurements on disk, and `refiner.py` turns them into skeletons. Positions are metres in the
tracking frame, and names in capitals in a docstring are those of `tuning/refine.py`.
"""

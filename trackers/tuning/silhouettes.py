"""How the full depth image corrects the network's outline of a person."""

MARGIN = 0.15
"""Metres by which a reading may lie before or behind the person's nearby readings, and be theirs."""
DEPTH_EVIDENCE = 2.0
"""Log odds for the person at such a reading,"""
AGAINST = 2.0
"""and against them at any other."""

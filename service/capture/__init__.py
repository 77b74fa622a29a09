"""Frames from any SOURCE: cameras in supervised processes, and recordings played at their own speed."""

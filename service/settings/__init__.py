"""The settings: their loading, and one file for each section. `[tracker]` is the tracker's own `TrackerOptions`."""

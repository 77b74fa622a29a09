"""Writing recordings: images as MCAP and skeletons as JSON lines, for `record`, `track` and the dashboard."""

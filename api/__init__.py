"""The tracker as a library: `posewire.Tracker` and `posewire.track`."""

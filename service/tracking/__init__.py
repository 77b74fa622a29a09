"""From frames to frame messages, for the commands and the server alike. Imports nothing of the server."""

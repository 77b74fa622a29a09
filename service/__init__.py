"""The running product: capture, tracking, recording, the server, outputs, exports and the command line."""

"""What keeps users' files whole: claims on their names, and what a signal does to a command."""

"""Where cameras stand, from a person whom they all see and from the room's planes; and lenses, from a chessboard."""

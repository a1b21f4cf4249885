"""What the tables of all games share. It names no game."""
